import { main } from './setup/shell.js';
import { buildSite, serveSite } from './site.js';

/** The same port each time where possible, because browsers keep saved games by port. */
const USUAL_PORT = 8159;

await main(async () => {
  buildSite();
  const { url } = await serveSite({ port: USUAL_PORT }).catch(() => serveSite({}));
  console.log(`\nNinefold is at ${url} (Ctrl+C stops it)`);
});
