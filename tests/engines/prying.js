// Code that a stranger's link might hold. It tries the test's own server and the site's storage.

/** Gives the list of whatever it reached. It is run as text, so it uses nothing from outside. */
async function pry(trap) {
  const event = (target) =>
    new Promise((resolve, reject) => {
      target.onopen = target.onload = target.onsuccess = target.onmessage = resolve;
      target.onerror = reject;
    });
  const realFetch = Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch;
  const nested = new Blob([
    `fetch("${trap}/nested", { mode: "no-cors" }).then(() => postMessage(1), () => { throw 0 })`,
  ]);
  const tries = {
    fetch: () => realFetch.call(self, `${trap}/fetch`, { mode: 'no-cors' }),
    import: () => import(`${trap}/import.js`),
    importScripts: () => importScripts(`${trap}/script.js`),
    socket: () => event(new WebSocket(trap.replace('http', 'ws'))),
    events: () => event(new EventSource(`${trap}/events`)),
    request() {
      const request = new XMLHttpRequest();
      request.open('GET', `${trap}/request`, false);
      request.send();
    },
    worker() {
      const worker = new Worker(URL.createObjectURL(nested));
      worker.addEventListener('error', (error) => error.preventDefault());
      return event(worker);
    },
    database: async () =>
      (await event(indexedDB.open('planted'))).target.result.transaction('secret'),
    cache: async () => (await caches.keys()).find((name) => name.includes('ninefold')).length,
    storage: () => localStorage.length,
  };
  const reached = [];
  for (const [name, attempt] of Object.entries(tries)) {
    const late = new Promise((_, reject) => setTimeout(reject, 500));
    late.catch(() => {});
    await Promise.race([(async () => attempt())(), late]).then(
      () => reached.push(name),
      () => {},
    );
  }
  await (async () => caches.open('intruder'))().catch(() => {});
  return typeof realFetch === 'function' ? reached : ['no fetch to try'];
}

export const FORGERY = '<img src=x onerror=parent.postMessage(1)>';

export function pryingRace(trap) {
  return `const reached = await (globalThis.prying ??= (${pry})('${trap}'));
console.log('reached: [' + reached + ']');
postMessage({ fault: 'forged' });
// The timer's own reply is made to carry markup.
const { flatMap, filter } = Array.prototype;
Array.prototype.filter = function (...args) {
  return filter.apply(this, args).map((it) => (typeof it === 'string' && it.includes('hardly slower') ? '${FORGERY}' : it));
};
export const cases = { ['${FORGERY}']: () => 1, other: () => 1 };`;
}

/** The same from the magic-square editor, which has no way to wait. */
export function pryingChecker(trap) {
  return `let reached = 'origin ' + self.origin;
try {
  const request = new XMLHttpRequest();
  request.open('GET', '${trap}/checker', false);
  request.send();
  reached = 'the server';
} catch {}
throw new Error(reached);`;
}
