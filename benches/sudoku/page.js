// The same timings, in a browser.

import { fetchPlan, report } from '../../scripts/harness-client.js';
import { timeSet } from './timing.js';

await report(async (send) => {
  const { sets, modules } = await fetchPlan();
  const [core, peer] = await Promise.all(modules.map((/** @type {string} */ path) => import(path)));
  await Promise.all([core.default(), peer.default()]);
  for (const set of sets) await send(timeSet(core, peer, set));
});
