/** Once Python is up and the link is free, fetch the editor and keep the whole book. */

import { address, assets } from "./site";

let asked = false;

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
