// What a text, a file or the page's address holds.

import { readPasted } from '../engine/sudoku/core.js';
import { packedGameIn } from './game-link.js';

/**
 * @typedef {import('../engine/sudoku/core.js').Pasted & { packedGame: string | undefined }} Found
 */

export const MAX_CHARACTERS = 100_000;

/**
 * Throws a message for the player.
 * @param {string} text
 * @returns {Found}
 */
export function findIn(text) {
  if (text.length > MAX_CHARACTERS) throw new Error('this much text belongs in batch solving');
  const pasted = readPasted(text);
  return { ...pasted, packedGame: packedGameIn(text, pasted.first) };
}

/**
 * Other sites' packed puzzles are known by the name that they have in a link.
 * @param {string} value The puzzle in the page's address.
 */
export function asLinked(value) {
  const name = /[?&]s=/.test(location.href) ? 's' : 'bd';
  return /^[0-9a-z]+$/i.test(value) ? `?${name}=${value}` : value;
}

/**
 * Throws a message for the player.
 * @param {File[]} files
 * @param {AbortSignal} signal
 */
export async function textOfOne([file, ...others], signal) {
  if (!file || others.length > 0) throw new Error('the board takes one file at a time');
  // Enough to tell its kind, and whether it is too long.
  const start = file.slice(0, 8 * MAX_CHARACTERS);
  const { textOfFile } = await import('../engine/files/core.js');
  return textOfFile(start, 'a sudoku in text', signal);
}
