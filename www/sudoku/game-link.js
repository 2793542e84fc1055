// A link to a game as it stands: its puzzle's link, and the digits, marks and colours packed after it.

import { pack, unpack } from '../ui/packed.js';
import { linkTo } from './link.js';
import { newGame, withPlay } from './saved.js';

/** @import { GameRecord, Progress } from '../engine/sudoku/core.js' */

/** @param {GameRecord} game */
export async function linkToGame(game) {
  const progress = withPlay(game, (play) => play.progress());
  return `${linkTo(game.givens)}&game=${await pack(JSON.stringify(progress))}`;
}

/**
 * The packed part of a text's first link to this puzzle, if it has one.
 * @param {string} text
 * @param {string} givens
 */
export function packedGameIn(text, givens) {
  const link = text.split(/\s+/).find((word) => word.replaceAll('0', '.').includes(givens));
  return /[?&]game=([^&#]*)/.exec(link ?? '')?.[1];
}

/**
 * Throws a message for the player.
 * @param {string} packed
 * @param {string} givens
 * @returns {Promise<Progress>}
 */
export async function unpackGame(packed, givens) {
  const text = await unpack(packed, 'a game');
  try {
    const progress = JSON.parse(text);
    withPlay(newGame(givens), (play) => play.make({ adopt: { progress } }, false));
    return progress;
  } catch (cause) {
    throw new Error('What this link holds is not a game of sudoku.', { cause });
  }
}
