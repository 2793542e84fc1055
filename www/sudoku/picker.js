import { readPuzzle, starterPuzzles } from '../engine/core.js';
import { button, h } from '../ui/dom.js';
import { messageOf } from '../ui/messages.js';
import { EMPTY_GRID } from './state.js';

/**
 * The ways to get a puzzle: a starter, a blank grid, or a pasted line.
 * @param {(givens: string) => void} onOpen
 */
export function puzzlePicker(onOpen) {
  const choices = [...starterPuzzles(), { name: 'Blank', givens: EMPTY_GRID }].map(
    ({ name, givens }) => ({
      givens,
      chip: button(name, () => onOpen(givens), { class: 'button chip' }),
    }),
  );
  const field = h('textarea', {
    id: 'puzzle-text',
    rows: 3,
    placeholder: '81 characters, with . or 0 for a blank',
    spellcheck: 'false',
    autocapitalize: 'off',
    'aria-describedby': 'puzzle-problem',
  });
  const problem = h('p', { id: 'puzzle-problem', class: 'problem', role: 'alert' });

  /**
   * Opens the puzzle in the text. If there is none, the text stays in the field to be mended.
   * @param {string} text
   * @returns {string | undefined} Why it could not be read.
   */
  function read(text) {
    let cause;
    let givens;
    try {
      givens = readPuzzle(text);
    } catch (error) {
      cause = messageOf(error);
    }
    field.value = givens ? '' : text;
    field.setAttribute('aria-invalid', String(cause !== undefined));
    problem.textContent = cause ?? '';
    if (givens) onOpen(givens);
    return cause;
  }

  field.addEventListener('paste', ({ clipboardData }) => {
    // A whole puzzle replaces a failed attempt; anything shorter is a correction to it.
    if ((clipboardData?.getData('text').length ?? 0) >= EMPTY_GRID.length) field.select();
  });
  field.addEventListener('input', (event) => {
    if (/** @type {InputEvent} */ (event).inputType === 'insertFromPaste') read(field.value);
  });
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    read(field.value);
  });

  return {
    read,
    element: h(
      'section',
      { class: 'picker card' },
      h('h2', { class: 'eyebrow' }, 'Choose a puzzle'),
      h('div', { class: 'chips' }, ...choices.map(({ chip }) => chip)),
      h('label', { for: 'puzzle-text', class: 'eyebrow' }, 'Or paste one'),
      field,
      problem,
      button('Load', () => read(field.value)),
    ),
    /** @param {string} current */
    draw(current) {
      for (const { givens, chip } of choices) {
        chip.setAttribute('aria-pressed', String(givens === current));
      }
    },
  };
}
