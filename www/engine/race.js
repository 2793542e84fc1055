import { inWorker } from './bridge.js';
import { guardFor } from './watchdog.js';

/** @import { Contender } from './contender.js' */
/** @import { Measurement, Order, Report } from './core.js' */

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
 * Times two or more checkers against each other.
 * @param {Contender[]} contenders
 * @param {Order} order
 * @param {{ signal: AbortSignal, onProgress?: (share: number) => void }} control
 * @returns {Promise<Report>}
 */
export function race(contenders, order, { signal, onProgress }) {
  return inWorker(signal, async (worker) => {
    const guard = guardFor(contenders);
    await whenVisible();
    const plan = await guard(worker.startRace(contenders, order));
    for (let done = 0; done < plan.bursts; ) {
      if (done > 0) await new Promise((resolve) => setTimeout(resolve, plan.pauseMs));
      if (await staysVisibleDuring(() => guard(worker.runBurst()))) done += 1;
      else await worker.dropBurst();
      onProgress?.(done / plan.bursts);
    }
    return worker.finishRace();
  });
}

/**
 * The same for just two.
 * @param {{ left: string, right: string }} ids
 * @param {Order} order
 * @param {Parameters<typeof race>[2]} control
 */
export async function racePair({ left, right }, order, control) {
  const { pairs } = await race([{ id: left }, { id: right }], order, control);
  return /** @type {Measurement} */ (pairs[0]);
}
