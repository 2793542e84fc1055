// The controls that are always on show.

import { capitalised } from '../../lib/words.js';
import { button, h, setAttributes } from '../ui/dom.js';

/** @import { Mode } from '../engine/sudoku/core.js' */
/** @import { Command } from './keys.js' */

const MODES = /** @type {const} */ (['digit', 'corner', 'centre']);

/**
 * @param {(command: Command) => void} perform
 * @param {{ check: () => void, solve: () => void, clear: () => void }} actions
 */
export function tools(perform, { check, solve, clear }) {
  const digits = Array.from({ length: 9 }, (_, index) => {
    const digit = index + 1;
    const face = h('span', {}, String(digit));
    return button(face, () => perform({ kind: 'write', digit }), { 'aria-label': digit });
  });
  const modes = MODES.map((mode) =>
    button(capitalised(mode), () => perform({ kind: 'mode', mode })),
  );
  const modeGroup = h('div', { class: 'modes', role: 'group', 'aria-label': 'Write as' }, ...modes);
  const undo = button('Undo', () => perform({ kind: 'undo' }));
  const redo = button('Redo', () => perform({ kind: 'redo' }));
  const hint = button('Hint', () => perform({ kind: 'hint' }), { class: 'button primary' });
  const checkButton = button('Check', check);
  const clearButton = button('Clear all', clear);
  const pad = h('div', { class: 'pad', role: 'group', 'aria-label': 'Digits' }, ...digits);

  return {
    pad,
    hint,
    rows: [
      h(
        'div',
        { class: 'writing' },
        modeGroup,
        clearButton,
        button('Erase', () => perform({ kind: 'erase' })),
      ),
      h('div', { class: 'moves' }, undo, redo, hint, checkButton, button('Solve', solve)),
    ],
    /**
     * @param {import('./state.js').Session} session
     * @param {Mode} mode
     */
    draw({ sheet, canUndo, canRedo, isCopyingIn }, mode) {
      pad.dataset.mode = isCopyingIn ? 'digit' : mode;
      digits.forEach((key, index) => {
        const left = isCopyingIn ? undefined : sheet.status.left[index];
        setAttributes(key, { 'data-left': left, title: left !== undefined && `${left} left` });
      });
      modes.forEach((key, index) => {
        key.setAttribute('aria-pressed', String(MODES[index] === mode));
      });
      // Not `disabled`, which would drop the keyboard's focus on the last undo.
      undo.setAttribute('aria-disabled', String(!canUndo));
      redo.setAttribute('aria-disabled', String(!canRedo));
      clearButton.hidden = !isCopyingIn;
      for (const forPlay of [modeGroup, checkButton, hint]) forPlay.hidden = isCopyingIn;
    },
  };
}
