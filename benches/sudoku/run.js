// The shipped solver beside its peers. `docs/solver.md` describes the method.

import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadCore } from '../../lib/core.js';
import { BROWSERS } from '../../scripts/browsers.js';
import { runInBrowser } from '../../scripts/harness.js';
import { main, root, Stop, say } from '../../scripts/setup/shell.js';
import { buildSite, buildWasm } from '../../scripts/site.js';
import { readArguments } from '../options.js';
import { permuter } from './permute.js';
import { timeSet } from './timing.js';

/** @import { Core, PuzzleSet } from './timing.js' */

const USAGE = `npm run bench:sudoku -- [--json] [--permute] [--worst] [--browser ${BROWSERS.join('|')}] [FILE…]`;
const PEER = 'benches/sudoku/peer';
const DISGUISES = 2000;

/**
 * @param {typeof import('../../pkg/files/core.js')} files
 * @param {string} file
 * @returns {PuzzleSet}
 */
function readSet({ PuzzleReader }, file) {
  try {
    const reader = new PuzzleReader('');
    // npm runs scripts in the checkout, but says where it was called from.
    const bytes = readFileSync(resolve(process.env.INIT_CWD ?? '.', file));
    const text = Buffer.concat([reader.push(bytes), reader.finish()]).toString();
    const puzzles = text.trimEnd().split('\n');
    const unreadable = puzzles.find((line) => line.startsWith('unreadable'));
    if (unreadable) throw new Error(unreadable);
    return { set: basename(file), puzzles };
  } catch (error) {
    throw new Stop(`${file}: ${/** @type {Error} */ (error).message}`);
  }
}

/** @param {Core} core */
function ownSets({ PuzzleMaker }) {
  const minimal = PuzzleMaker.unrated(0, 2).take(5000);
  return [
    { set: '36 givens', puzzles: PuzzleMaker.unrated(36, 1).take(5000) },
    { set: 'minimal', puzzles: minimal },
    { set: 'one given short', puzzles: minimal.map((puzzle) => puzzle.replace(/\d/, '.')) },
  ];
}

/**
 * The longest that the board would wait for any puzzle of the set, over many disguises of each.
 * @param {Core} core
 * @param {PuzzleSet} puzzleSet
 */
function worstCase(core, { set, puzzles }) {
  const permute = permuter(1);
  /** @param {string} givens */
  const time = (givens) => {
    const start = performance.now();
    core.assessGame({ givens, entries: '.'.repeat(81) });
    return performance.now() - start;
  };
  let worst_ms = 0;
  for (const puzzle of puzzles) {
    for (let count = 0; count < DISGUISES; count++) {
      const disguised = permute(puzzle);
      // A new record is timed again, in case it was only the machine that paused.
      if (time(disguised) > worst_ms)
        worst_ms = Math.max(worst_ms, Math.min(time(disguised), time(disguised)));
    }
  }
  return { set, puzzles: puzzles.length, disguises: DISGUISES, worst_ms };
}

/**
 * @param {Core} core
 * @param {PuzzleSet[]} sets
 * @param {import('../../scripts/browsers.js').Browser | undefined} browser
 * @returns {Promise<ReturnType<typeof timeSet>[]>}
 */
async function compare(core, sets, browser) {
  buildWasm(PEER, join(PEER, 'pkg'));
  say(`timing under ${browser ?? 'Node'}`);
  if (browser) {
    const modules = ['/pkg/sudoku/core.js', `/${PEER}/pkg/core.js`];
    return runInBrowser(browser, 'benches/sudoku/page.js', { sets, modules });
  }
  const peer = await import(pathToFileURL(join(root, PEER, 'pkg/core.js')).href);
  peer.initSync({ module: readFileSync(join(root, PEER, 'pkg/core_bg.wasm')) });
  return sets.map((set) => timeSet(core, peer, set));
}

await main(async () => {
  const flag = /** @type {const} */ ({ type: 'boolean' });
  const options = {
    json: flag,
    permute: flag,
    worst: flag,
    browser: /** @type {const} */ ({ type: 'string' }),
  };
  const { values, positionals } = readArguments({ options, allowPositionals: true }, USAGE);
  const browser = BROWSERS.find((name) => name === values.browser);
  if (values.browser && !browser) throw new Stop(`usage: ${USAGE}`);

  await buildSite();
  const [core, reading] = await Promise.all([loadCore('sudoku'), loadCore('files')]);
  const sets = positionals.length
    ? positionals.map((file) => readSet(reading, file))
    : ownSets(core);
  if (values.permute) for (const set of sets) set.puzzles = set.puzzles.map(permuter(1));

  const rows = values.worst
    ? sets.map((set) => worstCase(core, set))
    : (await compare(core, sets, browser)).map((row) => ({
        ...row,
        ratio: row.peer_us / row.ninefold_us,
      }));
  if (values.json) return console.log(JSON.stringify(rows));
  /** @type {(key: string, value: unknown) => unknown} */
  const rounded = (key, value) =>
    typeof value === 'number' && key !== 'puzzles' ? Number(value.toPrecision(3)) : value;
  console.table(JSON.parse(JSON.stringify(rows, rounded)));
});
