// The site's own wasm, started under Node.

import { readFileSync } from 'node:fs';
import { initSync } from '../pkg/ninefold.js';

initSync({ module: readFileSync(new URL('../pkg/ninefold_bg.wasm', import.meta.url)) });

export * from '../pkg/ninefold.js';
