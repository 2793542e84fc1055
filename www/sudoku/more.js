// What a newcomer does not need at first.

import { copyButton } from '../ui/copy.js';
import { button, h } from '../ui/dom.js';
import { KEY_HELP } from './keys.js';
import { linkTo } from './link.js';

/** @type {[keyof import('./saved.js').Settings, string][]} */
const SETTINGS = [
  ['mistakes', 'Show mistakes as I go'],
  ['tidy', 'Tidy marks when I place a digit'],
  ['timer', 'Show the timer'],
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
 * @param {Record<string, () => void>} actions By the label of each one's button.
 * @param {() => void} onSetting
 */
export function moreDrawers(session, selection, actions, onSetting) {
  const settings = SETTINGS.map(([name, label]) => ({
    name,
    ...checkbox(label, session.settings[name], (checked) => {
      session.configure({ [name]: checked });
      onSetting();
    }),
  }));
  const keys = KEY_HELP.flatMap(([key, meaning]) => [
    h('dt', {}, h('kbd', {}, key)),
    h('dd', {}, meaning),
  ]);
  const element = h(
    'div',
    { class: 'drawers' },
    drawer(
      'More tools',
      h(
        'div',
        { class: 'tool-list' },
        ...Object.entries(actions).map(([label, run]) => button(label, run)),
        copyButton('Copy a link', () => linkTo(session.puzzle)),
        button('Print', () => print()),
      ),
      h('a', { class: 'button quiet', href: '#/batch' }, 'Solve many at once'),
    ),
    drawer(
      'Settings',
      ...settings.map((setting) => setting.element),
      checkbox('Each tap adds a cell to the selection', false, (checked) => {
        selection.tapsAdd = checked;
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
        'Corner marks are free notes. Centre marks list all that a cell could still be, and hints build on them.',
      ),
      h('dl', { class: 'keys' }, ...keys),
    ),
  );
  const showSettings = () => {
    for (const { name, box } of settings) box.checked = session.settings[name];
  };
  return { element, showSettings };
}
