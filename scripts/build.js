import { main } from './setup/shell.js';
import { buildSite } from './site.js';

const modules = process.argv.slice(2);

await main(() => buildSite(modules.length > 0 ? modules : undefined));
