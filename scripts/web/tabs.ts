/** Keeping the book's open tabs in step, and emptying them all for the next student. */

import { NAME, transact } from "./database";
import { readNote, writeNote } from "./notes";

const EVERYTHING = "*";
const channel = "BroadcastChannel" in self ? new BroadcastChannel(NAME) : undefined;

/** A sleeping tab hears no message, so clearing also leaves a note that it will find. */
const noteAtStart = readNote("cleared");
let cleared = false;

/** Whether what this page holds has been cleared since it opened. It must then save nothing. */
export function wasCleared(): boolean {
  return cleared || (readNote("cleared") ?? noteAtStart) !== noteAtStart;
}

export function tellOtherTabs(key: string): void {
  channel?.postMessage(key);
}

/** Call `look` when another tab has changed a record, or without a key when any may have. */
export function watch(look: (key?: string) => void): void {
  channel?.addEventListener("message", ({ data }) => document.hidden || look(data));
  addEventListener("pageshow", (event) => event.persisted && look());
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

export async function clearAll(): Promise<void> {
  cleared = true;
  writeNote("cleared", String(Date.now()));
  try {
    await transact("readwrite", (store) => store.clear());
  } finally {
    tellOtherTabs(EVERYTHING);
  }
}

/** Only a reload is sure to take away undo histories, output, open hints and Python's memory. */
export function reloadWhenCleared(): void {
  channel?.addEventListener("message", ({ data }) => {
    if (data !== EVERYTHING) return;
    cleared = true;
    location.reload();
  });
  watch((key) => !key && wasCleared() && location.reload());
}
