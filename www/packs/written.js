// A pack that someone wrote, as it travels in a link or a file. `docs/quiz.md` describes it.

import { sidesOf } from '../../lib/race/sides.js';
import { MOST_CHARACTERS } from '../../lib/race/source.js';
import { listed, thousands } from '../../lib/words.js';
import { nameFor } from '../storage/name-for.js';
import { messageOf } from '../ui/messages.js';
import { unpack } from '../ui/packed.js';
import { fieldsOf, textOf } from './checking.js';

const KIND = 'ninefold pack';
const VERSION = 1;

export const MOST = { rounds: 50, title: 80, question: 600, explanation: 3000, bytes: 400_000 };
export const TOO_LARGE = `A pack can be ${MOST.bytes / 1000} KB at most, and this one is larger.`;

/**
 * @typedef {object} WrittenRound
 * @property {string} title
 * @property {string} question
 * @property {string} explanation
 * @property {string} source
 * @property {number | undefined} [size]
 * @property {Record<string, string> | undefined} [files]
 * @typedef {{ title: string, rounds: WrittenRound[] }} Written
 */

/** @param {Written} written */
export function writePack({ title, rounds }) {
  return JSON.stringify({ kind: KIND, version: VERSION, title, rounds }, undefined, 1);
}

/** @param {string} text */
export function checkSize(text) {
  if (new Blob([text]).size > MOST.bytes) throw new Error(TOO_LARGE);
}

/**
 * @param {unknown} value
 * @param {number} at
 * @returns {WrittenRound}
 */
function roundIn(value, at) {
  const known = ['title', 'question', 'explanation', 'source', 'size', 'files'];
  const { size, files, ...round } = fieldsOf(value, known, `Round ${at + 1}`);
  if (size !== undefined && !(Number.isFinite(size) && size >= 0)) {
    throw new Error(`The size of round ${at + 1} is not a number from 0 up.`);
  }
  if (files !== undefined) {
    fieldsOf(files, Object.keys(files ?? {}), `The list of files in round ${at + 1}`);
    const isBase64 = (/** @type {unknown} */ data) =>
      typeof data === 'string' && !/[^\w-]/.test(data) && data.length % 4 !== 1;
    if (!Object.values(files).every(isBase64)) {
      throw new Error(`A file in round ${at + 1} is damaged.`);
    }
  }
  const place = (/** @type {string} */ part) => `The ${part} of round ${at + 1}`;
  // Lengths are checked when it is played, so that a draft that is too long still opens.
  return {
    title: textOf(round.title, Infinity, place('title')),
    question: textOf(round.question ?? '', Infinity, place('question')),
    explanation: textOf(round.explanation ?? '', Infinity, place('explanation')),
    source: textOf(round.source, Infinity, place('source')),
    size,
    files,
  };
}

/** @param {string} text */
function parse(text) {
  if (text.trim() === '') throw new Error('There is nothing in it.');
  try {
    return JSON.parse(text);
  } catch (cause) {
    if (!text.includes(KIND)) return undefined;
    throw new Error(`This pack is damaged or cut short: ${messageOf(cause)}.`, { cause });
  }
}

/**
 * Enough to edit it. Throws a message for the user.
 * @param {string} text
 * @returns {Written}
 */
export function readPack(text) {
  const parsed = parse(text);
  if (parsed?.kind !== KIND) throw new Error('This is not a Ninefold pack.');
  if (parsed.version > VERSION) {
    throw new Error('This pack was made by a newer Ninefold. Reload the page to get it.');
  }
  const pack = fieldsOf(parsed, ['kind', 'version', 'title', 'rounds'], 'This pack');
  if (pack.version !== VERSION) throw new Error('This pack is damaged: it has no version.');
  if (!Array.isArray(pack.rounds))
    throw new Error('This pack is damaged: it has no list of rounds.');
  if (pack.rounds.length > MOST.rounds) {
    const count = thousands(pack.rounds.length);
    throw new Error(`A pack can have ${MOST.rounds} rounds at most, and this one has ${count}.`);
  }
  return {
    title: textOf(pack.title, Infinity, 'The pack’s title'),
    rounds: pack.rounds.map(roundIn),
  };
}

/**
 * Why a round cannot be played, if it cannot.
 * @param {WrittenRound} round
 */
export function faultOf({ title, question, explanation, source, size }) {
  try {
    textOf(title, MOST.title, 'Its title');
    textOf(question, MOST.question, 'Its question');
    textOf(explanation, MOST.explanation, 'Its explanation');
    textOf(source, MOST_CHARACTERS, 'Its code');
    const { sizes } = sidesOf(source);
    if (sizes === undefined && size !== undefined) return 'It names a size, but its race has none.';
    if (
      Array.isArray(sizes) &&
      !sizes.includes(size ?? (sizes.length > 1 ? -1 : (sizes[0] ?? 0)))
    ) {
      return `Its size must be one of its race’s, which are ${listed(sizes.map(String))}.`;
    }
  } catch (error) {
    return messageOf(error);
  }
  return title.trim() === '' ? 'It needs a title.' : undefined;
}

/**
 * Throws a message for the user unless every round can be played.
 * @param {Written} written
 */
export function checkPlayable({ title, rounds }) {
  if (title.trim() === '') throw new Error('The pack needs a title.');
  textOf(title, MOST.title, 'The pack’s title');
  if (rounds.length === 0) throw new Error('The pack has no rounds.');
  for (const [at, round] of rounds.entries()) {
    const fault = faultOf(round);
    if (fault) throw new Error(`Round ${at + 1}: ${fault}`);
  }
}

/**
 * The text of the pack in a link.
 * @param {string} packed
 */
export async function textInLink(packed) {
  const text = await unpack(packed, 'a pack');
  checkSize(text);
  return text;
}

/**
 * @param {string} packed
 * @returns {Promise<import('../engine/packs/pack.js').Pack>}
 */
export async function packInLink(packed) {
  const written = readPack(await textInLink(packed));
  checkPlayable(written);
  return {
    // An edited pack is another pack, so that no answer is kept beside code that it was not for.
    id: `shared-${nameFor(writePack(written))}`,
    title: written.title,
    blurb: '',
    place: 0,
    runs: 'races',
    packed: /^[\w.-]*[\w-]/.exec(packed)?.[0],
    rounds: written.rounds.map(({ explanation, ...round }, at) => ({
      ...round,
      id: String(at + 1),
      why: explanation,
    })),
  };
}
