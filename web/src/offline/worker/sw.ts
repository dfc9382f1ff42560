// The service worker. It keeps each release whole in a cache of its own, so that files of two releases never mix.
// It imports nothing, since it must stay one classic script at the root of the page.

export interface Release {
  /** A hash of every file. */
  id: string;
  /** The page's main script, whose name holds a hash. */
  entry: string;
  /** Fetched on the first visit. */
  core: string[];
  /** Kept once they have been used. */
  onDemand: string[];
}

declare const self: ServiceWorkerGlobalScope;
/** The build writes this in. */
declare const RELEASE: Release;

const root = self.registration.scope;
const cachePrefix = `validoku ${root} `;
const cacheName = cachePrefix + RELEASE.id;

/** Fails, and so leaves the running release in place, unless all of this one arrives. */
async function install(): Promise<void> {
  const page = await fetch(root, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(RELEASE.entry)) throw new Error("The server has another release's index.html.");
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.core.map((file) => new Request(root + file, { cache: "no-cache" })));
  await cache.put(root, new Response(html, { headers: page.headers }));
}

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/** The release before this one stays, for tabs that still run it. */
async function activate(): Promise<void> {
  const older = (await ownCaches()).filter((name) => name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const file = new URL(request.url).pathname.slice(new URL(root).pathname.length);
  const key = file === "index.html" ? root : root + file;
  for (const name of [cacheName, ...(await ownCaches())]) {
    const kept = await caches.match(key, { cacheName: name, ignoreVary: true });
    if (kept) return kept;
  }
  const response = await fetch(request);
  if (response.ok && RELEASE.onDemand.includes(file)) {
    // A full disk must not fail the request.
    await (await caches.open(cacheName)).put(key, response.clone()).catch(() => undefined);
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "take over") void self.skipWaiting();
});
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(root)) event.respondWith(answer(event.request));
});
