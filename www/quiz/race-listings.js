// What a pack of race files needs beyond the others. It is downloaded when one is opened.

import { sidesOf } from '../../lib/race/sides.js';
import '../racing/javascript.js';

/** @param {import('../engine/packs/pack.js').Pack} pack */
export function addListings({ rounds }) {
  for (const round of rounds) round.listings = sidesOf(round.source ?? '');
}
