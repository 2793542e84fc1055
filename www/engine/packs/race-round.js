// A round that is a race file. The site's own and a stranger's both run here, in the sandbox.

import { sidesOf } from '../../../lib/race/sides.js';
import { REMARKS } from '../../../lib/race/wording.js';
import { bytesOf } from '../../ui/packed.js';
import { raceFile } from '../timer/race-file.js';

/** @import { Measurement, Verdict } from '../quiz/core.js' */

/** @type {Record<Verdict, Verdict>} */
const OPPOSITE = { left: 'right', right: 'left', same: 'same', unsure: 'unsure' };

/**
 * @param {import('./pack.js').Round} round
 * @param {{ signal: AbortSignal, onProgress: (share: number) => void }} control
 * @returns {Promise<Measurement>}
 */
export async function timeRace({ source = '', size, files = {} }, control) {
  const { left, right } = sidesOf(source);
  const beside = new Map(Object.entries(files).map(([name, data]) => [name, bytesOf(data).buffer]));
  const { warnings, results } = await raceFile(
    { source, files: beside, only: { size } },
    { ...control, onPrinted() {} },
  );
  const { cases = [], comparisons: [pair] = [], samples = [], clockStepMs = 0 } = results[0] ?? {};
  // By name, since JavaScript lists keys that are numbers first.
  const [a, b] = [left, right].map(({ name }) => cases.find((it) => it.name === name));
  if (!a || !b || !pair || cases.length !== 2) {
    throw new Error('The cases that ran are not the two on show, so there is no result.');
  }
  const { verdict, ratio, low, high } = pair;
  const reading =
    a === cases[0]
      ? { verdict, ratio, low, high, samples }
      : {
          verdict: OPPOSITE[verdict],
          ratio: 1 / ratio,
          low: 1 / high,
          high: 1 / low,
          samples: samples.map((burst) => burst.map((sample) => 1 / sample)),
        };
  // From their mean and the paired ratio, so that the three figures agree.
  const [pace, lean] = [Math.sqrt(a.ns * b.ns), Math.sqrt(reading.ratio)];
  const times = { leftNs: pace / lean, rightNs: pace * lean };
  const unsteady = warnings.includes(REMARKS.unsteady);
  return {
    comparison: { ...reading, ...times, clockStepMs, unsteady, droppedBursts: 0 },
    funnels: [undefined, undefined],
    slowEngine: false,
    warnings: warnings.filter((it) => !Object.values(REMARKS).includes(it)),
  };
}
