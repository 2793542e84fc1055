import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { assemblePacks } from './packs/assemble.js';
import { packFolders } from './packs/folders.js';
import { ensurePackages } from './setup/packages.js';
import { ensureWasmToolchain, WASM_TARGET } from './setup/rust.js';
import { outputOf, root, run } from './setup/shell.js';

/** @typedef {{ name: string, crate: string, outDir: string }} Module */

/** A crate for each wasm module: the site's own, and one for each pack that is in Rust. */
export function wasmModules() {
  const own = readdirSync(join(root, 'wasm'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, crate: `wasm/${name}`, outDir: `pkg/${name}` }));
  const packs = packFolders()
    .filter(({ hasCrate }) => hasCrate)
    .map(({ id }) => ({ name: id, crate: `packs/${id}/rust`, outDir: `pkg/packs/${id}` }));
  return [...own, ...packs];
}

/** Where a crate whose code the quiz shows has wasm-opt leave the names that it strips. */
const NAMES = join(root, 'pkg/function-names.txt');

/**
 * @param {string} crate
 * @param {string} outDir Gets `core.js`, its wasm and its types.
 */
export function buildWasm(crate, outDir) {
  const options = ['--target', 'web', '--mode', 'no-install', '--no-pack'];
  const output = ['--out-dir', join(root, outDir), '--out-name', 'core'];
  mkdirSync(join(root, 'pkg'), { recursive: true });
  run(['wasm-pack', '--quiet', 'build', crate, ...options, ...output, '--', '--locked']);
  // It would keep the module out of `npm pack`.
  rmSync(join(root, outDir, '.gitignore'), { force: true });
  if (existsSync(NAMES)) renameSync(NAMES, join(root, outDir, 'function-names.txt'));
}

/** @param {string} path */
function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * wasm-pack optimises a module again even if cargo had nothing to do, so cargo is asked first.
 * @param {Module} module
 * @param {string} targetDir
 */
function buildIfChanged({ name, crate, outDir }, targetDir) {
  const compile = ['cargo', 'build', '--lib', '--release', '--locked', '--target', WASM_TARGET];
  run(compile, { cwd: join(root, crate) });
  const inputs = [
    join(targetDir, WASM_TARGET, 'release', `ninefold_${name}.wasm`),
    ...[`${crate}/Cargo.toml`, 'package-lock.json', 'scripts/site.js'].map((it) => join(root, it)),
  ];
  // Written last, so that a build that was interrupted does not count.
  const stamp = join(root, outDir, 'built');
  if (inputs.every((input) => changedAt(input) < changedAt(stamp))) return;
  rmSync(stamp, { force: true });
  buildWasm(crate, outDir);
  writeFileSync(stamp, '');
}

/** @param {string[]} [names] The wasm modules to bring up to date, if not all. */
export async function buildSite(names) {
  ensurePackages();
  ensureWasmToolchain();
  const metadata = outputOf(['cargo', 'metadata', '--no-deps', '--format-version', '1']);
  const targetDir = JSON.parse(metadata ?? '{}').target_directory ?? join(root, 'target');
  const modules = wasmModules().filter(({ name }) => names?.includes(name) ?? true);
  for (const module of modules) buildIfChanged(module, targetDir);
  await assemblePacks();
  run(['tsc', '--project', 'lib']);
  run(['vite', 'build']);
}
