import { inWorker } from './bridge.js';

/** @import { Measurement, Order } from './core.js' */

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
 * Times two checkers against each other.
 * @param {{ left: string, right: string, order: Order }} pairing
 * @param {{ signal: AbortSignal, onProgress?: (share: number) => void }} control
 * @returns {Promise<Measurement>}
 */
export function race({ left, right, order }, { signal, onProgress }) {
  return inWorker(signal, async (worker) => {
    await whenVisible();
    const plan = await worker.startRace(left, right, order);
    for (let done = 0; done < plan.bursts; ) {
      if (done > 0) await new Promise((resolve) => setTimeout(resolve, plan.pauseMs));
      if (await staysVisibleDuring(() => worker.runBurst())) done += 1;
      else await worker.dropBurst();
      onProgress?.(done / plan.bursts);
    }
    return worker.finishRace();
  });
}
