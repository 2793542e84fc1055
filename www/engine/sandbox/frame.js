// Where a visitor's code runs. The site's origin is shared with its owner's other pages, and a worker
// of that origin could reach the network, the stored data and the service worker's cache. So the code
// gets a worker inside a frame that has no origin and may load nothing.

import { wrap } from 'comlink';
import { downloadOf } from '../compile.js';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** A classic worker, since module workers do not start in such a frame. It imports the real script. */
const BOOT = `onmessage = ({ data, ports }) => {
  onmessage = null;
  self.sandboxPorts = ports;
  const script = URL.createObjectURL(new Blob([data], { type: 'text/javascript' }));
  import(script).catch(() => ports[1].postMessage('failed'));
};`;

/** The frame itself runs nothing of the visitor's, because a frame can navigate. */
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  self.worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(BOOT)}])));
  worker.postMessage(data, [...ports]);
};
</script>`;

const START_MS = 20_000;

/**
 * Runs a job on a worker in the sandbox, which ends with the job.
 *
 * Whatever comes back may be forged, and must be drawn only as text. Never hand the worker a comlink
 * proxy: a caller can reach `Function` through one, and so run code in the page.
 * @template T
 * @param {string} scriptUrl A worker's script that imports nothing, and calls `exposeInSandbox`.
 * @param {AbortSignal} signal
 * @param {(worker: any, signals: MessagePort, ended: AbortSignal) => Promise<T>} job
 * @returns {Promise<T>}
 */
export async function inSandbox(scriptUrl, signal, job) {
  const script = await downloadOf(scriptUrl);
  signal.throwIfAborted();
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  Object.assign(frame, { srcdoc: PAGE, hidden: true, title: 'Sandbox' });
  const [calls, signals] = [new MessageChannel(), new MessageChannel()];
  const ended = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
      const fail = () =>
        reject(new Error('This browser would not start the sandbox, so the code was not run.'));
      const waiting = setTimeout(fail, START_MS);
      ended.signal.addEventListener('abort', () => clearTimeout(waiting));
      signals.port1.onmessage = ({ data }) => {
        signals.port1.onmessage = null;
        clearTimeout(waiting);
        if (data !== 'ready') return fail();
        job(wrap(calls.port1), signals.port1, ended.signal).then(resolve, reject);
      };
      const ports = [calls.port2, signals.port2];
      frame.addEventListener('load', () => frame.contentWindow?.postMessage(script, '*', ports), {
        once: true,
      });
      document.body.append(frame);
    });
  } finally {
    ended.abort();
    for (const { port1 } of [calls, signals]) port1.close();
    frame.remove();
  }
}
