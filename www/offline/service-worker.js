// Keeps the whole site for use offline. Each build has a cache of its own, and an old one stays
// while a tab may still be running it: that tab goes on loading its own scripts and wasm.

/** @type {ServiceWorkerGlobalScope & { BUILD: { id: string, entry: string, files: string[] } }} */
const worker = /** @type {any} */ (self);
/** `scripts/vite/offline.js` puts this above the script. */
const { id, entry, files } = worker.BUILD;

const { scope } = worker.registration;
/** Other Pages sites share the origin, and one of them may be another copy of Ninefold. */
const PREFIX = `ninefold:${scope}:`;
const CACHE = PREFIX + id;

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function install() {
  // Only names in assets/ change with their contents, so the browser's copy of the rest may be stale.
  const requests = files.map(
    (file) => new Request(file, { cache: file.startsWith('assets/') ? 'default' : 'reload' }),
  );
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  const page = await (await cache.match(scope))?.text();
  if (!page?.includes(entry)) throw new Error('the host is between two deployments');
  await worker.skipWaiting();
}

/**
 * @param {Request} request
 * @param {string} address The request's, as a file is cached.
 */
async function respond(request, address) {
  const older = address.startsWith(`${scope}assets/`) ? await ourCaches() : [];
  for (const cacheName of [CACHE, ...older]) {
    const cached = await caches.match(address, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

async function dropOlderBuilds() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const names = await ourCaches();
  // They come in the order that they were made, and a later one belongs to the next update.
  await Promise.all(
    names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)),
  );
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  if (request.method !== 'GET' || !address.startsWith(scope)) return;
  const file = address.slice(scope.length) || './';
  if (files.includes(file) || file.startsWith('assets/'))
    event.respondWith(respond(request, address));
});

// A tab sends the address of its main script, and hears whether it is out of date.
worker.addEventListener('message', (event) => {
  if (event.data === scope + entry) event.waitUntil(dropOlderBuilds());
  else event.source?.postMessage('outdated');
});
