/** The page's side of the offline copy: start keeping it, and move on to a new edition. */

import { address, assets } from "./site";

let asked = false;
let begun = false;

// A reader who has already begun keeps this page, and gets the new edition with the next one.
navigator.serviceWorker?.addEventListener("message", ({ data }) => {
  if (data === "outdated" && !begun) location.reload();
});
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(
    type,
    () => {
      begun = true;
    },
    { once: true, capture: true },
  );
}

/** Called once Python is up, so that filling the cache never slows the first Run. */
export function keepOffline(): void {
  if (asked || !assets.offline || !("serviceWorker" in navigator)) return;
  asked = true;
  setTimeout(() => register().catch(() => {}), 500);
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(address("sw.js"));
  const files = [assets.worker, assets.editor, ...Object.values(assets.runtime).map((f) => f.url)];
  const invite = () => registration.waiting?.postMessage(files);
  const follow = () => registration.installing?.addEventListener("statechange", invite);
  registration.addEventListener("updatefound", follow);
  follow();
  invite();
  await registration.update();
}
