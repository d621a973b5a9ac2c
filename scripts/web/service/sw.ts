/**
 * Keeps the whole book for offline use.
 *
 * A file with a hash in its name never changes, so it comes from the cache. A page names the
 * hashed files it needs, so it never meets another edition's. Every page is checked against the
 * host, but on a slow link the kept copy is shown first, and told if it turns out to be old.
 */

import { createStore, keys } from "idb-keyval";
import { clientsClaim } from "workbox-core";
import { addPlugins, addRoute, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { extrasCache, workStore } from "../stores";

declare const self: ServiceWorkerGlobalScope;

const HEAD_START_MS = 30;
const PATIENCE_MS = 4000;

const root = new URL(self.registration.scope);
/** Each page's file, with the mark that the build put in it. */
const pages = new Map(
  PRECACHE.filter((file) => !file.integrity).map((page) => [root + page.url, page.revision]),
);

const fileOf = (url: URL) => url.origin + url.pathname.replace(/\/$/, "/index.html");
const after = (ms: number) => new Promise<undefined>((resolve) => setTimeout(resolve, ms));
const moved = (response: Response) => response.type === "opaqueredirect";

async function isOurEdition(file: string, response: Response): Promise<boolean> {
  return (await response.clone().text()).includes(pages.get(file) as string);
}

let outdated = false;

async function newest(url: URL, event: FetchEvent): Promise<Response> {
  const file = fileOf(url);
  const keeping = matchPrecache(file);
  if (url.searchParams.has("left-behind")) return (await keeping) ?? fetch(event.request);
  const waitForHost = outdated || self.registration.waiting || event.request.cache !== "default";
  // A browser refuses a page that came by way of a redirect. It must be left to follow it.
  const asked = fetch(url, { cache: "no-cache", redirect: event.request.redirect });
  const fresh = asked
    .then((response) => (response.ok || moved(response) ? response : undefined))
    .catch(() => undefined);
  const [prompt, kept] = await Promise.all([
    Promise.race([fresh, after(waitForHost ? PATIENCE_MS : HEAD_START_MS)]),
    keeping,
  ]);
  if (prompt && moved(prompt)) return follow(url, prompt);
  if (prompt || !kept) return prompt ?? asked;
  if (!waitForHost) event.waitUntil(compare(file, fresh, event.resultingClientId));
  return kept;
}

async function compare(file: string, fresh: Promise<Response | undefined>, client: string) {
  const latest = await fresh;
  if (!latest || (await isOurEdition(file, latest))) return;
  outdated = true;
  (await self.clients.get(client))?.postMessage("outdated");
}

/** Where a redirect leads is hidden from us, so the query tells the new address about this one. */
async function follow(url: URL, redirect: Response): Promise<Response> {
  outdated = true;
  if (url.searchParams.has("moved-from")) return redirect;
  const work = await keys(createStore(workStore(root), "work")).catch(() => []);
  if (!work.length) return redirect;
  url.searchParams.set("moved-from", root.href);
  return Response.redirect(url);
}

/** A file that is kept only if the reader asked for it. */
async function extra(request: Request): Promise<Response> {
  const cacheName = extrasCache(root);
  const kept = request.cache === "default" && (await caches.match(request, { cacheName }));
  return kept || fetch(request);
}

// A page from halfway through a deploy would name files that this edition does not have.
addPlugins([
  {
    async cacheWillUpdate({ request: { url }, response }) {
      return response.ok && (!pages.has(url) || (await isOurEdition(url, response)))
        ? response
        : null;
    },
  },
]);
precache(PRECACHE);
registerRoute(
  ({ url }) => pages.has(fileOf(url)),
  ({ url, event }) => newest(url, event as FetchEvent),
);
registerRoute(
  ({ url }) => pages.has(`${fileOf(url)}/index.html`),
  async ({ url }) => Response.redirect(`${url.pathname}/${url.search}${url.hash}`),
);
addRoute();
registerRoute(
  ({ url }) => url.href.startsWith(`${root}assets/python/`),
  ({ request }) => extra(request),
);
clientsClaim();

// Taking over deletes the last edition's files, so do it only when no open page can need them.
self.addEventListener("message", (event) => {
  const ours = [...pages.values()].includes(event.data);
  const takeOver = async () => {
    const clients = await self.clients.matchAll({ includeUncontrolled: true });
    const open = clients.filter((client) => client.url.startsWith(root.href));
    if (ours && open.length <= 1) await self.skipWaiting();
  };
  event.waitUntil(takeOver());
});
