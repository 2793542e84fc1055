import { inWorkerFor } from './workplace.js';

/** @import { Findings } from './core.js' */

/**
 * Holds a checker to the truth: on the likeliest counter-examples, or on all 9⁹ in order.
 * @param {import('./contender.js').Contender} contender
 * @param {'quick' | 'full'} extent
 * @param {{ signal: AbortSignal, onFindings: (findings: Findings) => void }} control
 * @returns {Promise<Findings>}
 */
export function audit(contender, extent, { signal, onFindings }) {
  return inWorkerFor([contender], signal, async (worker, guard) => {
    await guard(worker.startAudit(contender, extent === 'full'));
    for (;;) {
      const findings = await guard(worker.continueAudit());
      onFindings(findings);
      if (findings.finished) return findings;
    }
  });
}
