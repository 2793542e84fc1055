import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { loadCore } from '../lib/core.js';
import { complainOf, note, Refusal, STATUS, tell, wholeNumber } from './status.js';

const { levelNames, PuzzleMaker, rateLines, solveLines } = await loadCore('sudoku');

/** By the core's verdict codes. */
const STATUSES = [STATUS.answered, STATUS.noSingleAnswer, STATUS.noSingleAnswer, STATUS.unreadable];

/** @param {Uint8Array | string} text */
async function print(text) {
  if (text.length > 0 && !process.stdout.write(text)) await once(process.stdout, 'drain');
}

/**
 * @param {string} file
 * @param {import('../pkg/files/core.js').PuzzleReader} reader
 */
async function* linesOf(file, reader) {
  for await (const bytes of file === '-' ? process.stdin : createReadStream(file)) {
    yield reader.push(bytes);
    // A terminal or a judge may hold the input open after its last line.
    if (file === '-' && reader.hasEnded()) break;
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
  const { PuzzleReader } = await loadCore('files');
  for (const file of files.length > 0 ? files : ['-']) {
    const name = file === '-' ? 'standard input' : file;
    const reader = new PuzzleReader(files.length > 1 ? name : '');
    try {
      for await (const lines of linesOf(file, reader)) {
        const { text, verdicts } = answer(lines);
        STATUSES.forEach((status, verdict) => {
          if (verdicts.includes(verdict)) note(status);
        });
        await print(text);
      }
      const skipped = reader.skipped();
      if (skipped) tell(`${name}: ${skipped}`);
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
