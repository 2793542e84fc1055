// Times the three solvers on one set. It runs as it is under Node and in a browser.

/** @typedef {typeof import('../../pkg/sudoku/core.js')} Core */
/** @typedef {{ solveLines: (lines: Uint8Array) => Uint8Array }} Peer */
/** @typedef {{ set: string, puzzles: string[] }} PuzzleSet */

const PASSES = 9;
/** Puzzles a call, as when a file is read in parts. */
const PART = 1024;
const ALONE_SAMPLE = 2000;
const CLASSIC_SAMPLE = 50;

/**
 * @param {string[]} puzzles
 * @param {number} size
 */
function callsOf(puzzles, size) {
  return Array.from({ length: Math.ceil(puzzles.length / size) }, (_, part) =>
    new TextEncoder().encode(`${puzzles.slice(part * size, (part + 1) * size).join('\n')}\n`),
  );
}

/**
 * The solution on each line, or the first word of why there is none.
 * @param {Uint8Array[]} outputs
 */
function answersIn(outputs) {
  const lines = outputs.flatMap((bytes) => new TextDecoder().decode(bytes).trimEnd().split('\n'));
  return lines.map((line) => line.split(' ')[0]);
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} size
 */
function spreadSample(items, size) {
  const stride = Math.ceil(items.length / size);
  return items.filter((_, index) => index % stride === 0);
}

/**
 * Microseconds a puzzle for each solver. They take turns part by part, and each part counts with
 * its best pass, so that a slow spell of the machine hurts neither.
 * @param {((lines: Uint8Array) => Uint8Array)[]} solvers
 * @param {string[]} puzzles
 * @param {number} callSize
 */
function duel(solvers, puzzles, callSize) {
  const calls = callsOf(puzzles, callSize);
  // Enough work in each timing for a browser's clock.
  const perTiming = Math.ceil((8 * PART) / callSize);
  const totals = solvers.map(() => 0);
  /** @type {(string | undefined)[][]} */
  const answers = solvers.map(() => []);
  for (let from = 0; from < calls.length; from += perTiming) {
    const part = calls.slice(from, from + perTiming);
    const best = solvers.map(() => Number.POSITIVE_INFINITY);
    for (let pass = 0; pass < PASSES; pass++) {
      solvers.forEach((solve, index) => {
        const start = performance.now();
        const outputs = part.map(solve);
        best[index] = Math.min(best[index] ?? 0, performance.now() - start);
        if (pass === PASSES - 1) answers[index]?.push(...answersIn(outputs));
      });
    }
    best.forEach((ms, index) => {
      totals[index] = (totals[index] ?? 0) + ms;
    });
  }
  const [ours = [], theirs = []] = answers;
  const differs = puzzles.find((_, index) => !ours[index] || ours[index] !== theirs[index]);
  if (differs) throw new Error(`the solvers disagree on ${differs}`);
  return { us: totals.map((ms) => (1000 * ms) / puzzles.length), answers: ours };
}

/**
 * The classic search's answer, in the same words.
 * @param {Core} core
 * @param {string} puzzle
 */
function classic(core, puzzle) {
  const search = new core.ClassicSearch(puzzle);
  const found = [];
  while (found.length < 2) {
    const { step, digits } = search.advance(1e9);
    if (step.kind === 'exhausted') break;
    if (step.kind === 'solved') found.push(digits);
  }
  search.free();
  return found.length === 2 ? 'multiple' : (found[0] ?? 'no');
}

/**
 * @param {Core} core
 * @param {Peer} peer
 * @param {PuzzleSet} puzzleSet
 */
export function timeSet(core, peer, { set, puzzles }) {
  const solvers = [(/** @type {Uint8Array} */ part) => core.solveLines(part).text, peer.solveLines];
  const together = duel(solvers, puzzles, PART);
  const alone = duel(solvers, spreadSample(puzzles, ALONE_SAMPLE), 1);

  const sample = spreadSample([...puzzles.entries()], CLASSIC_SAMPLE);
  const start = performance.now();
  for (const [index, puzzle] of sample) {
    const agrees = classic(core, puzzle) === together.answers[index];
    if (!agrees) throw new Error(`the classic search disagrees on ${puzzle}`);
  }
  const [ninefold_us = 0, peer_us = 0] = together.us;
  const [ninefold_alone_us = 0, peer_alone_us = 0] = alone.us;
  const dfs_us = (1000 * (performance.now() - start)) / sample.length;
  return {
    set,
    puzzles: puzzles.length,
    ninefold_us,
    peer_us,
    dfs_us,
    ninefold_alone_us,
    peer_alone_us,
  };
}
