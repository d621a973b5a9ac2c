/** Telling the reader what is going on. */

import type { Cause } from "./protocol";
import { Failure } from "./session";

export const MESSAGES: Record<Cause, string> = {
  download: "Python could not be downloaded. Check your connection, or reload the page.",
  unsupported:
    "This browser is too old to run Python, or has WebAssembly turned off. " +
    "You can still read the whole book.",
  crash:
    "Python crashed and has been restarted. " +
    "A function that calls itself without end, or a lack of memory, can do that.",
  stopped: "Stopped.",
};

export function causeOf(error: unknown): Cause {
  if (error instanceof Failure) return error.why;
  throw error;
}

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

let speaking: number | undefined;

/** Say something to a screen reader, once things have settled. */
export function announce(text: string): void {
  const region = find(document, "#announcer");
  clearTimeout(speaking);
  region.textContent = "";
  speaking = window.setTimeout(() => region.replaceChildren(text.slice(0, 600)), 300);
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
