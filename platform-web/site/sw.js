// Serves one whole build from a cache, with or without a network.
// `cargo xtask dist web` fills in the two digests, so each build has a worker of its own.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {Record<string, string>} */
const FILES = {/* FILE_DIGESTS */};
// Copies of the game at other paths of this host have caches too.
const FAMILY = `laststop ${worker.registration.scope} `;
const CACHE = `${FAMILY}BUILD_DIGEST`;

/** Fails unless every file is of this build, so a site that is half uploaded is never kept. */
async function download() {
  const requests = Object.entries(FILES).map(([name, integrity]) => {
    // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
    return new Request(name === "index.html" ? "./" : name, { cache: "no-cache", integrity });
  });
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/\/index\.html(\?.*)?$/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
});
