/** Turn what the reader does in a widget into events. `Event` in widgets/base.py lists them. */

import { drag, shares } from "./dragging";

export interface WidgetEvent {
  do: string;
  name?: string;
  value?: string;
  /** The widget inside this one where it happened. */
  part?: string;
}

export type Send = (event: WidgetEvent) => void;

const DOUBLE_TAP_MS = 500;

/** A text box takes seconds to lay out a very long text, so Python gets that directly. */
export function tooLong(text: string, box: HTMLElement): boolean {
  return text.length > Number(box.dataset.longest ?? Infinity);
}

export function partOf(control: Element): string | undefined {
  return control.closest<HTMLElement>("[data-part]")?.dataset.part;
}

export function listen(view: HTMLElement, deliver: Send): void {
  const on = <Type extends keyof HTMLElementEventMap, Target extends HTMLElement>(
    type: Type,
    selector: string,
    handle: (event: HTMLElementEventMap[Type], target: Target, send: Send) => void,
  ) =>
    view.addEventListener(type, (event) => {
      const target = (event.target as Element).closest<Target>(selector);
      if (target) handle(event, target, (made) => deliver({ ...made, part: partOf(target) }));
    });

  let lastOnce = -Infinity;
  on("click", "[data-do]:not([aria-disabled=true])", ({ timeStamp }, { dataset }, send) => {
    // After a row is deleted the next slides under the finger, and a double tap would take it too.
    if ("once" in dataset) {
      if (timeStamp - lastOnce < DOUBLE_TAP_MS) return;
      lastOnce = timeStamp;
    }
    send({ do: dataset.do as string, name: dataset.name });
  });
  on("click", "[data-canvas] > svg", (event, picture, send) =>
    send({ do: "tap", value: shares(picture, event.clientX, event.clientY).join(" ") }),
  );
  on("input", "[name]", (_, { name, value }: HTMLInputElement, send) =>
    send({ do: "set", name, value }),
  );
  on("keydown", "[data-enter]", (event, { dataset }, send) => {
    if (event.key === "Enter") send({ do: dataset.enter as string });
  });
  on("keydown", "[data-handle]", (event, { dataset }, send) => {
    if (!/^(Arrow|Delete|Backspace)/.test(event.key) || event.altKey) return;
    event.preventDefault();
    const shift = event.shiftKey && event.key.startsWith("Arrow") ? "Shift+" : "";
    send({ do: "key", name: dataset.handle, value: shift + event.key });
  });
  on("keyup", "[data-handle]", ({ key }, { dataset }, send) => {
    if (key.startsWith("Arrow")) send({ do: "release", name: dataset.handle });
  });
  on("change", "[type=range]", (_, { name }: HTMLInputElement, send) =>
    send({ do: "release", name }),
  );
  on("pointerdown", "[data-handle]", drag);
  // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
  on("touchmove", "[data-handle]", (event) => event.cancelable && event.preventDefault());
  on("paste", "textarea", (event, box: HTMLTextAreaElement, send) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    // A pasted table takes the example's place, instead of being mixed in with its rows.
    const untouched = "pasteReplaces" in box.dataset && box.value === box.defaultValue;
    const lines = /[\r\n]/.test(pasted.trim());
    const replaces = box.readOnly || (untouched && lines);
    if (!tooLong(pasted, box) && !replaces && !lines) return;
    event.preventDefault();
    const [before, after] = [
      box.value.slice(0, box.selectionStart),
      box.value.slice(box.selectionEnd),
    ];
    const value = replaces ? pasted : before + pasted + after;
    if (!tooLong(value, box)) box.value = value;
    if (value === pasted) send({ do: "set", name: box.name, value });
    else send({ do: "paste", name: box.name, value: JSON.stringify([before, pasted, after]) });
  });
  on("change", "[type=file]", (_, picker: HTMLInputElement, send) => {
    const file = picker.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => {
      send({ do: "file", name: file.name, value: (reader.result as string).split(",")[1] ?? "" });
      picker.value = "";
    };
    // One byte over the limit is enough for Python to refuse it.
    reader.readAsDataURL(file.slice(0, Number(picker.dataset.mostBytes) + 1));
  });
}
