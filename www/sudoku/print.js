// What takes the place of the page on paper. It is hidden otherwise.

import { fill, h } from '../ui/dom.js';
import './print.css';

/**
 * @typedef {object} Printed
 * @property {string} givens
 * @property {string} title
 * @property {string} [solution]
 * @property {string} [flaw] Why it has no one solution.
 */

const ANSWERS_A_PAGE = 6;

/**
 * @param {string} name
 * @param {string} note
 * @param {string} givens
 * @param {string} digits
 */
function figure(name, note, givens, digits = givens) {
  const cells = Array.from(digits, (digit, cell) =>
    h('td', { 'data-given': givens[cell] !== '.' }, digit.replace('.', '')),
  );
  const rows = inGroups(cells, 9).map((row) => h('tr', {}, ...row));
  const caption = h('figcaption', {}, h('strong', {}, name), note);
  return h('figure', {}, caption, h('table', {}, ...rows));
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} size
 */
function inGroups(items, size) {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/**
 * @param {HTMLElement[]} figures
 * @param {number} perPage
 */
function pages(figures, perPage) {
  return inGroups(figures, perPage).map((page) => h('section', { 'data-up': perPage }, ...page));
}

export function printSheet() {
  const element = h('div', { class: 'print-sheet' });
  return {
    element,
    /**
     * @param {Printed[]} puzzles
     * @param {{ perPage: number, withKey: boolean }} layout
     */
    draw(puzzles, { perPage, withKey } = { perPage: 1, withKey: false }) {
      /** @param {string} name @param {number} index */
      const numbered = (name, index) => (puzzles.length > 1 ? `${name} ${index + 1}` : name);
      const questions = puzzles.map(({ givens, title }, index) =>
        figure(numbered('Ninefold', index), title, givens),
      );
      const answers = (withKey ? puzzles : []).map(({ givens, solution, flaw = '' }, index) =>
        figure(numbered('Answer', index), flaw, givens, solution),
      );
      fill(element, ...pages(questions, perPage), ...pages(answers, ANSWERS_A_PAGE));
    },
  };
}
