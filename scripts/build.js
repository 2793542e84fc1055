import { main } from './setup/shell.js';
import { buildSite } from './site.js';

await main(buildSite);
