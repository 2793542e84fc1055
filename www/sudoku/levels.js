// The four levels, each for a fresh puzzle or for today's.

import { capitalised } from '../../lib/words.js';
import { levelNames } from '../engine/sudoku/core.js';
import { button, h } from '../ui/dom.js';
import { dayName, today } from './daily.js';
import { stateOf } from './games.js';
import { savedGames } from './saved.js';

/** @import { Level } from '../engine/sudoku/core.js' */

/** @type {Record<Level, string>} */
const LEVEL_NOTES = {
  easy: 'Scan the boxes',
  medium: 'Scan lines and cells',
  hard: 'Marks, pairs, wings',
  diabolical: 'Chains and worse',
};

/** @param {(level: Level, day: number | undefined) => void} onChoose */
export function levelChoice(onChoose) {
  /** @type {number | undefined} */
  let day;
  const fresh = button('A fresh one', () => draw(false));
  const daily = button('Puzzle of the day', () => draw(true));
  const levels = levelNames().map((level) => {
    const note = h('span', { class: 'small' });
    const face = h('span', {}, capitalised(level), ' ', note);
    return { level, note, element: button(face, () => onChoose(level, day)) };
  });

  function draw(isDaily = day !== undefined) {
    day = isDaily ? today() : undefined;
    fresh.setAttribute('aria-pressed', String(!isDaily));
    daily.setAttribute('aria-pressed', String(isDaily));
    const todays = isDaily ? savedGames().filter((game) => game.day === day) : [];
    for (const { level, note } of levels) {
      const game = todays.find((game) => game.level === level);
      note.textContent = day
        ? `${dayName(day)}, ${game ? stateOf(game) : 'not begun'}`
        : LEVEL_NOTES[level];
    }
  }

  const element = h(
    'div',
    { class: 'stack' },
    h('div', { class: 'modes', role: 'group', 'aria-label': 'Which puzzle' }, fresh, daily),
    h('div', { class: 'levels' }, ...levels.map(({ element }) => element)),
  );
  return { element, draw };
}
