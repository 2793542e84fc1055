// Set-up on pretend machines: a PATH of small shell scripts that stand in for the real tools.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as nodeTest } from 'node:test';
import { root, which } from '../../scripts/setup/shell.js';

const test = process.platform === 'win32' ? nodeTest.skip : nodeTest;

const RUSTC = 'if [ "$1" = --version ]; then echo rustc 1.95.0; else echo "$HOME/target"; fi';
const RUSTUP = 'mkdir "$HOME/target"';
const MAKE_TOOL = `tool() { mkdir -p "$1/bin"; printf '#!/bin/sh\\n%s\\n' "$3" > "$1/bin/$2"; chmod +x "$1/bin/$2"; }`;
const BINDGEN = /name = "wasm-bindgen"\nversion = "(.+)"/.exec(
  readFileSync(join(root, 'Cargo.lock'), 'utf8'),
)[1];
const CARGO = `${MAKE_TOOL}; case "$6" in
  --path) tool "$5" wasm-bindgen "echo wasm-bindgen ${BINDGEN}";;
  *) tool "$5" wasm-pack "echo wasm-pack $8";; esac`;
/** Packs an archive as the makers do: one folder, named as the file, with the program in it. */
const CURL = `${MAKE_TOOL}; for word; do file=$url; url=$word; done; name=\${url##*/}
  case "$url" in
    https://github.com/*/releases/download/${BINDGEN}/wasm-bindgen-${BINDGEN}-*.tar.gz)
      tool "$HOME/$name" wasm-bindgen "echo wasm-bindgen ${BINDGEN}";;
    https://github.com/*/releases/download/v0.14.0/wasm-pack-v0.14.0-*.tar.gz)
      tool "$HOME/$name" wasm-pack "echo wasm-pack 0.14.0";;
    *) exit 22;;
  esac
  mkdir -p "\${file%/*}"; tar -czf "$file" -C "$HOME/$name" bin`;
const MICROMAMBA = `${MAKE_TOOL}; [ -e "$5" ] && exit 1; case "$9" in
  rust=*) tool "$5" rustc 'if [ "$1" = --version ]; then echo rustc 1.96.0; else echo /; fi';;
  *) tool "$5" wasm-pack "echo wasm-pack \${9#*=}";; esac`;

function machine(t, programs, env = {}) {
  const home = mkdtempSync(join(tmpdir(), 'ninefold set-up '));
  t.after(() => rmSync(home, { recursive: true }));
  const bin = join(home, 'bin');
  mkdirSync(bin);
  for (const name of ['mkdir', 'chmod', 'tar', 'gzip']) symlinkSync(which(name), join(bin, name));
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  return (module, step, before = '', args = '') => {
    const script = `${before};
      const { main } = await import('./scripts/setup/shell.js');
      const { ${step} } = await import('./scripts/setup/${module}.js');
      await main(async () => console.log(await ${step}(${args})));`;
    const options = { cwd: root, env: { HOME: home, PATH: bin, ...env }, encoding: 'utf8' };
    return spawnSync(process.execPath, ['--input-type=module', '-e', script], options);
  };
}

function installers({ status, stderr }) {
  assert.equal(status, 0, stderr);
  return [...stderr.matchAll(/^ninefold: installing .*?: (\S+)/gm)].map((match) => match[1]);
}

test('an ordinary rustup is enough, and a second run installs nothing', (t) => {
  const run = machine(t, { rustc: RUSTC, rustup: RUSTUP, cargo: CARGO });
  assert.deepEqual(installers(run('rust', 'ensureWasmToolchain')), ['rustup', 'cargo', 'cargo']);
  assert.deepEqual(installers(run('rust', 'ensureWasmToolchain')), []);
});

test('the makers’ builds are taken where they download, and compiled where not', (t) => {
  for (const [curl, expected] of [
    [CURL, ['rustup', 'curl', 'curl']],
    ['exit 6', ['rustup', 'curl', 'cargo', 'curl', 'cargo']],
  ]) {
    const run = machine(t, { rustc: RUSTC, rustup: RUSTUP, cargo: CARGO, curl });
    assert.deepEqual(installers(run('rust', 'ensureWasmToolchain')), expected);
    assert.deepEqual(installers(run('rust', 'ensureWasmToolchain')), []);
  }
});

test('a download that fails leaves nothing in the way of conda-forge', (t) => {
  const curl = 'for word; do file=$url; url=$word; done; mkdir -p "$file"; exit 6';
  const programs = { rustc: RUSTC, rustup: RUSTUP, cargo: CARGO, curl, micromamba: MICROMAMBA };
  const first = installers(machine(t, programs)('rust', 'ensureWasmToolchain'));
  assert.deepEqual(first, ['rustup', 'curl', 'micromamba', 'curl', 'cargo']);
});

test('a lint fails only a strict run, and an error any', (t) => {
  const lint = 'printf "warning: a new lint\\n  --> src/lib.rs:1:1\\n" >&2';
  const statuses = ['', lint, 'exit 101'].map((cargo) =>
    ['false', 'true'].map(
      (strict) =>
        machine(t, { cargo })('../lints', 'clippy', '', `[], { strict: ${strict} }`).status,
    ),
  );
  assert.deepEqual(statuses.map(String), ['0,0', '0,1', '1,1']);
});

test('conda-forge steps in when rustup cannot add the target', (t) => {
  const run = machine(t, { rustc: RUSTC, rustup: 'exit 1', cargo: CARGO, micromamba: MICROMAMBA });
  const first = installers(run('rust', 'ensureWasmToolchain'));
  assert.deepEqual(first, ['rustup', 'micromamba', 'micromamba', 'cargo']);
  assert.deepEqual(installers(run('rust', 'ensureWasmToolchain')), []);
});

test('what cannot be installed is named with its exact command', (t) => {
  for (const [programs, advice] of [
    [{ rustc: RUSTC, rustup: 'exit 1' }, /\n {4}rustup target add wasm32-unknown-unknown\n/],
    [{}, /https:\/\/rustup\.rs/],
    [
      { rustc: RUSTC, rustup: RUSTUP, cargo: 'exit 1' },
      /\n {4}cargo install .*--root ".*" wasm-pack /,
    ],
    [{ rustc: RUSTC.replace('1.95', '1.9'), rustup: RUSTUP }, /\n {4}rustup update\n/],
  ]) {
    const { status, stderr } = machine(t, programs)('rust', 'ensureWasmToolchain');
    assert.equal(status, 1);
    assert.match(stderr, advice);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }
});

test('Chromium comes from the setting, else PATH', (t) => {
  const programs = { chromium: '', mine: '' };
  const found = (env) => machine(t, programs, env)('chromium', 'ensureChromium');
  assert.match(found({}).stdout, /bin\/chromium\n/);
  assert.match(found({ NINEFOLD_CHROMIUM: 'mine' }).stdout, /bin\/mine\n/);
  assert.match(found({ NINEFOLD_CHROMIUM: 'typo' }).stderr, /"typo", but there is no such/);
});

test('after a failed download, only root turns to the package manager', (t) => {
  const programs = {
    'playwright-core': 'exit 1',
    'apt-get': `${MAKE_TOOL}; tool "$HOME" chromium`,
  };
  const as = (uid) =>
    machine(t, programs)('chromium', 'ensureChromium', `process.getuid = () => ${uid}`);
  assert.deepEqual(installers(as(0)), ['playwright-core', 'apt-get']);
  assert.match(as(1000).stderr, /could not install Chromium[\s\S]*sudo apt-get install chromium/);
});
