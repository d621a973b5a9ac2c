/** Follow a finger or the mouse from when it takes hold of a handle until it lets go. */

import type { Send } from "./gestures";
import { isReady } from "./python";

const SLOP_PX = 3;

/** How far across and down a picture a place on the screen is, each from 0 to 1. */
export function shares(picture: Element, x: number, y: number): number[] {
  const box = picture.getBoundingClientRect();
  const within = (share: number) => Math.min(1, Math.max(0, share));
  return [within((x - box.left) / box.width), within((y - box.top) / box.height)];
}

/** From the middle of a handle to the pointer. */
function offset(event: PointerEvent, handle: Element): [number, number] {
  const { left, top, width, height } = handle.getBoundingClientRect();
  return [event.clientX - left - width / 2, event.clientY - top - height / 2];
}

/** Finger-sized handles overlap, and the one on top is not always the one that was meant. */
function nearest(event: PointerEvent, touched: HTMLElement): HTMLElement {
  const distance = (handle: Element) => Math.hypot(...offset(event, handle));
  const handles = touched.parentElement?.querySelectorAll<HTMLElement>("[data-handle]") ?? [];
  return [...handles].reduce((a, b) => (distance(b) < distance(a) ? b : a), touched);
}

export function drag(down: PointerEvent, touched: HTMLElement, send: Send): void {
  if (down.button) return;
  const handle = nearest(down, touched);
  const name = handle.dataset.handle;
  const [dx, dy] = offset(down, handle);
  let moved = false;
  down.preventDefault();
  handle.focus({ preventScroll: true });
  handle.setPointerCapture(down.pointerId);
  send({ do: "grab", name });
  handle.onpointermove = ({ clientX, clientY }) => {
    moved ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLOP_PX;
    if (!moved) return;
    const [across, downward] = shares(handle.parentElement as Element, clientX - dx, clientY - dy);
    // Until Python is there to redraw the figure, the handle at least follows the finger.
    if (!isReady()) handle.style.cssText = `left:${100 * across}%;top:${100 * downward}%`;
    send({ do: "drag", name, value: `${across} ${downward}` });
  };
  handle.onpointerup = handle.onpointercancel = () => {
    handle.onpointermove = null;
    if (moved) send({ do: "release", name });
  };
}
