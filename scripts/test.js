import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkEngine } from '../tests/engines/check.js';
import { BROWSERS } from './browsers.js';
import { Unavailable } from './harness.js';
import { clippy } from './lints.js';
import { ensureChromium, tryForHeadlessShell } from './setup/chromium.js';
import { ensureRustLinters, WASM_TARGET } from './setup/rust.js';
import { main, root, run, Stop, say, typed } from './setup/shell.js';
import { buildSite, wasmModules } from './site.js';

/** The tests that hold a race to a planted gap, and so need the machine to themselves. */
const RACES = /^(race|verdict)\./;

/**
 * @param {(name: string) => boolean} isWanted
 * @param {number} atOnce
 */
function nodeTests(isWanted, atOnce) {
  const files = ['tests/node', 'tests/browser'].flatMap((dir) =>
    readdirSync(join(root, dir))
      .filter((name) => name.endsWith('.test.js') && isWanted(name))
      .map((name) => `${dir}/${name}`),
  );
  return ['node', '--test', '--test-reporter=spec', `--test-concurrency=${atOnce}`, ...files];
}

const LINTED = [
  ['--workspace', '--all-targets'],
  // Together, since the build has already compiled each with only its own features.
  [...wasmModules().map(({ name }) => `--package=ninefold-${name}`), '--target', WASM_TARGET],
];

const CONTENDERS = readdirSync(join(root, 'packs'), { recursive: true, encoding: 'utf8' })
  .filter((path) => /contenders[\\/].*\.rs$/.test(path))
  .map((path) => join('packs', path));

const ONLY_MAGIC = ['--no-default-features', '--features', 'magic'];

const CHECKS = [
  ['cargo', 'fmt', '--check', '--all'],
  ['rustfmt', '--check', 'src/magic/checkers/mod.rs'],
  ['rustfmt', '--check', '--config-path', 'packs/narrow.rustfmt.toml', ...CONTENDERS],
  ['cargo', 'fmt', '--check', '--manifest-path', 'benches/sudoku/peer/Cargo.toml'],
  ['biome', 'ci', '--error-on-warnings'],
  ['tsc', '--project', 'www'],
  ['tsc', '--project', 'www/offline'],
  ['tsc', '--project', 'scripts'],
  ['tsc', '--project', 'benches'],
  ['cargo', 'test', '--locked'],
  ['cargo', 'test', '--locked', '--release', ...ONLY_MAGIC, '--test', 'exhaustive'],
  nodeTests((name) => !RACES.test(name), 2),
  nodeTests((name) => RACES.test(name), 1),
];

/**
 * @param {string} name
 * @param {() => unknown} work
 */
async function step(name, work) {
  say(name);
  const start = Date.now();
  await work();
  say(`that took ${Math.round((Date.now() - start) / 1000)} s`);
}

/** @returns {Promise<string[]>} The browsers that could not be had. */
async function checkEngines() {
  const skipped = [];
  for (const browser of BROWSERS) {
    try {
      await step(`the site in ${browser}`, () => checkEngine(browser));
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      say(`skipping the short pass in ${browser}: ${error.message}`);
      skipped.push(browser);
    }
  }
  return skipped;
}

await main(async () => {
  const options = process.argv.slice(2);
  if (options.some((option) => option !== '--strict')) {
    throw new Stop('usage: npm test [-- --strict]');
  }
  // The build comes first, since it writes the types that the page is checked against.
  await step('building the site', () => buildSite());
  ensureRustLinters();
  await ensureChromium();
  tryForHeadlessShell();
  for (const part of LINTED) {
    await step(`clippy ${typed(part)}`, () => clippy(part, { strict: options.length > 0 }));
  }
  for (const check of CHECKS) await step(typed(check), () => run(check, { isResult: true }));
  const skipped = await checkEngines();
  say(`every check passed${skipped.length > 0 ? `; skipped: ${skipped.join(' and ')}` : ''}`);
});
