// What each key means. Digits go by the key's position as well as its sign, since the top row of
// an AZERTY keyboard types letters and signs, as every top row does with Shift.

/** @import { Mode } from '../engine/sudoku/core.js' */

/**
 * @typedef {{ kind: 'write', digit: number, mode?: Mode }
 *   | { kind: 'move', rows: number, columns: number, extend: boolean }
 *   | { kind: 'edge', column: number }
 *   | { kind: 'mode', mode: Mode }
 *   | { kind: 'erase' | 'undo' | 'redo' | 'selectAll' | 'escape' | 'hint' | 'pause' }} Command
 */

/** As the page lists them. */
export const KEY_HELP = [
  ['Arrows', 'Move; with Shift, select several cells'],
  ['1–9', 'Write in the current mode'],
  ['Shift+1–9', 'Corner mark'],
  ['Ctrl+1–9', 'Centre mark'],
  ['Z, X, C', 'Digit, corner or centre mode'],
  ['Delete', 'Erase'],
  ['Ctrl+Z, Ctrl+Y', 'Undo, redo'],
  ['Ctrl+A, Esc', 'Select all cells, or just one'],
  ['Ctrl+V', 'Paste a puzzle'],
  ['H, P', 'Hint, pause'],
];

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ERASERS = ['Backspace', 'Delete', '0', '.', ' '];

/** @type {Record<string, Command>} */
const PLAIN = {
  z: { kind: 'mode', mode: 'digit' },
  x: { kind: 'mode', mode: 'corner' },
  c: { kind: 'mode', mode: 'centre' },
  h: { kind: 'hint' },
  p: { kind: 'pause' },
  home: { kind: 'edge', column: 0 },
  end: { kind: 'edge', column: 8 },
  escape: { kind: 'escape' },
};

/** @type {Record<string, Command>} */
const WITH_CONTROL = { z: { kind: 'undo' }, y: { kind: 'redo' }, a: { kind: 'selectAll' } };

const FAKE_RELEASE_MS = 30;
let shiftReleasedAt = -Infinity;

/** @param {KeyboardEvent} event */
export function noteKeyUp({ key, timeStamp }) {
  if (key === 'Shift') shiftReleasedAt = timeStamp;
}

/**
 * For Shift+numpad, Windows reports that Shift was released and then sends a key such as End.
 * @param {KeyboardEvent} event
 */
function hidesShift(event) {
  if (!event.code.startsWith('Numpad') || /^\d$/.test(event.key)) return false;
  return event.getModifierState('NumLock') || event.timeStamp - shiftReleasedAt < FAKE_RELEASE_MS;
}

/**
 * @param {KeyboardEvent} event
 * @returns {Command | undefined}
 */
export function commandFor(event) {
  const { key, code, shiftKey } = event;
  if (event.altKey) return undefined;
  const control = event.ctrlKey || event.metaKey;
  const digit = Number(/^[1-9]$/.test(key) ? key : /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]);
  if (digit) {
    if (control) return { kind: 'write', digit, mode: 'centre' };
    return { kind: 'write', digit, mode: shiftKey || hidesShift(event) ? 'corner' : undefined };
  }
  const arrow = ARROWS[key];
  if (arrow)
    return { kind: 'move', rows: arrow[0], columns: arrow[1], extend: shiftKey || control };
  // A layout without Latin letters goes by their usual places.
  const name = (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
  if (control) return name === 'z' && shiftKey ? { kind: 'redo' } : WITH_CONTROL[name];
  return ERASERS.includes(key) || code === 'Digit0' ? { kind: 'erase' } : PLAIN[name];
}
