import { ensurePackages } from './setup/packages.js';
import { ensureWasmToolchain } from './setup/rust.js';
import { run } from './setup/shell.js';

/**
 * Leaves the package in the crate's `pkg/`.
 * @param {string} crate
 */
export function buildWasm(crate) {
  const options = ['--target', 'web', '--mode', 'no-install', '--no-pack'];
  run(['wasm-pack', 'build', crate, ...options, '--', '--locked']);
}

export function buildSite() {
  ensurePackages();
  ensureWasmToolchain();
  buildWasm('.');
  run(['vite', 'build']);
}
