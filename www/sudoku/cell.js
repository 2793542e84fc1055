// One cell of the board: what it shows, and what a screen reader says of it.

import { fill, h, setAttributes } from '../ui/dom.js';
import { COLOURS, tint } from './colours.js';

/** @import { Candidate, Deduction } from '../engine/sudoku/core.js' */

/**
 * Cells that a message points at. `other` is a second grid, whose digits are shown small in them.
 * @typedef {{ kind: keyof typeof FLAG_NAMES, cells: number[], other?: string }} Flags
 *
 * @typedef {object} Picture All that the board shows.
 * @property {string} givens
 * @property {string} digits
 * @property {number[]} [conflicts]
 * @property {number[][]} [corner]
 * @property {number[][]} [centre]
 * @property {boolean} [inPlaces] Centre marks stand in their 3×3 places.
 * @property {number[]} [colours]
 * @property {number} [lit] The digit to light up, instead of the selected cell's.
 * @property {Flags} [flags]
 * @property {number[]} [area] Where a hint says to look.
 * @property {boolean} [isAsking] The player is to answer, so the area leaves the selection on show.
 * @property {Deduction} [step] Its reasoning.
 * @property {number[][]} [candidates] Shown in place of the marks.
 */

const FLAG_NAMES = {
  mistake: 'wrong',
  lost: 'its marks leave out its digit',
  open: 'differs in another solution',
  gap: 'a given may be missing',
  guess: 'a guess',
};

/** How many corner marks fit above and below how many centre marks. */
const ROOM_AT_EDGES = 6;
const ROOM_IN_A_LINE = 5;

/** What each cell's element holds. @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/** @param {number} cell */
export function placeOf(cell) {
  return `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
}

/**
 * @param {Candidate[]} candidates
 * @param {Candidate} candidate
 */
export function isAmong(candidates, { cell, digit }) {
  return candidates.some((it) => it.cell === cell && it.digit === digit);
}

/**
 * @param {Deduction | undefined} step
 * @param {Candidate} candidate
 */
export function roleIn(step, candidate) {
  if (!step) return undefined;
  const { placed, removed, pattern, denied } = step;
  if (placed && isAmong([placed], candidate)) return 'placed';
  if (isAmong(removed, candidate)) return 'removed';
  if (isAmong(denied, candidate)) return isAmong(pattern, candidate) ? 'both' : 'denied';
  return isAmong(pattern, candidate) && 'pattern';
}

/**
 * @param {number} cell
 * @param {Picture} picture
 * @returns {{ kind: string, name: string, digits: number[] }[]}
 */
function layersOf(cell, { corner, centre, candidates }) {
  const layers = [
    { kind: 'corner', name: 'corner marks', digits: corner?.[cell] ?? [] },
    { kind: 'centre', name: 'centre marks', digits: centre?.[cell] ?? [] },
    { kind: 'candidates', name: 'candidates', digits: candidates?.[cell] ?? [] },
  ];
  return layers.filter(({ digits }) => digits.length > 0);
}

/**
 * The marks of a cell, as groups of elements' attributes. Where corner and centre marks would print
 * over each other, they share the 3×3 places.
 * @param {number} cell
 * @param {Picture} picture
 * @returns {{ kind: string, marks: import('../ui/dom.js').Attributes[] }[]}
 */
function marksOf(cell, { corner: corners, centre: centres, candidates, step, inPlaces }) {
  const [corner, centre] = [corners?.[cell] ?? [], centres?.[cell] ?? []];
  /** @param {number[]} digits */
  const plain = (digits) => digits.map((digit) => ({ 'data-mark': digit }));
  const isCrowded =
    corner.length > 0 && (corner.length > ROOM_AT_EDGES || centre.length > ROOM_IN_A_LINE);
  const inOwnPlaces = [...new Set([...centre, ...corner])].map((digit) => ({
    'data-mark': digit,
    'data-corner': corner.includes(digit) && (centre.includes(digit) ? 'too' : 'only'),
  }));
  const own =
    centre.length > 0 && (inPlaces || isCrowded)
      ? [{ kind: 'places', marks: inOwnPlaces }]
      : [
          { kind: 'corner', marks: plain(corner) },
          { kind: 'centre', marks: plain(centre) },
        ];
  // The overlay draws the other candidates.
  const taught = (candidates?.[cell] ?? [])
    .map((digit) => ({ 'data-mark': digit, 'data-role': roleIn(step, { cell, digit }) }))
    .filter((mark) => mark['data-role']);
  return [...own, { kind: 'candidates', marks: taught }].filter(({ marks }) => marks.length > 0);
}

/**
 * @param {HTMLElement} element
 * @param {number} cell
 * @param {Picture} picture
 */
export function drawCell(element, cell, picture) {
  const { givens, conflicts, flags, area, step } = picture;
  const digit = picture.digits.charAt(cell).replace('.', '');
  const given = givens[cell] !== '.';
  const conflict = conflicts?.includes(cell) ?? false;
  const flag = flags?.cells.includes(cell) && flags.kind;
  const other = flag && flags?.other?.[cell];
  const witness = !picture.candidates && step?.witnesses.includes(cell);
  const answer = !picture.candidates && step?.placed?.cell === cell && step.placed.digit;
  const layers = digit || answer ? [] : layersOf(cell, picture);

  const shown = layers.filter(({ kind }) => kind === 'candidates' || !picture.candidates);
  const marks = layers.length > 0 ? marksOf(cell, picture) : [];
  const colour = picture.colours?.[cell];

  // Laying out every mark afresh would take more than a frame.
  const contents = JSON.stringify([digit, answer, marks, colour]);
  if (drawn.get(element) !== contents) {
    drawn.set(element, contents);
    fill(
      element,
      digit,
      colour ? tint(colour) : undefined,
      answer ? h('span', { class: 'answer', 'data-mark': answer }) : undefined,
      ...marks.map(({ kind, marks }) =>
        h(
          'span',
          { class: `marks ${kind}`, 'data-count': marks.length },
          ...marks.map((mark) => h('i', mark)),
        ),
      ),
    );
  }
  const label = [
    placeOf(cell),
    digit || 'blank',
    given && 'given',
    ...shown.map(({ name, digits }) => `${name} ${digits.join(' ')}`),
    colour && COLOURS[colour - 1],
    conflict && 'conflict',
    flag && FLAG_NAMES[flag],
    other,
    (witness || area?.includes(cell)) && (witness ? 'ringed' : 'in the hint'),
  ];
  setAttributes(element, {
    'data-digit': digit,
    'data-flag': flag,
    'data-other': other,
    'data-area': area?.includes(cell),
    'data-witness': witness,
    'aria-readonly': String(given),
    'aria-invalid': String(conflict),
    'aria-label': label.filter(Boolean).join(', '),
  });
}
