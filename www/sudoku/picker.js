// The ways to get a puzzle: a new one, a pasted one, one copied in, or a saved game.

import { button, h } from '../ui/dom.js';
import { fileButton } from '../ui/file-button.js';
import { asSentence, messageOf } from '../ui/messages.js';
import { findIn, MAX_CHARACTERS, textOfOne } from './found.js';
import { gameList } from './games.js';
import { levelChoice } from './levels.js';
import { modal } from './modal.js';
import { EMPTY_GRID } from './saved.js';
import './picker.css';

/**
 * @param {import('./opener.js').Opener} opener
 * @param {AbortSignal} signal
 */
export function puzzlePicker(opener, signal) {
  const field = h('textarea', {
    id: 'puzzle-text',
    rows: 2,
    placeholder: '81 cells, a grid or a link, with . or 0 for a blank',
    spellcheck: 'false',
    autocapitalize: 'off',
    'aria-describedby': 'puzzle-problem',
  });
  const problem = h('p', { id: 'puzzle-problem', class: 'problem', role: 'alert' });
  let games = h('div');

  /**
   * Opens the puzzle in the text. If there is none, the text stays in the field to be mended.
   * @param {string} text
   * @param {(found: import('./found.js').Found) => void} onFound
   * @returns {string | undefined} Why it could not be read.
   */
  function read(text, onFound = (found) => opener.openPasted(found)) {
    let cause;
    let pasted;
    try {
      pasted = findIn(text);
    } catch (error) {
      cause = asSentence(messageOf(error));
    }
    field.value = pasted || text.length > MAX_CHARACTERS ? '' : text;
    field.setAttribute('aria-invalid', String(cause !== undefined));
    problem.textContent = cause ?? '';
    if (pasted) {
      dialog.close();
      onFound(pasted);
    }
    return cause;
  }

  /**
   * @param {File[]} files
   * @returns {Promise<string | undefined>} Why they could not be read.
   */
  async function readFiles(files) {
    try {
      return read(await textOfOne(files, signal));
    } catch (error) {
      problem.textContent = asSentence(messageOf(error));
      return signal.aborted ? undefined : problem.textContent;
    }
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

  /** @param {string} givens */
  function open(givens) {
    dialog.close();
    opener.open(givens);
  }

  const levels = levelChoice((level, day) => {
    dialog.close();
    if (day) opener.puzzleOfTheDay(level, day);
    else opener.newPuzzle(level);
  });
  const dialog = modal(
    'New puzzle',
    levels.element,
    h('a', { class: 'button quiet', href: '#/practice' }, 'Practise one technique'),
    h('label', { for: 'puzzle-text', class: 'eyebrow' }, 'Or paste one'),
    field,
    problem,
    h(
      'div',
      { class: 'actions' },
      button('Load', () => read(field.value)),
      ...fileButton('Open a file', (file) => readFiles([file])),
      button('Copy one in from paper', () => open(EMPTY_GRID)),
    ),
    games,
  );

  return {
    read,
    readFiles,
    element: dialog,
    /** @param {string} current The puzzle on the board. */
    show(current) {
      const closed = new AbortController();
      dialog.addEventListener('close', () => closed.abort(), { once: true });
      signal.addEventListener('abort', () => closed.abort(), { signal: closed.signal });
      const list = gameList(current, open, closed.signal);
      games.replaceWith(list);
      games = list;
      levels.draw();
      dialog.showModal();
    },
  };
}
