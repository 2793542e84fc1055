// Runs in the browser under test: opens each race file's link in the built site, and presses Run.

import { fetchPlan, report } from '../../scripts/harness-client.js';

/**
 * @template T
 * @param {() => T} find
 * @returns {Promise<NonNullable<T>>}
 */
async function until(find) {
  for (let tries = 0; tries < 1200; tries++) {
    const found = find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error('the page gave no result');
}

await report(async (send) => {
  /** @type {string[]} */
  const addresses = await fetchPlan();
  for (const address of addresses) {
    const frame = Object.assign(document.createElement('iframe'), { src: `/dist/${address}` });
    document.body.replaceChildren(frame);
    /** @param {string} selector */
    const find = (selector) =>
      until(
        () =>
          /** @type {HTMLElement | null | undefined} */ (
            frame.contentDocument?.querySelector(selector)
          ),
      );
    // The editor and the offline copy have then stopped loading.
    await find('.cm-content');
    await find('#offline:not(:empty)');
    const start = performance.now();
    (await find('.race-desk .primary')).click();
    const { verdict, ratio } = (await find('[data-verdict]')).dataset;
    await send({ verdict, ratio: Number(ratio), seconds: (performance.now() - start) / 1000 });
  }
});
