// Runs in the browser under test, and times each round as the built site does.

import { fetchPlan, report } from '../../scripts/harness-client.js';
import { ordersOf } from '../../www/engine/packs/pack.js';

/** @typedef {{ name: string, verdict: string, ratio: number, waitMs: number, warnings: string[] }} Play */

await report(async (send) => {
  /** @type {{ module: string, packs: string[], plays: number }} */
  const { module, packs, plays } = await fetchPlan();
  /** @type {typeof import('../entry.js')} */
  const { loadPack, timeRound } = await import(module);
  const control = { signal: new AbortController().signal, onProgress() {} };
  // Every round once in each play, so that its repeats are well apart in time.
  for (let play = 0; play < plays; play++) {
    for (const pack of await Promise.all(packs.map(loadPack))) {
      for (const round of pack.rounds) {
        for (const [act, order] of ordersOf(pack)
          .slice(0, round.second ? 2 : 1)
          .entries()) {
          const start = performance.now();
          const { comparison, warnings = [] } = await timeRound(pack, round, order, control);
          const { verdict, ratio } = comparison;
          const name = `${pack.id}/${round.id}${act > 0 ? ', act two' : ''}`;
          await send({ name, verdict, ratio, waitMs: performance.now() - start, warnings });
        }
      }
    }
  }
});
