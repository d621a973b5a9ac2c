import type { Notice } from "../../web/protocol";

/** Let the page know something while a call is under way. */
export function tell(notice: Notice): void {
  postMessage(notice);
}
