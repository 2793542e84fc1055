import { runInBrowser } from '../../scripts/harness.js';

/**
 * A quiz round, a sudoku, a logic puzzle and a backup, on the built site, in a stock browser.
 * @param {import('../../scripts/browsers.js').Browser} browser
 */
export async function checkEngine(browser) {
  const lines = await runInBrowser(browser, 'tests/engines/page.js', {});
  console.log([browser, ...lines].join('\n  '));
}
