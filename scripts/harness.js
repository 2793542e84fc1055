// Runs a benchmark's or a test's script in a stock browser, with the checkout served on loopback.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { findBrowser, visit } from './browsers.js';
import { root, Stop } from './setup/shell.js';

/** The browser is not here, cannot be installed, or never asked for the page. */
export class Unavailable extends Stop {}

const SILENCE_MS = 180_000;
const SERVED = /^\/(benches|dist|pkg|scripts|tests|www)\//;

/**
 * @param {import('./browsers.js').Browser} browser
 * @param {string} script Its path in the checkout.
 * @param {unknown} plan
 * @returns {Promise<any[]>} Everything that the script sent.
 */
export async function runInBrowser(browser, script, plan) {
  let hasStarted = false;
  /** @param {Error} error */
  const unavailable = (error) =>
    Promise.reject(hasStarted ? error : new Unavailable(error.message));
  const files = (await import('sirv')).default(root, { dev: true });
  const server = createServer();
  /** @type {unknown[]} */
  const outcomes = [];
  /** @type {NodeJS.Timeout | undefined} */
  let silence;
  // Installing it may take longer than any silence.
  await findBrowser(browser).catch(unavailable);
  const finished = new Promise((resolve, reject) => {
    const listen = () => {
      clearTimeout(silence);
      silence = setTimeout(reject, SILENCE_MS, new Stop(`${browser} stopped answering`)).unref();
    };
    listen();
    server.on('request', async (request, response) => {
      hasStarted = true;
      listen();
      const { url = '' } = request;
      if (SERVED.test(url) && !decodeURI(url).includes('..')) return files(request, response);
      if (url === '/outcome') outcomes.push(await json(request));
      if (url === '/failure') reject(new Stop(`${browser}: ${await json(request)}`));
      if (url === '/done') resolve(outcomes);
      const page = `<!doctype html><script type="module" src="/${script}"></script>`;
      response.writeHead(200, { 'content-type': 'text/html' });
      response.end(url === '/plan' ? JSON.stringify(plan) : page);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return visit(browser, `http://127.0.0.1:${port}/`, finished)
    .catch(unavailable)
    .finally(() => server.close());
}
