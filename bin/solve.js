import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { loadCore } from './core.js';
import { complainOf, note, STATUS } from './status.js';

const { PuzzleReader, solveListing } = await loadCore('sudoku');

/** By the core's verdict codes. */
const STATUSES = [STATUS.answered, STATUS.noSingleAnswer, STATUS.noSingleAnswer, STATUS.unreadable];

/** @param {Uint8Array} listing */
async function answer(listing) {
  const { text, verdicts } = solveListing(listing);
  STATUSES.forEach((status, verdict) => {
    if (verdicts.includes(verdict)) note(status);
  });
  if (text.length > 0 && !process.stdout.write(text)) await once(process.stdout, 'drain');
}

/**
 * @param {string} file
 * @param {string} origin
 */
async function solveFile(file, origin) {
  const reader = new PuzzleReader(origin);
  for await (const bytes of file === '-' ? process.stdin : createReadStream(file)) {
    await answer(reader.push(bytes));
    if (reader.hasEnded()) break;
  }
  await answer(reader.finish());
}

/** @param {string[]} files None means standard input. */
export async function solve(files) {
  if (files.length === 0 && process.stdin.isTTY) {
    console.error('Type or paste puzzles, then "end".');
  }
  for (const file of files.length > 0 ? files : ['-']) {
    const name = file === '-' ? 'standard input' : file;
    await solveFile(file, files.length > 1 ? name : '').catch((error) => complainOf(name, error));
  }
}
