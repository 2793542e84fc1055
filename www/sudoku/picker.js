import { readPasted, starterPuzzles } from '../engine/sudoku/core.js';
import { button, h } from '../ui/dom.js';
import { messageOf } from '../ui/messages.js';
import { capitalised } from '../ui/words.js';
import { EMPTY_GRID } from './state.js';

const MAX_CHARACTERS = 100_000;

/**
 * The ways to get a puzzle: a starter, a blank grid, or a pasted line.
 * @param {(givens: string, others?: number) => void} onOpen `others` counts further puzzles in the text.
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
    placeholder: 'A line of 81 cells, a grid or a link, with . or 0 for a blank',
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
    let pasted;
    try {
      if (text.length > MAX_CHARACTERS) throw new Error('this much text belongs in batch solving');
      pasted = readPasted(text);
    } catch (error) {
      cause = `${capitalised(messageOf(error))}.`;
    }
    field.value = pasted || text.length > MAX_CHARACTERS ? '' : text;
    field.setAttribute('aria-invalid', String(cause !== undefined));
    problem.textContent = cause ?? '';
    if (pasted) onOpen(pasted.first, pasted.others);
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
    // Until there is enough for a puzzle, Enter starts the next row of a grid.
    if (event.key !== 'Enter' || event.shiftKey || field.value.length < EMPTY_GRID.length) return;
    if (read(field.value) === undefined) event.preventDefault();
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
