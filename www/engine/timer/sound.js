// A race file shares its worker with the timer, and could make it say anything. Only plain text and
// figures of the right shape get past here.

/** @import { Findings } from '../../../lib/race/conduct.js' */

const VERDICTS = ['left', 'right', 'same', 'unsure'];

/** @returns {never} */
function refuse() {
  throw new Error('The code interfered with the timer, so there is no result.');
}

/** @param {unknown} value */
const text = (value) => (typeof value === 'string' ? value.slice(0, 400) : refuse());

/** @param {number} value */
const positive = (value) => (Number.isFinite(value) && value > 0 ? value : refuse());

/**
 * @template T
 * @param {T[]} value
 * @param {number} fewest
 */
const list = (value, fewest) =>
  Array.isArray(value) && value.length >= fewest && value.length <= 400 ? value : refuse();

/**
 * A long race has more samples than a chart can use.
 * @template T
 * @param {T[]} value
 * @param {number} most
 */
const first = (value, most) => (Array.isArray(value) ? value.slice(0, most) : refuse());

/** @param {Findings['results'][number]} result */
function soundResult({ size, cases, comparisons, fromFastest, samples, clockStepMs }) {
  /** @param {number} at */
  const place = (at) => (Number.isInteger(at) && cases[at] ? at : refuse());
  /** @param {typeof comparisons} pairs */
  const soundPairs = (pairs) =>
    list(pairs, 1).map(({ left, right, verdict, ratio, low, high }) => ({
      left: place(left),
      right: place(right),
      verdict: VERDICTS.includes(verdict) ? verdict : refuse(),
      ratio: positive(ratio),
      low: positive(low),
      high: positive(high),
    }));
  return {
    size: size === null || size === 0 ? size : positive(size),
    cases: list(cases, 2).map(({ name, ns, low, high }) => ({
      name: text(name),
      ns: positive(ns),
      low: positive(low),
      high: positive(high),
    })),
    comparisons: soundPairs(comparisons),
    fromFastest: soundPairs(fromFastest),
    samples: list(first(samples, 48), 1).map((burst) => list(first(burst, 8), 1).map(positive)),
    clockStepMs: positive(clockStepMs),
    fromExpected: [],
    warnings: [],
  };
}

/**
 * @param {Findings} findings
 * @returns {Findings}
 */
export function soundFindings({ warnings, results }) {
  return { warnings: list(warnings, 0).map(text), results: list(results, 1).map(soundResult) };
}
