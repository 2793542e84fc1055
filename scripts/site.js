import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from './setup/packages.js';
import { ensureWasmToolchain, WASM_TARGET } from './setup/rust.js';
import { outputOf, root, run } from './setup/shell.js';

/** A crate for each wasm module. */
export const MODULES = readdirSync(join(root, 'wasm'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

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

/** @param {string} path */
function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * wasm-pack optimises a module again even if cargo had nothing to do, so cargo is asked first.
 * @param {string} name
 * @param {string} targetDir
 */
function buildIfChanged(name, targetDir) {
  const crate = `wasm/${name}`;
  const compile = ['cargo', 'build', '--lib', '--release', '--locked', '--target', WASM_TARGET];
  run(compile, { cwd: join(root, crate) });
  const inputs = [
    join(targetDir, WASM_TARGET, 'release', `ninefold_${name}.wasm`),
    ...[`${crate}/Cargo.toml`, 'package-lock.json', 'scripts/site.js'].map((it) => join(root, it)),
  ];
  // Written last, so that a build that was interrupted does not count.
  const stamp = join(root, 'pkg', name, 'built');
  if (inputs.every((input) => changedAt(input) < changedAt(stamp))) return;
  rmSync(stamp, { force: true });
  buildWasm(crate, `pkg/${name}`);
  writeFileSync(stamp, '');
}

/** @param {string[]} modules The wasm modules to bring up to date. */
export function buildSite(modules = MODULES) {
  ensurePackages();
  ensureWasmToolchain();
  const metadata = outputOf(['cargo', 'metadata', '--no-deps', '--format-version', '1']);
  const targetDir = JSON.parse(metadata ?? '{}').target_directory ?? join(root, 'target');
  for (const name of modules) buildIfChanged(name, targetDir);
  run(['tsc', '--project', 'lib']);
  run(['vite', 'build']);
}
