import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { loadCore } from '../lib/core.js';
import { complainOf, note, Refusal, STATUS, wholeNumber } from './status.js';

const { PuzzleMaker, PuzzleReader, rateListing, solveListing } = await loadCore('sudoku');

/** By the core's verdict codes. */
const STATUSES = [STATUS.answered, STATUS.noSingleAnswer, STATUS.noSingleAnswer, STATUS.unreadable];
const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard', 'diabolical']);

/** @param {Uint8Array | string} text */
async function print(text) {
  if (text.length > 0 && !process.stdout.write(text)) await once(process.stdout, 'drain');
}

/**
 * @param {string} file
 * @param {string} origin
 */
async function* listingsOf(file, origin) {
  const reader = new PuzzleReader(origin);
  for await (const bytes of file === '-' ? process.stdin : createReadStream(file)) {
    yield reader.push(bytes);
    if (reader.hasEnded()) break;
  }
  yield reader.finish();
}

/**
 * @param {string[]} files None means standard input.
 * @param {typeof solveListing} answer
 */
async function answerEach(files, answer) {
  if (files.length === 0 && process.stdin.isTTY) {
    console.error('Type or paste puzzles, then "end".');
  }
  for (const file of files.length > 0 ? files : ['-']) {
    const name = file === '-' ? 'standard input' : file;
    try {
      for await (const listing of listingsOf(file, files.length > 1 ? name : '')) {
        const { text, verdicts } = answer(listing);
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
export const solve = (files) => answerEach(files, solveListing);

/** @param {string[]} files */
export const rate = (files) => answerEach(files, rateListing);

/** @param {{ level?: string, count?: string, seed?: string }} options */
export async function generate({ level = 'medium', count = '1', seed = `${randomInt(2 ** 47)}` }) {
  const known = LEVELS.find((name) => name === level.toLowerCase());
  if (!known) throw new Refusal(`--level takes ${LEVELS.join(', ')}; not "${level}".`);
  const maker = new PuzzleMaker(known, wholeNumber('seed', seed));
  for (let left = wholeNumber('count', count); left > 0; left--) {
    await print(`${maker.take(1)}\n`);
    // A closed pipe is reported only between tasks.
    await new Promise(setImmediate);
  }
}
