import { fill, h } from '../ui/dom.js';
import './print.css';

/** The puzzle alone. It takes the place of the page on paper, and is hidden otherwise. */
export function printSheet() {
  const element = h('div', { class: 'print-sheet' });
  return {
    element,
    /**
     * @param {string} puzzle
     * @param {string} title
     */
    draw(puzzle, title) {
      const rows = (puzzle.match(/.{9}/g) ?? []).map((row) =>
        h('tr', {}, ...Array.from(row, (digit) => h('td', {}, digit.replace('.', '')))),
      );
      fill(element, h('p', {}, h('strong', {}, 'Ninefold'), title), h('table', {}, ...rows));
    },
  };
}
