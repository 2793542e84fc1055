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

/**
 * Fetches what the cache lacks: all of it at first, and later whatever another site on the origin or
 * the browser has deleted.
 */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = files.filter((file) => !held.has(new URL(file, scope).href));
  await Promise.all(
    missing.map(async (file) => {
      // Only names in assets/ change with their contents, so the browser's copy of the rest may be stale.
      const response = await fetch(file, {
        cache: file.startsWith('assets/') ? 'default' : 'reload',
      });
      if (!response.ok) throw new Error(`${file} could not be fetched`);
      if (file === './' && !(await response.clone().text()).includes(entry)) {
        throw new Error('the host has another build');
      }
      await cache.put(file, response);
    }),
  );
}

async function install() {
  await fillCache();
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

/** @param {string} script The address of a tab's main script. */
async function stateFor(script) {
  if (script !== scope + entry) return 'outdated';
  try {
    await fillCache();
  } catch {
    return 'incomplete';
  }
  await dropOlderBuilds();
  return 'whole';
}

worker.addEventListener('message', (event) => {
  event.waitUntil(stateFor(event.data).then((state) => event.source?.postMessage(state)));
});
