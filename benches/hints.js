// How long a hint, a new puzzle and a position to practise on take in the wasm build, and how the
// ratings compare with Sukaku Explainer's.

import { readFileSync } from 'node:fs';
import { loadCore } from '../lib/core.js';
import { main, Stop } from '../scripts/setup/shell.js';
import { buildSite } from '../scripts/site.js';

/** @typedef {typeof import('../pkg/sudoku/core.js')} Core */

const SEEDS = 200;
const PRACTICE_SEEDS = 40;
const FIRST_ATTEMPT = { from: 0, seconds: 0, hints: 0, told: [], revealed: false, untimed: false };

const RATED = readFileSync(new URL('../tests/fixtures/rated.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([givens = '', rating]) => ({ givens, rating: Number(rating) }));

/**
 * @template T
 * @param {number[]} times Gets the time that the work took.
 * @param {() => T} work
 */
function timed(times, work) {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

/** @param {number[]} times */
function spread(times) {
  times.sort((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => Number(times[Math.ceil(share * times.length) - 1]?.toPrecision(2));
  return { count: times.length, median_ms: at(0.5), p99_ms: at(0.99), worst_ms: at(1) };
}

/**
 * Plays every puzzle through by hints, each asked for as the page's worker does.
 * @param {Core} core
 */
function hints({ Play, findHint }) {
  /** @type {number[]} */
  const all = [];
  const chains = [];
  for (const { givens } of RATED) {
    const play = new Play({ givens, moves: [], done: 0, attempts: [FIRST_ATTEMPT] });
    while (!play.sheet().status.solved) {
      const record = play.record();
      const hint = timed(all, () => findHint(record));
      if (hint?.kind !== 'step' || !play.make(hint.action, true))
        throw new Stop(`stuck: ${givens}`);
      if (hint.step.cases.length > 0) chains.push(...all.slice(-1));
    }
    play.free();
  }
  return { 'any hint': spread(all), 'a chain': spread(chains) };
}

/** @param {Core} core */
function newPuzzles({ generateSudoku, gradePuzzle, levelNames }) {
  const rows = levelNames().map((level) => {
    /** @type {number[]} */
    const times = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      const puzzle = timed(times, () => generateSudoku(level, seed));
      if (gradePuzzle(puzzle)?.level !== level) throw new Stop(`not ${level}: ${puzzle}`);
    }
    return [`new ${level} puzzle`, spread(times)];
  });
  return Object.fromEntries(rows);
}

/** @param {Core} core */
function practicePositions({ practiceLessons, practicePosition }) {
  const rows = practiceLessons().map(({ name }) => {
    /** @type {number[]} */
    const times = [];
    for (let seed = 0; seed < PRACTICE_SEEDS; seed++) {
      const { givens, hint } = timed(times, () => practicePosition(name, seed));
      if (hint.step.technique.name !== name) throw new Stop(`not ${name}: ${givens}`);
    }
    return [name, spread(times)];
  });
  return Object.fromEntries(rows);
}

/** @param {Core} core */
function agreement({ gradePuzzle, levelNames }) {
  const graded = RATED.map(({ givens, rating }) => {
    const ours = gradePuzzle(givens);
    if (!ours) throw new Stop(`not unique: ${givens}`);
    const level = levelNames()[[1.5, 2.5, 5].filter((from) => rating >= from).length];
    return { rating, gap: Math.abs(ours.rating - rating), sameLevel: ours.level === level };
  });
  /** @param {typeof graded} some */
  const tally = (some) => ({
    puzzles: some.length,
    exact: some.filter(({ gap }) => gap < 0.05).length,
    'within 0.3': some.filter(({ gap }) => gap < 0.35).length,
    'same level': some.filter(({ sameLevel }) => sameLevel).length,
  });
  return {
    'up to 4.4': tally(graded.filter(({ rating }) => rating <= 4.4)),
    above: tally(graded.filter(({ rating }) => rating > 4.4)),
  };
}

await main(async () => {
  await buildSite();
  const core = await loadCore('sudoku');
  console.table({ ...hints(core), ...newPuzzles(core) });
  console.table(practicePositions(core));
  console.table(agreement(core));
});
