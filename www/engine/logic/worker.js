import init, { LogicStudy } from '../../../pkg/logic/core.js';
import { serve } from '../serve.js';

/** @import { LogicError, LogicMark, LogicOverview, LogicSheet } from '../../../pkg/logic/core.js' */
/** @typedef {(share: number) => void} OnShare */

/** @type {LogicStudy} */
let study;

const api = {
  /**
   * @param {string} text
   * @param {OnShare} onShare
   * @returns {{ overview: LogicOverview, sheet: LogicSheet } | { fault: LogicError }}
   */
  solve(text, onShare) {
    try {
      study = new LogicStudy(text, untied(onShare));
      return { overview: study.overview(), sheet: study.sheet() };
    } catch (error) {
      if (!(error instanceof Error) || error.name !== 'LogicError') throw error;
      return { fault: /** @type {LogicError} */ (error.cause) };
    }
  },

  /**
   * @param {string} text
   * @param {LogicMark[]} marks
   */
  hint: (text, marks) => new LogicStudy(text, () => {}).hint(marks),

  derivation: (/** @type {OnShare} */ onShare) => study.derivation(untied(onShare)),
  hypotheses: (/** @type {OnShare} */ onShare) => study.hypotheses(untied(onShare)),
  advice: (/** @type {OnShare} */ onShare) => study.advice(untied(onShare)),
};

/**
 * Rust uses a function's `call` method, which a proxy would take for a remote one.
 * @param {OnShare} onShare
 * @returns {OnShare}
 */
function untied(onShare) {
  return (share) => onShare(share);
}

/** @typedef {typeof api} WorkerApi */

serve(init, api);
