import { counted } from '../../lib/words.js';
import { button, h, prose } from '../ui/dom.js';
import { offerChips } from './offers.js';
import { typableSquare } from './square.js';
import './opening.css';

/** @import { Pack } from '../engine/packs/pack.js' */

/**
 * @param {Pack} pack
 * @param {() => void} onStart
 */
export function frontOpening(pack, onStart) {
  return h(
    'section',
    { class: 'opening' },
    h(
      'div',
      { class: 'pitch' },
      h('h1', {}, 'Can you tell which code is faster?'),
      h(
        'p',
        {},
        'A magic square holds 1 to 9 once each, and every row, column and diagonal adds up to 15. ',
        h('strong', {}, 'Only 8 of the 387,420,489 ways to fill it are magic.'),
      ),
      h(
        'p',
        {},
        'Each round shows two ways to check a square. You guess which is faster, and then both are timed on this very device.',
      ),
      button('Start the quiz', onStart, { class: 'button primary' }),
      offerChips(pack, 'Or another:'),
    ),
    typableSquare(),
  );
}

/** @param {Pack} pack */
export function packOpening(pack) {
  const rounds = counted(pack.rounds.length, 'round');
  return h(
    'section',
    { class: 'pitch short' },
    h('h1', {}, pack.title),
    h(
      'p',
      {},
      ...prose(`${pack.blurb} ${rounds}: guess which code is faster, then see both timed here.`),
    ),
    !pack.packed && offerChips(pack, 'Or another:'),
  );
}

/** @param {Pack} pack */
export function foreignMark({ packed }) {
  return h(
    'p',
    { class: 'foreign small' },
    h('strong', {}, 'Someone else’s quiz. '),
    'Its words and code are not Ninefold’s. The code runs only when you press Reveal, and cannot reach the network or your data. ',
    h('a', { href: `#/author?pack=${packed}` }, 'Edit a copy'),
  );
}
