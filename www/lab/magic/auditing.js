import { thousands } from '../../../lib/words.js';
import { audit } from '../../engine/quiz/audit.js';

/** @import { Findings } from '../../engine/quiz/core.js' */

/**
 * An audit, with its progress shown on the job's status line.
 * @param {import('../../ui/job.js').Job} job
 * @param {import('../../engine/quiz/contender.js').Contender} contender
 * @param {'quick' | 'full'} extent
 * @param {(findings: Findings) => void} [watch]
 */
export function runAudit(job, contender, extent, watch) {
  const label = extent === 'full' ? 'Trying every candidate' : 'Verifying';
  return job.run(label, ({ signal, onProgress }) =>
    audit(contender, extent, {
      signal,
      onFindings(findings) {
        const { checked, total } = findings;
        onProgress(checked / total, [checked, total].map(thousands).join(' of '));
        watch?.(findings);
      },
    }),
  );
}
