// One person's guesses and measurements, as a link carries them. `docs/quiz.md` describes it.

import { fullLink } from '../ui/links.js';
import { pack, unpack } from '../ui/packed.js';
import { fieldsOf, textOf } from './checking.js';

/** @import { Call, Reading } from '../engine/quiz/core.js' */

export const MOST_NAME = 60;
export const MOST_LABEL = 80;
const MOST_ROUNDS = 200;

/**
 * @typedef {Call & { id: string, number: number, title: string }} ResultRound
 * @typedef {object} Result
 * @property {string} play The same in every link to one game.
 * @property {string} pack
 * @property {string} title The pack's.
 * @property {string} name
 * @property {string} browser
 * @property {ResultRound[]} rounds
 */

/** @param {Result} result */
export async function linkToResult(result) {
  const shorter = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === 'number' ? Number(value.toPrecision(5)) : value;
  return fullLink(`#/class?r=${await pack(JSON.stringify(result, shorter))}`);
}

/** @param {unknown} value */
const isRatio = (value) => typeof value === 'number' && value > 1e-12 && value < 1e12;

/**
 * @param {unknown} value
 * @param {string} place
 * @returns {Reading}
 */
function readingIn(value, place) {
  const { verdict, ratio, low, high } = fieldsOf(value, ['verdict', 'ratio', 'low', 'high'], place);
  const isBorneOut =
    (verdict === 'left' && low > 1) ||
    (verdict === 'right' && high < 1) ||
    (verdict === 'same' && ratio > 0.9 && ratio < 1.1) ||
    verdict === 'unsure';
  if (![ratio, low, high].every(isRatio) || low > ratio || ratio > high || !isBorneOut) {
    throw new Error(`${place} has figures that no race gives.`);
  }
  return { verdict, ratio, low, high };
}

/**
 * @param {unknown} value
 * @param {number} at
 * @returns {ResultRound}
 */
function roundIn(value, at) {
  const place = `Answer ${at + 1} in this result`;
  const round = fieldsOf(value, ['id', 'number', 'title', 'guess', 'reading'], place);
  if (!isRatio(round.guess) || !Number.isInteger(round.number) || round.number < 1) {
    throw new Error(`${place} has no guess, or no round.`);
  }
  return {
    id: textOf(round.id, MOST_LABEL, 'A round’s id'),
    number: round.number,
    title: textOf(round.title, MOST_LABEL, 'A round’s title'),
    guess: round.guess,
    reading: round.reading === undefined ? undefined : readingIn(round.reading, place),
  };
}

/**
 * Throws a message for the user.
 * @param {unknown} value
 * @returns {Result}
 */
export function readResult(value) {
  const known = ['play', 'pack', 'title', 'name', 'browser', 'rounds'];
  const { rounds, ...result } = fieldsOf(value, known, 'This result');
  if (!Array.isArray(rounds) || rounds.length === 0 || rounds.length > MOST_ROUNDS) {
    throw new Error(`A result has 1 to ${MOST_ROUNDS} answers, and this one does not.`);
  }
  const read = rounds.map(roundIn);
  if (new Set(read.map(({ id }) => id)).size < read.length) {
    throw new Error('This result answers a round twice.');
  }
  return {
    play: textOf(result.play, MOST_LABEL, 'This result’s id'),
    pack: textOf(result.pack, MOST_LABEL, 'The pack’s id'),
    title: textOf(result.title, MOST_LABEL, 'The pack’s title'),
    name: textOf(result.name, MOST_NAME, 'The name'),
    browser: textOf(result.browser, MOST_LABEL, 'The browser'),
    rounds: read,
  };
}

/** @param {string} packed */
export async function resultInLink(packed) {
  const text = await unpack(packed, 'a result');
  let parsed;
  try {
    parsed = JSON.parse(text);
  } catch (cause) {
    throw new Error('This link holds something else than a result.', { cause });
  }
  return readResult(parsed);
}
