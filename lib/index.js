// What the package exports. Each name here is a promise to users: `docs/package.md`.

import { loadCore } from './core.js';

/** @typedef {'easy' | 'medium' | 'hard' | 'diabolical'} Level */

/**
 * @typedef {object} SudokuAnswer
 * @property {'unique' | 'ambiguous' | 'impossible'} verdict
 * @property {string[]} solutions One, two of several, or none. Each is 81 digits.
 */

/**
 * @typedef {object} SudokuRating
 * @property {number} rating On Sudoku Explainer's scale.
 * @property {Level} level
 * @property {string} technique The hardest that it needs. The names are for people, and may change.
 * @property {boolean} estimate True above 4.4.
 */

/**
 * @typedef {object} LogicAnswer
 * @property {'unique' | 'settled' | 'ambiguous' | 'impossible'} verdict
 * @property {number} count
 * @property {boolean} [capped] There are more solutions than were counted.
 * @property {{ values: Record<string, string>, statements: boolean[] }[]} solutions
 */

/**
 * The exports of a race file: `docs/racing.md`.
 * @template [Input=any]
 * @typedef {object} RaceFile
 * @property {Record<string, (input: Input) => unknown>} cases From 2 to 12. They may be async.
 * @property {(context: { size: number, random: () => number }) => Input | Promise<Input>} [setup]
 * @property {readonly number[]} [sizes] A race for each.
 * @property {(a: any, b: any) => boolean} [same] By default, deep equality.
 */

/**
 * @typedef {object} RaceComparison
 * @property {number} left An index into `cases`.
 * @property {number} right
 * @property {'left' | 'right' | 'same' | 'unsure'} verdict `left` means that the left one is faster.
 * @property {number} ratio Right time ÷ left time.
 * @property {number} low
 * @property {number} high
 */

/**
 * @typedef {object} RaceResult
 * @property {number | null} size
 * @property {{ name: string, ns: number, low: number, high: number }[]} cases Nanoseconds a call.
 * @property {RaceComparison[]} comparisons The first case against each other one.
 */

/** @typedef {{ version: 1, warnings: string[], results: RaceResult[] }} RaceReport */

/**
 * @typedef {object} RaceOptions
 * @property {number} [seconds] Measures each size for this long, which can show a narrower lead.
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onProgress] From 0 to 1.
 */

/**
 * wasm would quietly turn a value of the wrong type into some other.
 * @param {boolean} holds
 * @param {string} rule
 */
function demand(holds, rule) {
  if (!holds) throw new TypeError(rule);
}

/** @param {unknown} value */
const isObject = (value) => /Object|Module/.test(Object.prototype.toString.call(value));

/** @param {string} puzzle */
async function sudokuCoreFor(puzzle) {
  demand(typeof puzzle === 'string', 'a puzzle is a string');
  return loadCore('sudoku');
}

/**
 * Do these nine numbers, row by row, use 1 to 9 once each, with every line adding up to 15?
 * @param {ArrayLike<number>} cells
 * @returns {Promise<boolean>}
 */
export async function isMagicSquare(cells) {
  const numbers = Array.from(cells ?? []);
  demand(numbers.length === 9 && numbers.every(Number.isFinite), 'a square is nine numbers');
  const bytes = Uint8Array.from(numbers);
  const core = await loadCore('quiz');
  return numbers.every((number, at) => number === bytes[at]) && core.isMagicSquare(bytes);
}

/**
 * Every sudoku in a text or a file's bytes, each as 81 characters with `.` for a blank. Rejects,
 * naming the line, if one cannot be read.
 * @param {string | Uint8Array} input
 * @returns {Promise<string[]>}
 */
export async function readSudokus(input) {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  demand(
    ArrayBuffer.isView(bytes) && bytes.BYTES_PER_ELEMENT === 1,
    'the input is a string or a Uint8Array',
  );
  return (await loadCore('files')).readSudokus(bytes);
}

/**
 * @param {string} puzzle One sudoku, in any shape that `readSudokus` takes.
 * @returns {Promise<SudokuAnswer>}
 */
export async function solveSudoku(puzzle) {
  const solutions = (await sudokuCoreFor(puzzle)).solveSudoku(puzzle);
  const verdict = solutions.length > 1 ? 'ambiguous' : solutions.length ? 'unique' : 'impossible';
  return { verdict, solutions };
}

/**
 * @param {string} puzzle
 * @param {number} limit Counting stops here.
 * @returns {Promise<number>}
 */
export async function countSolutions(puzzle, limit = 1000) {
  demand(
    Number.isInteger(limit) && limit >= 0 && limit < 2 ** 32,
    'limit is a whole number below 2³²',
  );
  return (await sudokuCoreFor(puzzle)).countSolutions(puzzle, limit);
}

/**
 * @param {string} puzzle
 * @returns {Promise<SudokuRating | undefined>} Nothing unless it has exactly one solution.
 */
export async function rateSudoku(puzzle) {
  return (await sudokuCoreFor(puzzle)).gradePuzzle(puzzle);
}

/**
 * A symmetric puzzle with one solution. A level and a seed always give the same one.
 * @param {{ level?: Level, seed?: number }} options
 * @returns {Promise<string>}
 */
export async function generateSudoku(options = {}) {
  demand(isObject(options), "the options are an object, as in { level: 'hard', seed: 7 }");
  const { level = 'medium', seed = Math.floor(Math.random() * 2 ** 53) } = options;
  const core = await loadCore('sudoku');
  demand(core.levelNames().includes(level), `level is one of ${core.levelNames().join(', ')}`);
  demand(Number.isSafeInteger(seed) && seed >= 0, 'seed is a whole number from 0 to 2⁵³ − 1');
  return core.generateSudoku(level, seed);
}

/**
 * Rejects, with `line` and `column` on the error, if the text cannot be read.
 * @param {string} text In the language of `docs/logic.md`.
 * @returns {Promise<LogicAnswer>}
 */
export async function solveLogic(text) {
  demand(typeof text === 'string', 'a puzzle is a string');
  return (await loadCore('logic')).solveLogic(text);
}

/**
 * Races cases on the calling thread. It rejects with an error named `AnswersDiffer` if they disagree,
 * and with one named `RaceError` if the file is wrong or a case throws.
 * @template Input
 * @param {RaceFile<Input> | URL} file From a module's URL each case gets copies of its own, which is
 * the fairer race.
 * @param {RaceOptions} options
 * @returns {Promise<RaceReport>}
 */
export async function race(file, options = {}) {
  demand(
    file instanceof URL || isObject(file),
    'a race is an object with cases, or a module’s URL',
  );
  demand(isObject(options), 'the options are an object, as in { seconds: 30 }');
  const { MOST_SECONDS, raceHere } = await import('./race/here.js');
  const { seconds = 1 } = options;
  demand(
    typeof seconds === 'number' && seconds > 0 && seconds <= MOST_SECONDS,
    `seconds is a number above 0 and up to ${MOST_SECONDS}`,
  );
  return raceHere(await loadCore('timer'), file, options);
}
