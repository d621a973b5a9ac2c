/** When the book moves, saved work stays at the old address. Help the reader to bring it over. */

import { button, dialog, element, find } from "../dom";
import { readNote, writeNote } from "../notes";
import { root } from "../site";
import { openWork, saveWork } from "./transfer";

/** The service worker at the old address adds `moved-from`, and answers `left-behind` itself. */
export function noticeMove(): void {
  const here = new URL(location.href);
  const [from, left] = ["moved-from", "left-behind"].map((name) => here.searchParams.get(name));
  if (left === "" || left === root.href) atOldAddress();
  if (from === null) return;
  here.searchParams.delete("moved-from");
  history.replaceState(history.state, "", here);
  const elsewhere = /^https?:\/\/[\w.:-]+\/[^?#]*$/.test(from) && from !== root.href;
  if (elsewhere && from !== readNote("brought")) atNewAddress(from);
}

function atNewAddress(old: string): void {
  const notice = element("div", { id: "moved", className: "message info" });
  const href = `${old}?left-behind=${encodeURIComponent(old)}`;
  const first = element("p", { textContent: "1. " });
  first.append(element("a", { href, target: "_blank", textContent: `Save it from ${old}` }));
  const second = element("p", { textContent: "2. " });
  const done = () => {
    notice.remove();
    writeNote("brought", old);
  };
  second.append(button("Open the file here", () => openWork(done)));
  notice.append("The book has moved, and your work is still at its old address.", first, second);
  find(document, "article").prepend(notice);
}

function atOldAddress(): void {
  const steps =
    "This is the book's old address. Save your work to a file, and open that at the new one. " +
    "On a shared computer, then press “Clear all saved work” at the foot of this page.";
  const save = button("Save my work to a file", saveWork);
  dialog("Take your work along", element("p", { textContent: steps }), save);
}
