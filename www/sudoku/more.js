// What a newcomer does not need at first.

import { copyButton } from '../ui/copy.js';
import { button, h } from '../ui/dom.js';
import { linkToGame } from './game-link.js';
import { KEY_HELP } from './keys.js';
import { linkTo } from './link.js';

/** @type {[keyof import('./saved.js').Settings, string][]} */
const SETTINGS = [
  ['mistakes', 'Show mistakes as I go'],
  ['tidy', 'Tidy marks when I place a digit'],
  ['places', 'Draw centre marks in their 3 × 3 places'],
  ['timer', 'Show the timer'],
];

/** @type {[string, import('./commands.js').Command][]} */
const ACTIONS = [
  ['Back to my first mistake', { kind: 'rewind' }],
  ['Start again', { kind: 'restart' }],
  ['Walk me through it', { kind: 'walkThrough' }],
  ['Watch the search', { kind: 'watch' }],
  ['Edit the givens', { kind: 'editGivens' }],
];

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
function checkbox(label, checked, onChange) {
  const box = h('input', { type: 'checkbox', checked });
  box.addEventListener('change', () => onChange(box.checked));
  return { box, element: h('label', { class: 'setting' }, box, label) };
}

/**
 * @param {string} summary
 * @param {HTMLElement[]} contents
 */
function drawer(summary, ...contents) {
  return h('details', {}, h('summary', {}, summary), h('div', { class: 'stack' }, ...contents));
}

/**
 * @param {import('./state.js').Session} session
 * @param {import('./selection.js').Selection} selection
 * @param {import('./commands.js').Perform} perform
 * @param {HTMLDialogElement} printing
 */
export function moreDrawers(session, selection, perform, printing) {
  const settings = SETTINGS.map(([name, label]) => ({
    name,
    ...checkbox(label, session.settings[name], (checked) =>
      perform({ kind: 'configure', changes: { [name]: checked } }),
    ),
  }));
  const keys = KEY_HELP.flatMap(([key, meaning]) => [
    h('dt', {}, h('kbd', {}, key)),
    h('dd', {}, meaning),
  ]);
  let gameLink = '';
  const gameCopy = copyButton('Copy a link to my game', () => gameLink);
  const tools = drawer(
    'More tools',
    h(
      'div',
      { class: 'tool-list' },
      ...ACTIONS.map(([label, command]) => button(label, () => perform(command))),
      button('Print', () => printing.showModal()),
      copyButton('Copy a link to the puzzle', () => linkTo(session.puzzle)),
      gameCopy,
    ),
    h('a', { class: 'button quiet', href: '#/batch' }, 'Solve many at once'),
  );

  /** Packing takes a moment, and Safari lets a page copy only at once after a press. */
  async function packGame() {
    const { game } = session;
    gameCopy.hidden = session.isCopyingIn;
    gameCopy.firstElementChild?.setAttribute('aria-disabled', 'true');
    const link = tools.open && (await linkToGame(game));
    if (!link || game.givens !== session.givens) return;
    gameLink = link;
    gameCopy.firstElementChild?.removeAttribute('aria-disabled');
  }
  tools.addEventListener('toggle', packGame);

  const element = h(
    'div',
    { class: 'drawers' },
    tools,
    drawer(
      'Settings',
      ...settings.map((setting) => setting.element),
      checkbox('Each tap adds a cell to the selection', false, (checked) => {
        selection.tapsAdd = () => checked && !session.settings.digitFirst;
      }).element,
    ),
    drawer(
      'How to play, and keys',
      h(
        'p',
        {},
        'Fill the grid so that each row, column and 3×3 box holds 1 to 9. Drag to select several cells.',
      ),
      h(
        'p',
        {},
        'Corner marks and colours are free notes. Centre marks list all that a cell could still be, and hints build on them.',
      ),
      h(
        'p',
        {},
        'With “Digit first”, choose a digit and tap each cell that it goes in. A second tap takes it out again.',
      ),
      h('dl', { class: 'keys' }, ...keys),
    ),
  );
  function draw() {
    for (const { name, box } of settings) box.checked = session.settings[name];
    packGame();
  }
  return { element, draw };
}
