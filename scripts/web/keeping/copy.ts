/** The offline copy: keep it, and say in the footer whether it is ready. */

import { button, find } from "../dom";
import { address, root, savingData } from "../site";
import { extrasCache } from "../stores";

/** scripts/builder/service_worker.py writes this into each page. `extras` are kept only on request. */
interface Sizes {
  bytes: number;
  extras: Record<string, number>;
}

const mark = document.querySelector<HTMLMetaElement>("meta[name=revision]");
const sizes: Sizes = JSON.parse(mark?.dataset.copy ?? "null");

let keeping: Promise<void> | undefined;
let working = 0;
let failed = false;

export async function keepUnlessSavingData(): Promise<void> {
  if (!mark || (savingData && !(await isKept()))) return;
  await attempt(keepBook);
}

export async function showCopy(): Promise<void> {
  if (!mark) return;
  const line = find(document, "#offline-copy");
  try {
    const [kept, missing] = await Promise.all([isKept(), missingExtras()]);
    const bytes = missing.reduce((sum, url) => sum + sizes.extras[url], kept ? 0 : sizes.bytes);
    const label = kept ? "Keep that too" : failed ? "Try again" : "Keep it offline";
    const keep = button(`${label} (${(bytes / 1e6).toFixed(1)} MB)`, () => attempt(keepEverything));
    const focused = line.contains(document.activeElement);
    if (!bytes) line.replaceChildren("Ready for offline use.");
    else if (working) line.replaceChildren("Keeping the book for offline use…");
    else if (kept) line.replaceChildren("Ready for offline use, but for Excel files. ", keep);
    else if (failed) line.replaceChildren("The book could not be kept for offline use. ", keep);
    else line.replaceChildren("Not kept for offline use. ", keep);
    if (focused) line.focus();
  } catch {
    line.replaceChildren("This browser cannot keep the book for offline use.");
  }
}

async function attempt(keep: () => Promise<void>): Promise<void> {
  working++;
  showCopy();
  failed = await keep().then(
    () => false,
    () => true,
  );
  working--;
  await showCopy();
}

async function isKept(): Promise<boolean> {
  const registration = await navigator.serviceWorker.getRegistration(root);
  return registration?.scope === root.href && Boolean(registration.active);
}

async function missingExtras(): Promise<string[]> {
  const urls = Object.keys(sizes.extras);
  const kept = await Promise.all(urls.map((url) => caches.match(address(url))));
  return urls.filter((_, i) => !kept[i]);
}

async function keepEverything(): Promise<void> {
  await keepBook();
  const cache = await caches.open(extrasCache(root));
  await cache.addAll((await missingExtras()).map(address));
  const wanted = Object.keys(sizes.extras).map(address);
  for (const old of await cache.keys()) if (!wanted.includes(old.url)) await cache.delete(old);
}

function keepBook(): Promise<void> {
  keeping ??= register().catch((error) => {
    keeping = undefined;
    throw error;
  });
  return keeping;
}

/** Resolves once some edition is kept. A newer one takes over when this page is one of its own. */
async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(address("sw.js"));
  const invite = () => registration.waiting?.postMessage(mark?.content);
  const follow = () => registration.installing?.addEventListener("statechange", invite);
  registration.addEventListener("updatefound", follow);
  follow();
  invite();
  if (registration.active) return void registration.update().catch(() => {});
  const first = (registration.installing ?? registration.waiting) as ServiceWorker;
  await new Promise((resolve, reject) => {
    first.addEventListener("statechange", () => {
      if (first.state === "activated") resolve(null);
      if (first.state === "redundant") reject(new Error("A file of the book did not arrive"));
    });
  });
}
