// npm runs this to pack Ninefold or to install it from git, and both need the built site. It also
// runs it for `npm install` and `npx` in a checkout, which should not take minutes.

import { join } from 'node:path';
import { main, root } from './setup/shell.js';
import { buildSite } from './site.js';

const { INIT_CWD = '', npm_command: command = '' } = process.env;
const isInCheckout = join(INIT_CWD, '/').startsWith(root);

if (!isInCheckout || ['pack', 'publish'].includes(command)) await main(() => buildSite());
