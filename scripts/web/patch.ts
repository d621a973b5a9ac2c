/** Change a widget to match Python's HTML, touching as little of it as possible. */

import morphdom from "morphdom";

const FIELDS = "input, select, option, textarea";

/** While the reader is `stillTyping`, their fields are ahead of the HTML and are left alone. */
export function patch(view: HTMLElement, html: string, stillTyping: boolean): void {
  morphdom(view, `<div>${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated(old, fresh) {
      if (fresh.hasAttribute("data-unchanged")) return false; // Python spared itself this part.
      if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
      if (stillTyping && old.matches("[name]")) return false;
      // What a field holds is not in its markup, so it may differ even if they are equal.
      return !old.isEqualNode(fresh) || old.matches(FIELDS) || Boolean(old.querySelector(FIELDS));
    },
  });
}
