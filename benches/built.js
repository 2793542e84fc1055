import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/setup/shell.js';

/** Where a browser finds `entry.js` in the built site. */
export function entryAddress() {
  const manifest = JSON.parse(readFileSync(join(root, 'dist/.vite/manifest.json'), 'utf8'));
  return `/dist/${manifest['benches/entry.js'].file}`;
}
