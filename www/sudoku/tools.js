// The controls that are always on show.

import { capitalised } from '../../lib/words.js';
import { button, fill, h, setAttributes } from '../ui/dom.js';
import { COLOURS, tint } from './colours.js';
import './pad.css';

/** @import { Command, Perform } from './commands.js' */

const MODES = /** @type {const} */ (['digit', 'corner', 'centre', 'colour']);

/** @param {Perform} perform */
export function tools(perform) {
  /**
   * @param {string} label
   * @param {Command} command
   */
  const key = (label, command, className = 'button') =>
    button(label, () => perform(command), { class: className });

  const digits = Array.from({ length: 9 }, (_, index) => {
    const digit = index + 1;
    const face = h('span', {}, String(digit));
    return button(face, () => perform({ kind: 'write', digit }), { 'aria-label': digit });
  });
  const colours = COLOURS.map((name, index) =>
    button(tint(index + 1), () => perform({ kind: 'write', digit: index + 1 }), {
      'aria-label': capitalised(name),
      title: capitalised(name),
    }),
  );
  const pad = h('div', { class: 'pad', role: 'group' });
  const modes = MODES.map((mode) => key(capitalised(mode), { kind: 'mode', mode }));
  const modeGroup = h('div', { class: 'modes', role: 'group', 'aria-label': 'Write as' }, ...modes);
  const erase = key('Erase', { kind: 'erase' });
  const clear = key('Clear all', { kind: 'restart' });
  const eraseCopied = key('Erase', { kind: 'backspace' });
  const blank = key('Blank', { kind: 'blank' });
  const undo = key('Undo', { kind: 'undo' });
  const redo = key('Redo', { kind: 'redo' });
  const hint = key('Hint', { kind: 'hint' }, 'button primary');
  const check = key('Check', { kind: 'check' });
  const markAll = key('Fill in all candidates', { kind: 'markAll' }, 'button wordy');
  const digitFirst = h('input', { type: 'checkbox', role: 'switch' });
  digitFirst.addEventListener('change', () =>
    perform({ kind: 'configure', changes: { digitFirst: digitFirst.checked } }),
  );
  const order = h('label', { class: 'setting' }, digitFirst, 'Digit first, then cells');
  const writing = h('div', { class: 'writing' }, modeGroup, erase);
  const moves = h(
    'div',
    { class: 'moves' },
    blank,
    eraseCopied,
    undo,
    redo,
    hint,
    check,
    markAll,
    clear,
  );

  return {
    pad,
    hint,
    moves,
    writing,
    aside: h('div', { class: 'aside' }, order, key('Solve', { kind: 'solve' })),
    /**
     * @param {import('./state.js').Session} session
     * @param {import('./pen.js').Pen} pen
     */
    draw({ sheet, settings, canUndo, canRedo, isCopyingIn }, { mode, chosen, isDigitFirst }) {
      const keys = mode === 'colour' ? colours : digits;
      if (pad.firstChild !== keys[0]) fill(pad, ...keys);
      setAttributes(pad, {
        'aria-label': mode === 'colour' ? 'Colours' : 'Digits',
        'data-mode': mode,
      });
      /** @param {import('./pen.js').Key} key */
      const pressed = (key) => ({ 'aria-pressed': isDigitFirst && String(key === chosen) });
      keys.forEach((key, index) => {
        setAttributes(key, pressed(index + 1));
      });
      setAttributes(erase, pressed('erase'));
      digits.forEach((key, index) => {
        const left = isCopyingIn ? undefined : sheet.status.left[index];
        setAttributes(key, { 'data-left': left, title: left !== undefined && `${left} left` });
      });
      modes.forEach((key, index) => {
        key.setAttribute('aria-pressed', String(MODES[index] === mode));
      });
      digitFirst.checked = settings.digitFirst;
      // Not `disabled`, which would drop the keyboard's focus on the last undo.
      undo.setAttribute('aria-disabled', String(!canUndo));
      redo.setAttribute('aria-disabled', String(!canRedo));
      for (const forCopying of [blank, eraseCopied, clear]) forCopying.hidden = !isCopyingIn;
      for (const forPlay of [writing, check, hint, markAll, order]) forPlay.hidden = isCopyingIn;
    },
  };
}
