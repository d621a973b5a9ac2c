/** Small notes that every tab can read at once. They hold no work, and storage may be blocked. */

import { NAME } from "./database";

type Note = "cleared" | "brought";

export function readNote(note: Note): string | null {
  try {
    return localStorage.getItem(NAME + note);
  } catch {
    return null;
  }
}

export function writeNote(note: Note, text: string): void {
  try {
    localStorage.setItem(NAME + note, text);
  } catch {
    // Whoever reads it must manage without.
  }
}
