import { MOST_CHARACTERS } from '../../../lib/race/source.js';
import { counted } from '../../../lib/words.js';
import { fullLink } from '../../ui/links.js';
import { pack, unpack } from '../../ui/packed.js';
import { raceDrafts } from '../state.js';
import { EXAMPLES } from './examples.js';

/**
 * What the editor holds. `key` is the query of its address.
 * @typedef {{ key: string, title: string, text: string, draftId?: string, isLinked?: boolean }} Opened
 */

/** @param {string} text */
export async function linkTo(text) {
  return fullLink(`#/lab?race=${await pack(text)}`);
}

/** The last draft, or for a new visitor the first example. */
export function usualKey() {
  const [draft] = raceDrafts.all();
  return draft ? `draft=${draft.id}` : `example=${EXAMPLES[0]?.id}`;
}

/**
 * Throws a message for the user if the query leads nowhere.
 * @param {string} key
 * @returns {Promise<Opened>}
 */
export async function openKey(key) {
  const query = new URLSearchParams(key);
  const packed = query.get('race');
  if (packed !== null) {
    const text = await unpack(packed, 'a race');
    if (text.length > MOST_CHARACTERS) {
      throw new Error(
        `This link holds more than the ${counted(MOST_CHARACTERS, 'character')} that a race can have.`,
      );
    }
    return { key, title: 'From a link', text, isLinked: true };
  }
  if (query.has('draft')) {
    const draft = raceDrafts.find(query.get('draft'));
    if (draft) return { key, title: draft.title, text: draft.text, draftId: draft.id };
    throw new Error('That draft is not in this browser. To share a race, use “Copy link”.');
  }
  const example = EXAMPLES.find(({ id }) => id === query.get('example'));
  if (example) return { key, title: example.title, text: example.text };
  throw new Error('There is no such example.');
}
