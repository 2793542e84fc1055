import { linkToResult, MOST_LABEL, MOST_NAME } from '../packs/result.js';
import { nameFor } from '../storage/name-for.js';
import { browserName } from '../ui/browser-name.js';
import { copyButton } from '../ui/copy.js';
import { h } from '../ui/dom.js';
import { callOf } from './game.js';

/** It lasts for the visit, so that each round of a lecture does not ask again. */
let name = '';

/**
 * @param {import('./game.js').Game} game
 * @returns {Omit<import('../packs/result.js').Result, 'name'>}
 */
function resultOf({ pack, answered }) {
  const timed = answered.find(({ answer }) => answer.measured)?.answer.measured?.comparison;
  return {
    // No two races give the same figures to the last digit.
    play: nameFor(timed ? `${timed.ratio} ${timed.leftNs}` : String(Math.random())),
    pack: pack.id,
    title: pack.title,
    browser: browserName().slice(0, MOST_LABEL),
    rounds: answered.map(({ round: { id, title }, index, answer }) => ({
      id,
      number: index + 1,
      title,
      ...callOf(answer),
    })),
  };
}

/**
 * A link that carries the game's answers, for whoever gathers a class's.
 * @param {import('./game.js').Game} game
 */
export function resultSharing(game) {
  const result = resultOf(game);
  const field = h('input', {
    type: 'text',
    maxlength: MOST_NAME,
    autocomplete: 'name',
    value: name,
  });
  // Packing takes a moment, and Safari lets a page copy only at once after a press.
  let link = '';
  async function repack() {
    name = field.value;
    const typed = name;
    const made = await linkToResult({ ...result, name: typed.trim() });
    if (typed === name) link = made;
  }
  field.addEventListener('input', repack);
  repack();
  return h(
    'section',
    { class: 'result-sharing card stack' },
    h('h2', { class: 'eyebrow' }, 'Playing in a class?'),
    h(
      'p',
      { class: 'small' },
      'A result link holds your guesses, what this device measured, and your browser’s name. Whoever has many can ',
      h('a', { href: '#/class' }, 'draw them together'),
      '.',
    ),
    h(
      'div',
      { class: 'fields' },
      h(
        'label',
        { class: 'field' },
        h('span', { class: 'small' }, 'Your name, if you like'),
        field,
      ),
      copyButton('Copy result link', () => link),
    ),
  );
}
