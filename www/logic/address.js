import { thousands } from '../../lib/words.js';
import { mostCharacters, mostLines } from '../engine/logic/core.js';
import { fullLink, hashQuery } from '../ui/links.js';
import { pack, unpack } from '../ui/packed.js';
import { GALLERY } from './gallery.js';
import { gistOf } from './marks.js';
import { STARTERS } from './starters.js';
import { logicDrafts, titleIn } from './state.js';

/**
 * What an address opens.
 * @typedef {object} Opened
 * @property {string} title
 * @property {string} story
 * @property {string} text
 * @property {string} kind Shown above the title.
 * @property {boolean} isRiddle Whether the answer waits for a guess.
 * @property {string} [draftId]
 * @property {string} [galleryId]
 */

export const DRAFT = {
  kind: 'Your draft',
  story: 'Solved as you type, and saved in this browser.',
  isRiddle: false,
};

/**
 * @param {'puzzle' | 'starter' | 'draft' | 'p'} key
 * @param {string} value
 */
export function addressOf(key, value) {
  return `#/logic?${new URLSearchParams({ [key]: value })}`;
}

/**
 * A gallery puzzle that is unchanged goes by its name, and so keeps its title and story.
 * @param {string} text
 */
export async function linkTo(text) {
  const gist = gistOf(text);
  const known = GALLERY.flatMap(({ puzzles }) => puzzles).find((it) => gistOf(it.text) === gist);
  return fullLink(known ? addressOf('puzzle', known.id) : addressOf('p', await pack(text)));
}

/**
 * Throws a message for the user if the address leads nowhere.
 * @returns {Promise<Opened>}
 */
export async function openAddress() {
  const query = hashQuery();
  const packed = query.get('p');
  if (packed !== null) {
    const text = await unpack(packed, 'a puzzle');
    // Before the editor has to lay it out.
    if (text.split('\n').length > 2 * mostLines() || text.length > 2 * mostCharacters()) {
      const most = `${thousands(mostLines())} lines and ${thousands(mostCharacters())} characters`;
      throw new Error(`This link holds more text than a puzzle can have, which is ${most}.`);
    }
    const title = titleIn(text) ?? 'A puzzle for you';
    const story = 'Read the clues, make a guess, and then see the reasoning.';
    return { kind: 'From a link', title, story, text, isRiddle: true };
  }
  if (query.has('draft')) {
    const draft = logicDrafts.find(query.get('draft'));
    if (!draft) {
      throw new Error('That draft is not in this browser. To share a puzzle, use “Copy link”.');
    }
    const { id, title, text } = draft;
    return { ...DRAFT, title, text, draftId: id };
  }
  const starter = STARTERS.find(({ id }) => id === query.get('starter'));
  if (starter) return { ...starter, kind: 'Starter', isRiddle: false };
  const wanted = query.get('puzzle') ?? query.get('starter') ?? 'athletes';
  for (const { shelf, puzzles } of GALLERY) {
    const puzzle = puzzles.find(({ id }) => id === wanted);
    if (puzzle) return { ...puzzle, galleryId: puzzle.id, kind: shelf, isRiddle: true };
  }
  throw new Error('There is no such puzzle. Here are the others.');
}
