import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

/** The same port each time where possible, because browsers keep saved games by port. */
const USUAL_PORT = 8159;
const DIST = fileURLToPath(new URL('../dist', import.meta.url));

/**
 * Serves `dist/` on loopback with no special headers, as GitHub Pages would.
 * @param {object} options
 * @param {number} [options.port]
 * @param {string} [options.base] A path that starts and ends with `/`.
 * @param {string} [options.dir] Another build of the site.
 */
export async function serveSite({ port = 0, base = '/', dir = DIST }) {
  const files = sirv(dir, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end('Not found');
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () => resolve(undefined));
  });
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}${base}` };
}

export function serveOnUsualPort() {
  return serveSite({ port: USUAL_PORT }).catch(() => serveSite({}));
}
