import { BROWSERS } from '../../scripts/browsers.js';
import { main, Stop } from '../../scripts/setup/shell.js';
import { buildSite } from '../../scripts/site.js';
import { checkEngine } from './check.js';

await main(async () => {
  const asked = process.argv.slice(2);
  if (!asked.every((name) => BROWSERS.includes(name))) {
    throw new Stop(`usage: npm run test:engines -- [${BROWSERS.join('|')}]…`);
  }
  await buildSite();
  for (const browser of asked.length > 0 ? asked : BROWSERS) await checkEngine(browser);
});
