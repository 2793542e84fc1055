import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adviseRunning, ensure, fromCondaForge } from './ensure.js';
import { fromRelease } from './prebuilt.js';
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

/** @param {string} dir */
function cargoInstall(dir) {
  // By force, since a download that does not run here may be in the way.
  return ['cargo', 'install', '--locked', '--force', '--root', dir];
}

function ensureWasmPack() {
  const dir = join(toolsDir, `wasm-pack-${WASM_PACK}`);
  const unoptimised = ['--debug', '--config', 'profile.dev.debug=false'];
  const compile = [...cargoInstall(dir), 'wasm-pack', '--version', WASM_PACK, ...unoptimised];
  // conda refuses a folder that is there already, as one is after a download that failed.
  const condaDir = `${dir}-conda`;
  for (const place of [dir, condaDir]) prependToPath(join(place, 'bin'));
  ensure({
    name: 'wasm-pack',
    isReady: () => isAtLeast('wasm-pack', WASM_PACK),
    ways: [
      ...fromRelease('drager/wasm-pack', `v${WASM_PACK}`, dir),
      ...fromCondaForge(condaDir, [`wasm-pack=${WASM_PACK}`]),
      [compile],
    ],
    advice: adviseRunning(compile),
  });
}

function ensureWasmBindgen() {
  // The tool reads only what the same version of the crate wrote.
  const version = versionIn('Cargo.lock', /name = "wasm-bindgen"\r?\nversion = "(.+)"/);
  const dir = join(toolsDir, `wasm-bindgen-${version}`);
  const compile = [...cargoInstall(dir), '--path', 'scripts/bindgen', '--profile', 'tool'];
  prependToPath(join(dir, 'bin'));
  ensure({
    name: 'wasm-bindgen',
    isReady: () => outputOf(['wasm-bindgen', '--version'])?.split(' ')[1] === version,
    ways: [...fromRelease('wasm-bindgen/wasm-bindgen', version, dir), [compile]],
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
