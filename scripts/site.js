import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from './setup/packages.js';
import { ensureWasmToolchain } from './setup/rust.js';
import { root, run } from './setup/shell.js';

/** The crates in `src/wasm`. */
const MODULES = ['quiz', 'sudoku', 'logic'];

/**
 * @param {string} crate
 * @param {string} outDir Gets `core.js`, its wasm and its types.
 */
export function buildWasm(crate, outDir) {
  const options = ['--target', 'web', '--mode', 'no-install', '--no-pack'];
  const output = ['--out-dir', join(root, outDir), '--out-name', 'core'];
  run(['wasm-pack', '--quiet', 'build', crate, ...options, ...output, '--', '--locked']);
  // It would keep the module out of `npm pack`.
  rmSync(join(root, outDir, '.gitignore'), { force: true });
}

/** @param {string[]} modules The wasm modules to build anew. */
export function buildSite(modules = MODULES) {
  ensurePackages();
  ensureWasmToolchain();
  for (const name of modules) buildWasm(`src/wasm/${name}`, `pkg/${name}`);
  run(['tsc', '--project', 'lib']);
  run(['vite', 'build']);
}
