// What a hint draws over the board, which is 27 units a side: three to a cell, one to a candidate.

import { svg } from '../ui/dom.js';
import { roleIn } from './cell.js';

/** @import { Candidate, Link } from '../engine/sudoku/core.js' */

/** A line stops this far from a candidate's centre. */
const CLEARANCE = 0.52;
/** Lines bow, so that those along one row neither cover each other nor strike through its digits. */
const BOW = 0.12;
const MOST_BOW = 1.3;
const BASELINE = 0.26;

/** @param {Candidate} candidate */
function centreOf({ cell, digit }) {
  const x = (cell % 9) * 3 + ((digit - 1) % 3) + 0.5;
  return { x, y: Math.floor(cell / 9) * 3 + Math.floor((digit - 1) / 3) + 0.5 };
}

/** @param {Link} link */
function path({ from, to, strong }) {
  const [a, b] = [centreOf(from), centreOf(to)];
  const bow = Math.min(BOW, MOST_BOW / Math.hypot(b.x - a.x, b.y - a.y));
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) * bow, y: (a.y + b.y) / 2 - (b.x - a.x) * bow };
  const [start, end] = [a, b].map(({ x, y }) => {
    const share = CLEARANCE / Math.hypot(bend.x - x, bend.y - y);
    return `${x + (bend.x - x) * share} ${y + (bend.y - y) * share}`;
  });
  const d = `M${start} Q${bend.x} ${bend.y} ${end}`;
  return svg('path', { d, class: strong ? 'strong' : 'weak', 'marker-end': 'url(#link-head)' });
}

/** @param {Link[]} links Those within one cell need no line. */
function linkLines(links) {
  const size = { markerWidth: 4, markerHeight: 4, refX: 3, refY: 2 };
  const head = svg(
    'marker',
    { id: 'link-head', orient: 'auto', ...size },
    svg('polygon', { points: '0,0 4,2 0,4' }),
  );
  return [head, ...links.filter(({ from, to }) => from.cell !== to.cell).map(path)];
}

/**
 * The candidates that play no part in the step. They are one text, since an element for each of some
 * 250 would take more than a frame to lay out.
 * @param {import('./cell.js').Picture} picture
 */
function bystanders({ candidates = [], step }) {
  const all = candidates.flatMap((digits, cell) => digits.map((digit) => ({ cell, digit })));
  const plain = all.filter((candidate) => !roleIn(step, candidate));
  const centres = plain.map(centreOf);
  const x = centres.map((centre) => centre.x).join(' ');
  const y = centres.map((centre) => centre.y + BASELINE).join(' ');
  return plain.length > 0 && svg('text', { x, y }, plain.map(({ digit }) => digit).join(''));
}

/** @param {import('./cell.js').Picture} picture */
export function overlayOf(picture) {
  return [bystanders(picture), ...linkLines(picture.step?.links ?? [])];
}
