import { main } from './setup/shell.js';
import { buildSite } from './site.js';

await main(async () => {
  await buildSite();
  // Only now, since it needs the npm packages.
  const { serveOnUsualPort } = await import('../bin/server.js');
  const { url } = await serveOnUsualPort();
  console.log(`\nNinefold is at ${url} (Ctrl+C stops it)`);
});
