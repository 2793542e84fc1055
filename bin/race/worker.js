import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { loadCore } from '../../lib/core.js';
import { hostSession } from '../../lib/race/host.js';

const { url, source, outline, ports } = workerData;
const [calls, signals] = ports;
const timer = await loadCore('timer');
register('./hooks.js', import.meta.url, { data: { url, source } });

// So that a file loads the .wasm beside it as it would in the page. Node's own fetch reads no files.
const fetchOnline = fetch;
globalThis.fetch = async (resource, options) => {
  const address = new URL(resource instanceof Request ? resource.url : resource, url);
  if (address.protocol !== 'file:') return fetchOnline(resource, options);
  const type = address.pathname.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
  return new Response(await readFile(address), { headers: { 'content-type': type } });
};

let copies = 0;
const session = hostSession(
  timer,
  () => import(`${url}?copy=${++copies}`),
  { outline, isTheFile: (address) => address.startsWith(`${url}?`) },
  (signal) => signals.postMessage(signal),
);
process.on('uncaughtException', (thrown) =>
  signals.postMessage({ fault: session.blame.errorFor(thrown).message }),
);
expose(session, calls);
