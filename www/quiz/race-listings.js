// What a pack of race files needs beyond the others. It is downloaded when one is opened.

import { sidesOf } from '../../lib/race/sides.js';
import { cardsOf, coloured } from '../racing/colouring.js';

/** @param {import('../engine/packs/pack.js').Pack} pack */
export function addListings({ rounds }) {
  for (const round of rounds) {
    const { source = '' } = round;
    // Each when it is shown, since a pack from a link can be large.
    Object.defineProperties(round, {
      cards: { get: () => cardsOf(sidesOf(source), 'javascript') },
      wholeFile: { get: () => coloured(source, 'javascript') },
    });
  }
}
