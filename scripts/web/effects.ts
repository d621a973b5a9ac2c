/** What a widget may ask of the page, beyond drawing its HTML. */

import { cells } from "./cell";
import { element, find } from "./dom";
import { download, downloadPng } from "./files";
import { printOnly } from "./printing";
import { announce } from "./status";

/** scripts/book/widgets/effects.py says what each one means. */
export interface Effects {
  say?: string;
  status?: string;
  focus?: string;
  focus_if_lost?: string;
  reveal?: string;
  print?: string;
  download?: { name: string; type: string; text: string; png?: boolean };
  link?: string;
  cell?: { id: string; code: string };
  keep?: { state: object; label: string; own: boolean }[];
}

export function perform(effects: Effects, view: HTMLElement, status: HTMLElement): void {
  status.textContent = effects.status ?? "";
  if (effects.say) announce(effects.say);
  if (effects.reveal) reveal(find(view, effects.reveal));
  const lost = !view.contains(document.activeElement);
  const focus = effects.focus ?? (lost ? effects.focus_if_lost : undefined);
  if (focus) view.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true });
  if (effects.download) {
    const { name, type, text, png } = effects.download;
    if (png) downloadPng(name, text);
    else download(name, type, text);
  }
  if (effects.link) offerLink(new URL(`#${effects.link}`, location.href).href, status);
  if (effects.print) printOnly(find(view, effects.print));
  if (effects.cell) {
    const cell = cells.get(effects.cell.id);
    cell?.replaceCode(effects.cell.code);
    cell?.run();
    find(document, `#${effects.cell.id} [data-action=run]`).focus();
  }
}

function reveal(part: HTMLElement): void {
  for (let fold = part.closest("details"); fold; ) {
    fold.open = true;
    fold = fold.parentElement?.closest("details") ?? null;
  }
  part.scrollIntoView({ block: "nearest" });
}

function offerLink(link: string, status: HTMLElement): void {
  const box = element("input", { value: link, readOnly: true, ariaLabel: "Link to share" });
  box.onfocus = () => box.select();
  status.replaceChildren("Copy this link: ", box);
  navigator.clipboard?.writeText(link).then(
    () => status.replaceChildren("Copied. Anyone with this link can open it: ", box),
    () => {},
  );
}
