import { sidesOf } from '../../lib/race/sides.js';
import { base64urlOf } from '../ui/packed.js';
import { packDrafts } from './drafts.js';
import { checkSize, MOST, readPack, TOO_LARGE, writePack } from './written.js';

/** @import { Written, WrittenRound } from './written.js' */

/**
 * Throws a message for the user if the race cannot be a round.
 * @param {string} title
 * @param {string} source
 * @param {Map<string, ArrayBuffer>} wasm Those that the race names go with it.
 * @returns {WrittenRound}
 */
export function roundOfRace(title, source, wasm = new Map()) {
  const { sizes } = sidesOf(source);
  const named = [...wasm].filter(([name]) => source.includes(name.replace(/\.wasm$/i, '')));
  if (named.some(([, bytes]) => bytes.byteLength > MOST.bytes)) throw new Error(TOO_LARGE);
  const files = named.map(([name, bytes]) => [name, base64urlOf(bytes)]);
  return {
    title: title.slice(0, MOST.title),
    question: '',
    explanation: '',
    source,
    size: Array.isArray(sizes) ? sizes[0] : undefined,
    files: files.length > 0 ? Object.fromEntries(files) : undefined,
  };
}

/**
 * Throws a message for the user if the pack has no room for it.
 * @param {Written} written
 * @param {WrittenRound} round
 */
export function withRound(written, round) {
  if (written.rounds.length >= MOST.rounds) {
    throw new Error(`A pack can have ${MOST.rounds} rounds at most.`);
  }
  const longer = { ...written, rounds: [...written.rounds, round] };
  checkSize(writePack(longer));
  return longer;
}

/**
 * Adds a round to a draft, or starts one with it. Returns the draft's id.
 * @param {WrittenRound} round
 * @param {string} [draftId]
 */
export function addRound(round, draftId) {
  const draft = packDrafts.find(draftId);
  const written = withRound(
    draft ? readPack(draft.text) : { title: round.title, rounds: [] },
    round,
  );
  if (!draft) return packDrafts.add(written.title, writePack(written));
  packDrafts.amend(draft.id, { text: writePack(written), edited: Date.now() });
  return draft.id;
}
