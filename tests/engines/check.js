import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { runInBrowser } from '../../scripts/harness.js';

/**
 * Each view, and the sandbox, on the built site in a stock browser.
 * @param {import('../../scripts/browsers.js').Browser} browser
 */
export async function checkEngine(browser) {
  /** @type {(string | undefined)[]} */
  const reached = [];
  const trap = createServer((request, response) => {
    reached.push(request.url);
    response
      .writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' })
      .end();
  });
  await once(trap.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (trap.address());
  const plan = { trap: `http://127.0.0.1:${port}` };
  const lines = await runInBrowser(browser, 'tests/engines/page.js', plan).finally(() =>
    trap.close(),
  );
  // The test's own page calls it once, to show that it can be reached.
  assert.deepEqual(reached, ['/control']);
  console.log([browser, ...lines].join('\n  '));
}
