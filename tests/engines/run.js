// A quiz round, a sudoku and a logic puzzle, on the built site, in each stock browser.

import { BROWSERS } from '../../scripts/browsers.js';
import { runInBrowser } from '../../scripts/harness.js';
import { main, Stop } from '../../scripts/setup/shell.js';
import { buildSite } from '../../scripts/site.js';

await main(async () => {
  const asked = process.argv.slice(2);
  if (!asked.every((name) => BROWSERS.includes(name))) {
    throw new Stop(`usage: npm run test:engines -- [${BROWSERS.join('|')}]…`);
  }
  buildSite();
  for (const browser of asked.length > 0 ? asked : BROWSERS) {
    const lines = await runInBrowser(browser, 'tests/engines/page.js', {});
    console.log([browser, ...lines].join('\n  '));
  }
});
