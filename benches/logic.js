// How long the wasm takes to read and solve a puzzle, and then to explain it. Every answer to a
// puzzle in the puzzle language is checked.

import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { loadCore } from '../lib/core.js';
import { main, root, Stop } from '../scripts/setup/shell.js';
import { buildSite } from '../scripts/site.js';
import { exactCounts, gridPuzzle } from './logic/puzzles.js';
import { readArguments } from './options.js';

/** @typedef {{ text: string, solutions: object[] }} Puzzle */
/** @typedef {typeof import('../pkg/logic/core.js')} Core */

const REPEATS = 5;
const GRIDS = 10;

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), 'utf8');

/**
 * @template T
 * @param {() => T} work
 */
function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

/**
 * @param {Core} core
 * @param {Puzzle} puzzle
 */
function measure(core, { text, solutions }) {
  const times = Array.from({ length: REPEATS }, () => {
    const { result, ms } = timed(() => core.solveLogic(text));
    const isFound = (/** @type {object} */ wanted) =>
      result.solutions.some((it) => isDeepStrictEqual(it, wanted));
    if (result.count !== solutions.length || !solutions.every(isFound))
      throw new Stop(`a wrong answer to:\n${text}`);
    return ms;
  });
  return { first: times[0] ?? 0, median: times.sort((a, b) => a - b)[REPEATS >> 1] ?? 0 };
}

/**
 * @param {Core} core
 * @param {string} text
 */
function explainingTime(core, text) {
  const quiet = () => {};
  const study = new core.LogicStudy(text, quiet);
  const { result, ms } = timed(() => ({
    advice: study.advice(quiet),
    derivation: study.derivation(quiet),
    hypotheses: study.hypotheses(quiet),
  }));
  study.free();
  const isCutShort =
    result.derivation.closing?.includes('too long') || result.hypotheses?.complete === false;
  if (isCutShort) throw new Stop(`the explanation was cut short for:\n${text}`);
  return ms;
}

/**
 * A row has the worst of each figure. Only the last ten puzzles are explained.
 * @param {Core} core
 * @param {string} name
 * @param {number} target
 * @param {Puzzle[]} puzzles
 */
function row(core, name, target, puzzles) {
  const worst = (/** @type {number[]} */ times) => Number(Math.max(...times).toFixed(1));
  const solving = puzzles.map((puzzle) => measure(core, puzzle));
  const first = worst(solving.map((times) => times.first));
  const median = worst(solving.map((times) => times.median));
  const explain = worst(puzzles.slice(-GRIDS).map(({ text }) => explainingTime(core, text)));
  const met = Math.max(first, median) <= target;
  return { name, first_ms: first, median_ms: median, target_ms: target, met, explain_ms: explain };
}

/**
 * Reading and solving, once each, as a visitor would. A refusal counts too.
 * @param {Core} core
 * @param {string} name
 * @param {string[]} texts
 */
function printedRow(core, name, texts) {
  const attempt = (/** @type {string} */ text) => {
    try {
      core.solveLogic(text);
    } catch (error) {
      if (!(error instanceof Error) || error.name !== 'LogicError') throw error;
    }
  };
  const times = texts.map((text) => timed(() => attempt(text)).ms).sort((a, b) => a - b);
  const at = (/** @type {number} */ share) =>
    Number(times[Math.ceil(share * times.length) - 1]?.toFixed(1));
  return {
    name: `${name}, ${texts.length} printed`,
    median_ms: at(0.5),
    p99_ms: at(0.99),
    target_ms: 100,
    met: at(0.99) <= 100,
  };
}

await main(async () => {
  const options = /** @type {const} */ ({ json: { type: 'boolean' } });
  const usage = 'npm run bench:logic -- [--json] [FILE.jsonl…]';
  const { values, positionals } = readArguments({ options, allowPositionals: true }, usage);
  await buildSite();
  const core = await loadCore('logic');
  const classics = Object.entries(JSON.parse(read('tests/fixtures/logic/classics.json')));
  const rows = classics.map(([file, { solutions }]) =>
    row(core, file.replace('.txt', ''), 50, [
      { text: read(`tests/fixtures/logic/classics/${file}`), solutions },
    ]),
  );
  const isUnique = (/** @type {string} */ text) => core.solveLogic(text).verdict === 'unique';
  const grids = Array.from({ length: GRIDS }, (_, seed) => gridPuzzle(seed + 1, isUnique));
  rows.push(row(core, `6×6 grid, worst of ${GRIDS}`, 1000, grids));
  const lists = Array.from({ length: 100 }, (_, index) => exactCounts(index + 1));
  rows.push(row(core, 'exactly k false, worst of 1 to 100', 1000, lists));
  const examples = read('tests/fixtures/logic/printed.txt').split('\n====\n');
  const printed = [
    printedRow(
      core,
      'examples',
      examples.map((it) => it.split('\n>> ')[0] ?? ''),
    ),
  ];
  for (const file of positionals) {
    const lines = readFileSync(resolve(process.env.INIT_CWD ?? '', file), 'utf8')
      .trim()
      .split('\n');
    printed.push(
      printedRow(
        core,
        basename(file, '.jsonl'),
        lines.map((line) => JSON.parse(line).text),
      ),
    );
  }
  if (values.json) console.log(JSON.stringify([...rows, ...printed]));
  else for (const table of [rows, printed]) console.table(table);
});
