import { packHash } from '../packs/links.js';
import { copyButton } from '../ui/copy.js';
import { button, fill, h, setAttributes } from '../ui/dom.js';
import { fullLink, LONGEST_LINK } from '../ui/links.js';

const QUIET = { class: 'button quiet' };

/**
 * Where the game stands, and the ways to its other rounds.
 * @param {import('./game.js').Game} game
 * @param {{ onMove: (index: number) => void, onRestart: () => void }} actions
 */
export function stepsBar(game, { onMove, onRestart }) {
  const { pack, alone } = game;
  const total = pack.rounds.length;
  const element = h('nav', { class: 'steps', 'aria-label': 'Rounds' });
  // Made once, so that a quick second tap finds the same control.
  const markers = pack.rounds.map((_, index) =>
    button('', () => onMove(index), { 'aria-label': `Round ${index + 1}` }),
  );
  const link = () => fullLink(packHash(pack, game.at));
  const copy = copyButton('Copy link', link, QUIET.class);
  copy.hidden = link().length > LONGEST_LINK;

  function shortcut() {
    if (alone !== undefined) return h('a', { ...QUIET, href: packHash(pack) }, 'All rounds');
    if (game.reached === total) return button('Your score', () => onMove(total), QUIET);
    return game.answered.length > 0 && button('Start over', onRestart, QUIET);
  }

  function draw() {
    const { at, reached } = game;
    markers.forEach((marker, index) => {
      const isDone = game.answerTo(pack.rounds[index]) !== undefined;
      setAttributes(marker, {
        class: isDone ? 'step done' : 'step',
        'aria-current': index === at && 'step',
        disabled: !isDone && index !== reached,
      });
    });
    const place = at < total ? `Round ${at + 1} of ${total}` : 'All done';
    fill(
      element,
      h(
        'div',
        { class: 'card-head' },
        h('p', { class: 'eyebrow' }, h('span', { class: 'pack-name' }, `${pack.title} · `), place),
        at < total && h('div', { class: 'actions' }, copy, shortcut()),
      ),
      alone === undefined && h('div', { class: 'step-row' }, ...markers),
    );
  }

  return { element, draw };
}
