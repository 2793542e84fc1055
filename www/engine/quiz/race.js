import { driveRace } from '../../../lib/timing.js';
import { timerBytes } from '../timer/module.js';
import { staysVisibleDuring, whenVisible } from '../timer/visibility.js';
import { inWorkerFor } from './workplace.js';

/** @import { Lineup } from './contender.js' */

/** @typedef {Awaited<ReturnType<import('./worker.js').WorkerApi['finishRace']>>} RaceResult */

/**
 * Times two or more contenders against each other.
 * @param {Lineup} lineup
 * @param {{ signal: AbortSignal, onProgress?: (share: number) => void }} control
 * @returns {Promise<RaceResult>}
 */
export async function race(lineup, { signal, onProgress }) {
  const timer = await timerBytes();
  return inWorkerFor(
    'contenders' in lineup ? lineup.contenders : [],
    signal,
    async (worker, guard) => {
      await whenVisible();
      const seat = {
        runBurst: () => guard(worker.runBurst()),
        dropBurst: () => worker.dropBurst(),
      };
      await driveRace(seat, await guard(worker.startRace(lineup, timer)), {
        isFairDuring: staysVisibleDuring,
        onOutlook: ({ share }) => onProgress?.(share),
      });
      return guard(worker.finishRace());
    },
  );
}
