import { createServer } from 'node:http';
import { join } from 'node:path';
import { ensurePackages } from './setup/packages.js';
import { ensureWasmToolchain } from './setup/rust.js';
import { root, run } from './setup/shell.js';

export function buildSite() {
  ensurePackages();
  ensureWasmToolchain();
  run([
    'wasm-pack',
    'build',
    '--target',
    'web',
    '--mode',
    'no-install',
    '--no-pack',
    '--',
    '--locked',
  ]);
  run(['vite', 'build']);
}

/**
 * Serves `dist/` on loopback with no special headers, as GitHub Pages would.
 * @param {object} options
 * @param {number} [options.port]
 * @param {string} [options.base] A path that starts and ends with `/`.
 * @param {string} [options.except] A path under which the caller answers requests itself.
 */
export async function serveSite({ port = 0, base = '/', except }) {
  const { default: sirv } = await import('sirv');
  const files = sirv(join(root, 'dist'), { dev: true });
  const server = createServer((request, response) => {
    if (except && request.url?.startsWith(except)) return;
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
