import init, { LogicStudy } from '../../../pkg/logic/core.js';
import { serve } from '../serve.js';

/** @import { LogicError, LogicMark, LogicOverview, LogicReading, LogicSheet } from '../../../pkg/logic/core.js' */
/** @typedef {(share: number) => void} OnShare */
/** @typedef {{ overview: LogicOverview, sheet: LogicSheet, reading: LogicReading }} Solved */

/** @type {LogicStudy} */
let study;

const api = {
  /**
   * @param {string} text
   * @param {OnShare} onShare
   * @returns {Solved | { fault: LogicError }}
   */
  solve(text, onShare) {
    try {
      study = new LogicStudy(text, untied(onShare));
      return { overview: study.overview(), sheet: study.sheet(), reading: study.reading() };
    } catch (error) {
      if (!(error instanceof Error) || error.name !== 'LogicError') throw error;
      return { fault: /** @type {LogicError} */ (error.cause) };
    }
  },

  /**
   * @param {string} text
   * @param {LogicMark[]} marks
   */
  hint(text, marks) {
    const cells = (/** @type {boolean} */ isTick) =>
      Uint32Array.from(
        marks.filter((it) => it.isTick === isTick),
        ({ cell }) => cell,
      );
    return new LogicStudy(text, () => {}).hint(cells(true), cells(false));
  },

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
