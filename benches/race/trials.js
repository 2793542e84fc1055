// What is raced, under what load, and what must come of it. `docs/measuring.md` has the results.

import { FAST, SLOW } from './workloads.js';

/** @import { Outcome } from './tools.js' */

/**
 * @typedef {object} Trial
 * @property {string} id
 * @property {string} title
 * @property {string} tool
 * @property {{ workload: string, ratio: number, seconds?: number }[]} races
 * @property {number} [spinners] Busy processes beside it.
 * @property {number} [atOnce] Races that run beside each other.
 * @property {(outcomes: Outcome[]) => { result: string, met?: boolean }} judge
 */

export const LONGER_SECONDS = 10;
const PEERS = ['tinybench', 'mitata', 'Benchmark.js'];

/**
 * The fast workloads in turn, and last the slow one.
 * @param {number} ratio
 * @param {number} fast
 * @param {number} slow
 */
function races(ratio, fast, slow) {
  const workloads = Array.from({ length: fast + slow }, (_, at) =>
    at < fast ? FAST[at % FAST.length] : SLOW,
  );
  return workloads.map((workload = '') => ({ workload, ratio }));
}

/**
 * @param {Outcome[]} outcomes
 * @param {string[]} verdicts
 */
const count = (outcomes, ...verdicts) =>
  outcomes.filter(({ verdict }) => verdicts.includes(verdict)).length;

/**
 * @param {Outcome[]} outcomes
 * @param {number} truth
 */
function worstError(outcomes, truth) {
  const errors = outcomes.map(({ ratio }) => Math.abs(Math.log(ratio / truth)));
  return `worst error ${(100 * Math.expm1(Math.max(...errors))).toFixed(1)}%`;
}

/** @type {Trial['judge']} */
function judgeTwins(outcomes) {
  const winners = count(outcomes, 'left', 'right');
  return {
    result: `a winner in ${winners} of ${outcomes.length}, unsure in ${count(outcomes, 'unsure')}, ${worstError(outcomes, 1)}`,
    met: winners * 50 <= outcomes.length,
  };
}

/**
 * @param {number} truth
 * @param {number} [tolerance]
 * @returns {Trial['judge']}
 */
function judgeGap(truth, tolerance) {
  return (outcomes) => {
    const close = outcomes.filter(
      ({ ratio }) => Math.abs(ratio / truth - 1) <= (tolerance ?? Infinity),
    );
    const [right, wrong] = [count(close, 'left'), count(outcomes, 'right')];
    const within = tolerance ? ` within ${100 * tolerance}%` : '';
    return {
      result: `right${within} in ${right} of ${outcomes.length}, wrong in ${wrong}, ${worstError(outcomes, truth)}`,
      met: right * 10 >= outcomes.length * 9 && wrong === 0,
    };
  };
}

/** @type {Trial['judge']} */
function judgeWait(outcomes) {
  const waits = outcomes.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const [middle = 0, longest = 0] = [waits[waits.length >> 1], waits.at(-1)];
  const inTime = waits.filter((wait) => wait <= 3).length;
  return {
    result: `median ${middle.toFixed(1)} s, longest ${longest.toFixed(1)} s, within 3 s in ${inTime} of ${waits.length}`,
    met: middle <= 3,
  };
}

/**
 * A peer has no target.
 * @param {Trial['judge']} judge
 * @returns {Trial['judge']}
 */
const unjudged = (judge) => (outcomes) => ({ result: judge(outcomes).result });

const tool = 'Ninefold';
const EITHER = [...races(1, 5, 0), ...races(1.1, 5, 0)];

/** @type {Trial[]} */
export const TRIALS = [
  {
    id: 'twins',
    title: 'Twins, quiet',
    tool,
    races: races(1, 99, 1),
    judge(outcomes) {
      const { result, met } = judgeTwins(outcomes);
      const waits = judgeWait(outcomes.slice(0, -1));
      return { result: `${result}; a verdict in Node: ${waits.result}`, met: met && waits.met };
    },
  },
  ...PEERS.map((peer) => ({
    id: 'peers',
    title: 'Twins, quiet',
    tool: peer,
    races: races(1, 10, 1),
    judge: unjudged(judgeTwins),
  })),
  {
    id: 'busy',
    title: 'Twins, four races at once',
    tool,
    races: races(1, 99, 1).reverse(),
    atOnce: 4,
    judge: judgeTwins,
  },
  { id: 'gap', title: '1.1× the work', tool, races: races(1.1, 9, 1), judge: judgeGap(1.1, 0.03) },
  ...PEERS.map((peer) => ({
    id: 'peers',
    title: '1.1× the work',
    tool: peer,
    races: races(1.1, 5, 1),
    judge: unjudged(judgeGap(1.1, 0.03)),
  })),
  {
    id: 'longer',
    title: `1.03× the work, for ${LONGER_SECONDS} s`,
    tool,
    races: races(1.03, 10, 0).map((race) => ({ ...race, seconds: LONGER_SECONDS })),
    judge: judgeGap(1.03),
  },
  {
    id: 'loaded',
    title: '2× the work, four busy processes',
    tool,
    races: races(2, 10, 0),
    spinners: 4,
    judge: judgeGap(2),
  },
  {
    id: 'memory',
    title: 'Peak memory, 3 s and 30 s',
    tool,
    races: [3, 30].map((seconds) => ({ workload: 'allocating', ratio: 1, seconds })),
    judge(outcomes) {
      const [short = 0, long = 0] = outcomes.map(({ peakMb }) => Math.round(peakMb));
      return { result: `${short} MB and ${long} MB`, met: long <= short * 1.15 };
    },
  },
  {
    id: 'page',
    title: 'Time to a verdict on the page',
    tool: 'page',
    races: EITHER,
    judge(outcomes) {
      const { result, met } = judgeWait(outcomes);
      const [twins, gaps] = [judgeTwins(outcomes.slice(0, 5)), judgeGap(1.1)(outcomes.slice(5))];
      return { result: `${result}; twins: ${twins.result}; 1.1×: ${gaps.result}`, met };
    },
  },
];
