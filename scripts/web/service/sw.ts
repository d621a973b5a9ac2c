/**
 * Keeps the whole book for offline use.
 *
 * A file with a hash in its name never changes, so it comes from the cache. A page names the
 * hashed files it needs, so it is asked of the network first: a deploy shows on the next visit,
 * and a page never meets another edition's files.
 */

import { clientsClaim } from "workbox-core";
import { addRoute, getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 4000;

const fileOf = (url: URL) => url.origin + url.pathname.replace(/\/$/, "/index.html");

precache(PRECACHE);
registerRoute(
  ({ url }) => Boolean(getCacheKeyForURL(fileOf(url))?.includes("__WB_REVISION__")),
  async ({ url }) => {
    const fresh = fetch(url, { cache: "no-cache" });
    const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const response = await Promise.race([fresh.catch(() => undefined), timeout]);
    return response?.ok ? response : ((await matchPrecache(fileOf(url))) ?? fresh);
  },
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
