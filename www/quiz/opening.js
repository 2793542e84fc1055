import { button, h } from '../ui/dom.js';
import { typableSquare } from './square.js';
import './opening.css';

/** @param {() => void} onStart */
export function opening(onStart) {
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
    ),
    typableSquare(),
  );
}

export function bonusOpening() {
  return h(
    'section',
    { class: 'pitch short' },
    h('h1', {}, 'Now, sudoku solvers'),
    h(
      'p',
      {},
      'Four steps lead from the simplest solver to the one behind this site. What is each step worth?',
    ),
  );
}
