import { counted } from '../../lib/words.js';
import { failToDownload } from '../engine/compile.js';
import { COVERS, loadPack } from '../engine/packs/catalog.js';
import { messageOf } from '../ui/messages.js';

/** @import { Pack } from '../engine/packs/pack.js' */

export const FRONT_PACK = 'magic';

/**
 * What an address asks for. `alone` is the index of a round that is played by itself.
 * @typedef {{ pack: Pack, alone?: number } | { problem: string }} Opened
 */

/** @param {string} packed */
async function sharedPack(packed) {
  const { packInLink } = await import('../packs/written.js').catch(failToDownload);
  return packInLink(packed).catch((error) => messageOf(error));
}

/**
 * Throws only if a download fails.
 * @returns {Promise<Opened>}
 */
export async function openAddress() {
  const [path = '', query] = location.hash.split('?');
  const [, view, named, number, ...rest] = path.replace(/\/$/, '').split('/');
  const id = view === 'bonus' ? 'solvers' : (named ?? FRONT_PACK);
  if (rest.length > 0 || !(id === 'shared' || COVERS.some((cover) => cover.id === id))) {
    return { problem: `There is no pack named “${[id, ...rest].join('/').slice(0, 40)}”.` };
  }
  const pack = await (id === 'shared'
    ? sharedPack(new URLSearchParams(query).get('pack') ?? '')
    : loadPack(id));
  if (typeof pack === 'string') return { problem: pack };
  if (pack.runs === 'races') {
    const { addListings } = await import('./race-listings.js').catch(failToDownload);
    addListings(pack);
  }
  if (number === undefined) return { pack };
  const alone = /^\d+$/.test(number) ? Number(number) - 1 : -1;
  if (pack.rounds[alone]) return { pack, alone };
  const has = counted(pack.rounds.length, 'round');
  return { problem: `“${pack.title}” has ${has}, and no round ${number.slice(0, 20)}.` };
}
