/** @import { Outcome } from './trials.js' */

/** @param {number[]} values */
function median(values) {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/**
 * A race as it would read with its sides in their usual places.
 * @param {Outcome} outcome
 */
function unswapped({ comparison: { verdict, ratio, low, high }, swapped }) {
  if (!swapped) return { verdict, ratio, low, high };
  const opposite = { left: 'right', right: 'left', same: 'same', unsure: 'unsure' }[verdict];
  return { verdict: opposite, ratio: 1 / ratio, low: 1 / high, high: 1 / low };
}

/** @param {ReturnType<typeof unswapped>[]} races Repeats of one round. */
function roundSummary(races) {
  const verdicts = races.map(({ verdict }) => verdict);
  const held = races.flatMap((race) =>
    races
      .filter((other) => other !== race)
      .map(({ ratio }) => race.low <= ratio && ratio <= race.high),
  );
  return {
    ratio: median(races.map(({ ratio }) => ratio)),
    opposite: verdicts.includes('left') && verdicts.includes('right'),
    unsure: verdicts.filter((verdict) => verdict === 'unsure').length,
    held: held.filter(Boolean).length / held.length,
  };
}

/** @param {Outcome[]} outcomes Of one browser under one load. */
export function summarise(outcomes) {
  /** @param {Outcome['kind']} wanted */
  const ofKind = (wanted) => outcomes.filter(({ kind }) => kind === wanted);
  const [selves, races] = [ofKind('self'), ofKind('round')];
  const rounds = [...new Set(races.map(({ name }) => name))].map((round) => ({
    round,
    ...roundSummary(races.filter(({ name }) => name === round).map(unswapped)),
  }));
  const errors = ofKind('planted').map((race) => unswapped(race).ratio / (race.workload ?? 1) - 1);
  const waits = races.map(({ waitMs }) => waitMs);
  return {
    clockStepMs: median(races.map(({ comparison }) => comparison.clockStepMs)),
    selfRaces: selves.length,
    selfWinners: selves.filter(({ comparison }) => /left|right/.test(comparison.verdict)).length,
    worstPlantedError: Math.max(...errors.map(Math.abs)),
    racesPerRound: races.length / rounds.length,
    rounds,
    rangeHeld: rounds.reduce((sum, { held }) => sum + held, 0) / rounds.length,
    medianRangeWidth: median(races.map(({ comparison }) => comparison.high / comparison.low - 1)),
    medianWaitMs: median(waits),
    longestWaitMs: Math.max(...waits),
    rankings: ofKind('ranking').map(({ order, standings }) => {
      const [packedList = 0, ...others] = standings.map(({ ns }) => ns);
      const [perfectHash, simdSieve, empty] = others.map((ns) => packedList / ns);
      return { order, perfectHash, simdSieve, empty };
    }),
  };
}

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;
/** @param {number} ms */
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

/**
 * Each figure, and whether it reaches its target.
 * @param {ReturnType<typeof summarise>} summary
 * @param {boolean} quiet
 * @returns {{ trial: string, result: string, met: boolean }[]}
 */
export function judge(summary, quiet) {
  const { selfRaces, selfWinners, worstPlantedError, rounds, racesPerRound, rangeHeld } = summary;
  const opposite = rounds.filter((round) => round.opposite).map(({ round }) => round);
  const unsure = rounds.filter((round) => round.unsure > 0);
  const unsureList = unsure.map(({ round, unsure }) => `round ${round}: ${unsure}`).join(', ');
  return [
    {
      trial: 'Against itself',
      result: `no winner in ${selfRaces - selfWinners} of ${selfRaces}`,
      met: selfWinners * 20 <= selfRaces,
    },
    {
      trial: 'Planted 1.25× and 2×',
      result: `worst error ${percent(worstPlantedError)}`,
      met: worstPlantedError <= 0.05,
    },
    {
      trial: 'Opposite winners',
      result: opposite.length ? `round ${opposite.join(', ')}` : 'none',
      met: opposite.length === 0,
    },
    {
      trial: `Unsure, of ${racesPerRound * rounds.length}`,
      result: unsureList || 'none',
      met:
        !quiet ||
        unsure.reduce((sum, it) => sum + it.unsure, 0) * 24 <= racesPerRound * rounds.length,
    },
    {
      trial: 'Range holds a repeat',
      result: `${percent(rangeHeld)}, median width ${percent(summary.medianRangeWidth)}`,
      met: rangeHeld >= 0.8,
    },
    {
      trial: 'Wait',
      result: `median ${seconds(summary.medianWaitMs)}, longest ${seconds(summary.longestWaitMs)}`,
      met: summary.longestWaitMs <= (summary.clockStepMs < 0.5 ? 3000 : 5000),
    },
    ...summary.rankings.map(({ order, perfectHash = 0, simdSieve = 0, empty = 0 }) => ({
      trial: `Speed over packed list, ${order}`,
      result: `perfect hash ${perfectHash.toFixed(2)}×, SIMD sieve ${simdSieve.toFixed(2)}×, empty ${empty.toFixed(2)}×`,
      met: Math.max(perfectHash, simdSieve) >= 2,
    })),
  ];
}
