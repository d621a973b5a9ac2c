/**
 * Keeps the whole book for offline use.
 *
 * A file with a hash in its name never changes, so it comes from the cache. A page names the
 * hashed files it needs, so it never meets another edition's. Every page is checked against the
 * host, but on a slow link the kept copy is shown first, and told if it turns out to be old.
 */

import { clientsClaim } from "workbox-core";
import { addRoute, getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

const HEAD_START_MS = 30;
const PATIENCE_MS = 4000;

const fileOf = (url: URL) => url.origin + url.pathname.replace(/\/$/, "/index.html");
const after = (ms: number) => new Promise<undefined>((resolve) => setTimeout(resolve, ms));

let outdated = false;

async function newest(url: URL, event: FetchEvent): Promise<Response> {
  const waitForHost = outdated || self.registration.waiting || event.request.cache !== "default";
  const asked = fetch(url, { cache: "no-cache" });
  const fresh = asked
    .then((response) => (response.ok ? response : undefined))
    .catch(() => undefined);
  const [prompt, kept] = await Promise.all([
    Promise.race([fresh, after(waitForHost ? PATIENCE_MS : HEAD_START_MS)]),
    matchPrecache(fileOf(url)),
  ]);
  if (prompt || !kept) return prompt ?? asked;
  if (!waitForHost) event.waitUntil(compare(kept.clone(), fresh, event.resultingClientId));
  return kept;
}

async function compare(kept: Response, fresh: Promise<Response | undefined>, page: string) {
  const latest = await fresh;
  if (!latest || (await latest.text()) === (await kept.text())) return;
  outdated = true;
  (await self.clients.get(page))?.postMessage("outdated");
}

precache(PRECACHE);
registerRoute(
  ({ url }) => Boolean(getCacheKeyForURL(fileOf(url))?.includes("__WB_REVISION__")),
  ({ url, event }) => newest(url, event as FetchEvent),
);
addRoute();
clientsClaim();

// Taking over deletes the last edition's files, so do it only when no open page can need them.
self.addEventListener("message", (event) => {
  const ours = (event.data as string[]).every((file) => getCacheKeyForURL(file));
  const takeOver = async () => {
    const pages = await self.clients.matchAll({ includeUncontrolled: true });
    const open = pages.filter((page) => page.url.startsWith(self.registration.scope));
    if (ours && open.length <= 1) await self.skipWaiting();
  };
  event.waitUntil(takeOver());
});
