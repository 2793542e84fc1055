import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adviseRunning, ensure, fromCondaForge } from './ensure.js';
import { outputOf, prependToPath, root, Stop, toolsDir, which } from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
/** For a rustup that cannot add the target. conda-forge has the wasm library for few versions. */
const CONDA_RUST = '1.96';
const WASM_PACK = '0.14.0';

/**
 * @param {string} file
 * @param {RegExp} pattern
 */
function versionIn(file, pattern) {
  return pattern.exec(readFileSync(join(root, file), 'utf8'))?.[1] ?? '';
}

/**
 * @param {string} program
 * @param {string} oldest
 */
function isAtLeast(program, oldest) {
  const version = outputOf([program, '--version'])?.split(' ')[1];
  return version !== undefined && version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

function hasWasmTarget() {
  const libraries = outputOf(['rustc', '--print', 'target-libdir', '--target', WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

function ensureCompiler() {
  const dir = join(toolsDir, `rust-${CONDA_RUST}`);
  const addTarget = ['rustup', 'target', 'add', WASM_TARGET];
  ensure({
    name: "Rust's wasm target",
    isReady() {
      if (hasWasmTarget()) return true;
      prependToPath(join(dir, 'bin'));
      return hasWasmTarget();
    },
    ways: [
      [addTarget],
      ...fromCondaForge(dir, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]),
    ],
    advice: `${which('rustup') ? '' : 'Get rustup from https://rustup.rs first. '}${adviseRunning(addTarget)}`,
  });

  const oldest = versionIn('Cargo.toml', /^rust-version = "(.+)"/m);
  if (!isAtLeast('rustc', oldest)) {
    throw new Stop(`Rust ${oldest} or later is needed. ${adviseRunning(['rustup', 'update'])}`);
  }
}

/**
 * @param {string} crate
 * @param {string} version
 * @param {string} dir
 */
function cargoInstall(crate, version, dir) {
  return ['cargo', 'install', crate, '--version', version, '--locked', '--root', dir];
}

function ensureWasmPack() {
  const dir = join(toolsDir, `wasm-pack-${WASM_PACK}`);
  const compile = cargoInstall('wasm-pack', WASM_PACK, dir);
  prependToPath(join(dir, 'bin'));
  ensure({
    name: 'wasm-pack',
    isReady: () => isAtLeast('wasm-pack', WASM_PACK),
    // conda-forge first where it is to be had: seconds, against minutes of compiling.
    ways: [...fromCondaForge(dir, [`wasm-pack=${WASM_PACK}`]), [compile]],
    advice: adviseRunning(compile),
  });
}

function ensureWasmBindgen() {
  // The tool reads only what the same version of the crate wrote.
  const version = versionIn('Cargo.lock', /name = "wasm-bindgen"\r?\nversion = "(.+)"/);
  const dir = join(toolsDir, `wasm-bindgen-${version}`);
  const compile = [...cargoInstall('wasm-bindgen-cli', version, dir), '--bin', 'wasm-bindgen'];
  prependToPath(join(dir, 'bin'));
  ensure({
    name: 'wasm-bindgen (a few minutes, once)',
    isReady: () => outputOf(['wasm-bindgen', '--version'])?.split(' ')[1] === version,
    ways: [[compile]],
    advice: adviseRunning(compile),
  });
}

export function ensureWasmToolchain() {
  ensureCompiler();
  ensureWasmPack();
  ensureWasmBindgen();
}

export function ensureRustLinters() {
  const add = ['rustup', 'component', 'add', 'clippy', 'rustfmt'];
  ensure({
    name: 'clippy and rustfmt',
    isReady: () => ['clippy', 'fmt'].every((tool) => outputOf(['cargo', tool, '--version'])),
    ways: [[add]],
    advice: adviseRunning(add),
  });
}
