// The techniques to choose from, by family.

import { practiceAddress } from '../sudoku/practice-link.js';
import { h } from '../ui/dom.js';

/** @import { Lesson } from '../engine/sudoku/core.js' */

/**
 * @param {string} family
 * @param {Lesson[]} lessons
 */
function familyRow(family, lessons) {
  const links = lessons
    .filter((lesson) => lesson.family === family)
    .map(({ name }) => h('a', { class: 'button chip', href: practiceAddress(name) }, name));
  return h('section', {}, h('h2', {}, family), h('div', { class: 'chips' }, ...links));
}

/**
 * @param {Lesson[]} lessons
 * @param {string | null} unknown What the address asked for, if that is none of them.
 */
export function contents(lessons, unknown) {
  const families = new Set(lessons.map(({ family }) => family));
  const problem = `The link names “${unknown}”, and there is no such technique here. Choose one below.`;
  return h(
    'div',
    { class: 'techniques stack' },
    h('h1', { class: 'title' }, 'Practise a technique'),
    h(
      'p',
      {},
      'Choose one, and get a position in which it is the next step. Find it, or be shown. The easier ones come first.',
    ),
    unknown ? h('p', { class: 'problem', role: 'alert' }, problem) : undefined,
    h('div', { class: 'card' }, ...[...families].map((family) => familyRow(family, lessons))),
    h('a', { class: 'button quiet', href: '#/sudoku' }, 'Back to your game'),
  );
}
