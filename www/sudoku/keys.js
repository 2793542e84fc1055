// What each key means. Digits go by the key's position as well as its sign, since the top row of
// an AZERTY keyboard types letters and signs, as every top row does with Shift.

/** @import { Command } from './commands.js' */

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);
const CONTROL = IS_APPLE ? '⌘' : 'Ctrl+';

/** As the page lists them. */
export const KEY_HELP = [
  ['Arrows', 'Move; with Shift, select several cells'],
  ['1–9', 'Write in the current mode'],
  ['Shift+1–9', 'Corner mark'],
  // On a Mac too, where ⌘ with a digit is the browser's.
  ['Ctrl+1–9', 'Centre mark'],
  ['Z, X, C, V', 'Digit, corner, centre or colour mode'],
  ['Enter', 'With “Digit first”, write the chosen digit'],
  ['Delete', 'Erase'],
  ['0 or .', 'While copying in, leave a blank'],
  [`${CONTROL}Z, ${IS_APPLE ? '⇧⌘Z' : 'Ctrl+Y'}`, 'Undo, redo'],
  [`${CONTROL}A, Esc`, 'Select all cells, or just one'],
  [`${CONTROL}V`, 'Paste a puzzle'],
  ['H, P', 'Hint, pause'],
];

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const BLANKS = ['0', '.', ' ', 'Digit0', 'Numpad0'];
/** With Ctrl these zoom the page, also on the layouts that have them on a digit's key. */
const ZOOM_KEYS = ['-', '+', '='];

/** @type {Record<string, Command>} */
const PLAIN = {
  z: { kind: 'mode', mode: 'digit' },
  x: { kind: 'mode', mode: 'corner' },
  c: { kind: 'mode', mode: 'centre' },
  v: { kind: 'mode', mode: 'colour' },
  enter: { kind: 'stamp' },
  backspace: { kind: 'backspace' },
  delete: { kind: 'delete' },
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
  const control = event.ctrlKey || event.metaKey;
  if (event.altKey || (control && ZOOM_KEYS.includes(key))) return undefined;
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
  return BLANKS.includes(key) || BLANKS.includes(code) ? { kind: 'blank' } : PLAIN[name];
}

/**
 * Digits reach the board from anywhere, but not keys that have a use where the focus is.
 * @param {KeyboardEvent} event
 * @param {Command} command
 */
export function isForThePage({ target, key }, { kind }) {
  if (!(target instanceof Element)) return false;
  if (key === ' ' || key === 'Enter') return !target.closest('.board');
  const scrolls = kind === 'move' || kind === 'edge';
  return target.closest(`dialog[open], textarea${scrolls ? ', details, .masthead' : ''}`) !== null;
}
