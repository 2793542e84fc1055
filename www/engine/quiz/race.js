import { engine } from './core.js';
import { guardFor } from './watchdog.js';

/** @import { Lineup } from './contender.js' */
/** @import { RaceResult } from './core.js' */

async function whenVisible() {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener('visibilitychange', resolve, { once: true });
    });
  }
}

/**
 * Hidden tabs are throttled, so what is timed in one is worthless.
 * @param {() => Promise<void>} work
 */
async function staysVisibleDuring(work) {
  await whenVisible();
  let visible = true;
  const onChange = () => {
    visible = false;
  };
  document.addEventListener('visibilitychange', onChange, { once: true });
  await work();
  document.removeEventListener('visibilitychange', onChange);
  return visible;
}

/**
 * Times two or more contenders against each other.
 * @param {Lineup} lineup
 * @param {{ signal: AbortSignal, onProgress?: (share: number) => void }} control
 * @returns {Promise<RaceResult>}
 */
export function race(lineup, { signal, onProgress }) {
  return engine.inWorker(signal, async (worker) => {
    const guard = guardFor('contenders' in lineup ? lineup.contenders : []);
    await whenVisible();
    const plan = await guard(worker.startRace(lineup));
    for (let done = 0; done < plan.bursts; ) {
      if (done > 0) await new Promise((resolve) => setTimeout(resolve, plan.pauseMs));
      if (await staysVisibleDuring(() => guard(worker.runBurst()))) done += 1;
      else await worker.dropBurst();
      onProgress?.(done / plan.bursts);
    }
    return worker.finishRace();
  });
}
