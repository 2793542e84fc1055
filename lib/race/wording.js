// A race's findings in words, for the page and the terminal.

import { figure, listed, thousands } from '../words.js';

/** @import { RaceComparison } from '../index.js' */
/** @import { SizeResult } from './session.js' */

const UNITS = ['ns', 'µs', 'ms', 's'];

/**
 * @param {number} ns
 * @returns {[scale: number, unit: string]}
 */
function unitFor(ns) {
  const step = Math.min(UNITS.length - 1, Math.max(0, Math.floor(Math.log10(ns / 0.9995) / 3)));
  return [1000 ** step, UNITS[step] ?? ''];
}

/** @param {number} ns */
export function duration(ns) {
  const [scale, unit] = unitFor(ns);
  return `${figure(ns / scale)} ${unit}`;
}

/**
 * In the unit of the time itself.
 * @param {{ ns: number, low: number, high: number }} time
 */
export function durationRange({ ns, low, high }) {
  const [scale] = unitFor(ns);
  return `${figure(low / scale)}–${figure(high / scale)}`;
}

/** @param {RaceComparison} comparison */
const range = ({ low, high }) => `${figure(low)}–${figure(high)}×`;

/** @param {SizeResult} result */
function rivalsOf({ fromFastest }) {
  return [...fromFastest].sort((a, b) => a.ratio - b.ratio);
}

/**
 * The case that beat every other, if one did.
 * @param {SizeResult} result
 */
export function winnerOf({ cases, fromFastest }) {
  const [first] = fromFastest;
  const hasWon = first && fromFastest.every(({ verdict }) => verdict === 'left');
  return hasWon ? cases[first.left]?.name : undefined;
}

/**
 * @param {SizeResult} result
 * @returns {{ headline: string, detail: string }}
 */
export function sentenceFor(result) {
  const rivals = rivalsOf(result);
  const name = (/** @type {number} */ at) => `“${result.cases[at]?.name}”`;
  const level = rivals.filter(({ verdict }) => verdict !== 'left');
  const isUnsure = level.some(({ verdict }) => verdict !== 'same');
  const nearest = /** @type {RaceComparison} */ (
    level.find(({ verdict }) => verdict !== 'same') ?? level[0] ?? rivals[0]
  );
  const leaders = listed(
    [nearest.left, ...level.map(({ right }) => right)].sort((a, b) => a - b).map(name),
  );
  const headline =
    level.length === 0
      ? `${leaders} is ${rivals.length > 1 ? 'the fastest' : 'faster'}.`
      : isUnsure
        ? `Too close to call between ${leaders}.`
        : `${leaders} are about the same.`;
  const detail = `${name(nearest.right)} took ${figure(nearest.ratio)}× as long as ${name(nearest.left)} (range ${range(nearest)}).`;
  return { headline, detail };
}

/**
 * A row for each case, from the fastest to the slowest.
 * @param {SizeResult} result
 */
export function rowsFor(result) {
  const rivals = rivalsOf(result);
  const words = { left: 'slower', right: 'faster', same: 'about the same', unsure: 'unsure' };
  const timeOf = (/** @type {number} */ at) =>
    /** @type {SizeResult['cases'][number]} */ (result.cases[at]);
  return [
    { ...timeOf(rivals[0]?.left ?? 0), against: '1×' },
    ...rivals.map((it) => ({
      ...timeOf(it.right),
      against: `${figure(it.ratio)}× (${range(it)}), ${words[it.verdict]}`,
    })),
  ];
}

export const COLUMNS = ['Case', 'Time a call (range)', 'Against the quickest (range)'];

/** @param {SizeResult} result */
export function tableFor(result) {
  return rowsFor(result).map((row) => [
    row.name,
    `${duration(row.ns)} (${durationRange(row)})`,
    row.against,
  ]);
}

/**
 * Where the lead passes from one case to another. Sizes without a winner are stepped over.
 * @param {SizeResult[]} results
 */
export function changesOfWinner(results) {
  const won = results
    .flatMap((result) => {
      const winner = winnerOf(result);
      return winner === undefined ? [] : [{ size: result.size ?? 0, winner }];
    })
    .sort((a, b) => a.size - b.size);
  return won.flatMap((after, at) => {
    const before = won[at - 1];
    return before && before.winner !== after.winner ? [{ before, after }] : [];
  });
}

/** @param {SizeResult[]} results Of two sizes or more. */
export function overviewOf(results) {
  const changes = changesOfWinner(results).map(
    ({ before, after }) =>
      `from “${before.winner}” to “${after.winner}” between sizes ${thousands(before.size)} and ${thousands(after.size)}`,
  );
  if (changes.length > 0) return `The winner changes ${changes.join(', then ')}.`;
  const winners = results.flatMap((result) => winnerOf(result) ?? []);
  if (winners.length === 0) return 'No case wins outright at any size.';
  return winners.length === results.length
    ? `“${winners[0]}” wins at every size.`
    : `“${winners[0]}” wins at ${winners.length} of the ${results.length} sizes, and the rest have no outright winner.`;
}

/** Warnings that do not bear on a verdict. */
export const REMARKS = {
  unsteady: 'This device’s speed was unsteady. The ratios allow for that, but the times are rough.',
  hidden: 'What was timed while the tab was hidden had to be timed again.',
};
