import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { loadCore } from '../lib/core.js';
import { complainOf, note, Refusal, STATUS, wholeNumber } from './status.js';

const { levelNames, PuzzleMaker, rateLines, solveLines } = await loadCore('sudoku');

/** By the core's verdict codes. */
const STATUSES = [STATUS.answered, STATUS.noSingleAnswer, STATUS.noSingleAnswer, STATUS.unreadable];

/** @param {Uint8Array | string} text */
async function print(text) {
  if (text.length > 0 && !process.stdout.write(text)) await once(process.stdout, 'drain');
}

/**
 * @param {string} file
 * @param {string} origin
 */
async function* linesOf(file, origin) {
  const { PuzzleReader } = await loadCore('files');
  const reader = new PuzzleReader(origin);
  for await (const bytes of file === '-' ? process.stdin : createReadStream(file)) {
    yield reader.push(bytes);
    if (reader.hasEnded()) break;
  }
  yield reader.finish();
}

/**
 * @param {string[]} files None means standard input.
 * @param {typeof solveLines} answer
 */
async function answerEach(files, answer) {
  if (files.length === 0 && process.stdin.isTTY) {
    console.error('Type or paste puzzles, then "end".');
  }
  for (const file of files.length > 0 ? files : ['-']) {
    const name = file === '-' ? 'standard input' : file;
    try {
      for await (const lines of linesOf(file, files.length > 1 ? name : '')) {
        const { text, verdicts } = answer(lines);
        STATUSES.forEach((status, verdict) => {
          if (verdicts.includes(verdict)) note(status);
        });
        await print(text);
      }
    } catch (error) {
      complainOf(name, /** @type {Error} */ (error));
    }
  }
}

/** @param {string[]} files */
export const solve = (files) => answerEach(files, solveLines);

/** @param {string[]} files */
export const rate = (files) => answerEach(files, rateLines);

/** @param {{ level?: string, count?: string, seed?: string }} options */
export async function generate({ level = 'medium', count = '1', seed = `${randomInt(2 ** 47)}` }) {
  const known = levelNames().find((name) => name === level.toLowerCase());
  if (!known) throw new Refusal(`--level takes ${levelNames().join(', ')}; not "${level}".`);
  const maker = new PuzzleMaker(known, wholeNumber('seed', seed));
  for (let left = wholeNumber('count', count); left > 0; left--) {
    await print(`${maker.take(1)}\n`);
    // A closed pipe is reported only between tasks.
    await new Promise(setImmediate);
  }
}
