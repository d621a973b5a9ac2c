/** Making and finding elements. */

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", textContent: label, onclick });
}

export function find<Found extends HTMLElement>(within: ParentNode, selector: string): Found {
  return within.querySelector(selector) as Found;
}

/** Resolves once some of a part is on the screen. */
export function inSight(part: Element): Promise<void> {
  return new Promise((resolve) => {
    new IntersectionObserver((changes, watcher) => {
      if (!changes.some((change) => change.isIntersecting)) return;
      watcher.disconnect();
      resolve();
    }).observe(part);
  });
}

/** Show something over the page until the reader closes it. */
export function dialog(title: string, ...content: (Node | string)[]): HTMLDialogElement {
  const box = element("dialog", { className: "md-typeset notice", ariaLabel: title });
  const close = button("Close", () => box.close());
  box.append(element("h2", { textContent: title }), ...content, close);
  box.onclose = () => box.remove();
  box.onkeydown = (event) => event.stopPropagation(); // The theme has one-letter shortcuts.
  document.body.append(box);
  box.showModal();
  return box;
}
