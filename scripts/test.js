import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './setup/chromium.js';
import { ensureRustLinters, WASM_TARGET } from './setup/rust.js';
import { main, root, run, say, typed } from './setup/shell.js';
import { buildSite } from './site.js';

/** @param {string} dir */
function testFilesIn(dir) {
  const names = readdirSync(join(root, dir)).filter((name) => name.endsWith('.test.js'));
  return names.map((name) => `${dir}/${name}`);
}

const CHECKS = [
  ['cargo', 'fmt', '--check', '--all'],
  ['rustfmt', '--check', 'src/magic/checkers/mod.rs', 'src/sudoku/exhibits/mod.rs'],
  ['cargo', 'fmt', '--check', '--manifest-path', 'benches/sudoku/peer/Cargo.toml'],
  ['cargo', 'clippy', '--locked', '--all-targets', '--', '-D', 'warnings'],
  ['cargo', 'clippy', '--locked', '--workspace', '--target', WASM_TARGET, '--', '-D', 'warnings'],
  ['biome', 'ci', '--error-on-warnings'],
  ['tsc', '--project', 'www'],
  ['tsc', '--project', 'www/offline'],
  ['tsc', '--project', 'scripts'],
  ['tsc', '--project', 'benches'],
  ['cargo', 'test', '--locked'],
  ['cargo', 'test', '--locked', '--release', '--test', 'exhaustive'],
  ['node', '--test', '--test-reporter=spec', ...testFilesIn('tests/node')],
  // One file at a time: the races in them need a core to themselves.
  [
    'node',
    '--test',
    '--test-reporter=spec',
    '--test-concurrency=1',
    ...testFilesIn('tests/browser'),
  ],
];

await main(async () => {
  // The build comes first, since it writes the types that the page is checked against.
  buildSite();
  ensureRustLinters();
  process.env.NINEFOLD_CHROMIUM = await ensureChromium();
  for (const check of CHECKS) {
    say(typed(check));
    run(check, { isResult: true });
  }
  say('every check passed');
});
