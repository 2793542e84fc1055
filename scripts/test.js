import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkEngine } from '../tests/engines/check.js';
import { findBrowser } from './browsers.js';
import { clippy } from './lints.js';
import { ensureChromium } from './setup/chromium.js';
import { ensureRustLinters, WASM_TARGET } from './setup/rust.js';
import { main, root, run, Stop, say, typed } from './setup/shell.js';
import { buildSite, MODULES } from './site.js';

/**
 * @param {string} dir
 * @param {string[]} options
 */
function nodeTests(dir, ...options) {
  const names = readdirSync(join(root, dir)).filter((name) => name.endsWith('.test.js'));
  const files = names.map((name) => `${dir}/${name}`);
  return ['node', '--test', '--test-reporter=spec', ...options, ...files];
}

const LINTED = [
  ['--workspace', '--all-targets'],
  // One at a time, so that each is checked with only its own features.
  ...MODULES.map((name) => ['--package', `ninefold-${name}`, '--target', WASM_TARGET]),
];

const ONLY_MAGIC = ['--no-default-features', '--features', 'magic'];

const CHECKS = [
  ['cargo', 'fmt', '--check', '--all'],
  ['rustfmt', '--check', 'src/magic/checkers/mod.rs', 'src/sudoku/exhibits/mod.rs'],
  ['cargo', 'fmt', '--check', '--manifest-path', 'benches/sudoku/peer/Cargo.toml'],
  ['biome', 'ci', '--error-on-warnings'],
  ['tsc', '--project', 'www'],
  ['tsc', '--project', 'www/offline'],
  ['tsc', '--project', 'scripts'],
  ['tsc', '--project', 'benches'],
  ['cargo', 'test', '--locked'],
  ['cargo', 'test', '--locked', '--release', ...ONLY_MAGIC, '--test', 'exhaustive'],
  nodeTests('tests/node'),
  // One file at a time: the races in them need a core to themselves.
  nodeTests('tests/browser', '--test-concurrency=1'),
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

/** @returns {Promise<string[]>} The browsers that are neither here nor to be had. */
async function checkOtherEngines() {
  const skipped = [];
  for (const browser of /** @type {const} */ (['firefox', 'webkit'])) {
    try {
      await findBrowser(browser);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      say(`skipping ${browser}: ${error.message}`);
      skipped.push(browser);
      continue;
    }
    await step(`the site in ${browser}`, () => checkEngine(browser));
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
  process.env.NINEFOLD_CHROMIUM = await ensureChromium();
  for (const part of LINTED) {
    await step(`clippy ${typed(part)}`, () => clippy(part, { strict: options.length > 0 }));
  }
  for (const check of CHECKS) await step(typed(check), () => run(check, { isResult: true }));
  const skipped = await checkOtherEngines();
  say(`every check passed${skipped.length > 0 ? `; skipped: ${skipped.join(' and ')}` : ''}`);
});
