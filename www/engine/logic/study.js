import { proxy } from 'comlink';
import { engine } from './core.js';

/** @import { Derivation, Hypotheses, LogicError, LogicMark, SetterAdvice } from './core.js' */

/**
 * Each is called as soon as its part is ready. After `onFault`, none is.
 * @typedef {object} Listeners
 * @property {(fault: LogicError) => void} onFault
 * @property {(solved: import('./worker.js').Solved) => void} onSolved
 * @property {(derivation: Derivation) => void} onDerivation
 * @property {(hypotheses: Hypotheses) => void} onHypotheses
 * @property {(advice: SetterAdvice) => void} onAdvice
 */

/**
 * Solves a puzzle in a worker, and then explains it.
 * @param {string} text
 * @param {import('../../ui/job.js').Control} control
 * @param {Listeners} listeners
 */
export function study(text, { signal, onProgress }, listeners) {
  let current = '';
  /** @param {string} name */
  function stage(name) {
    current = name;
    onProgress(0, name);
    return proxy((/** @type {number} */ share) => {
      if (current === name) onProgress(share, name);
    });
  }

  return engine.inWorker(signal, async (worker) => {
    const solved = await worker.solve(text, stage('finding solutions'));
    if ('fault' in solved) return listeners.onFault(solved.fault);
    listeners.onSolved(solved);
    const advise = async () => listeners.onAdvice(await worker.advice(stage('testing each clue')));
    // The steps of an impossible puzzle wait for the lines that contradict each other.
    const isImpossible = solved.overview.verdict === 'impossible';
    if (isImpossible) await advise();
    listeners.onDerivation(await worker.derivation(stage('finding the steps')));
    const hypotheses = await worker.hypotheses(stage('trying hypotheses'));
    if (hypotheses) listeners.onHypotheses(hypotheses);
    if (!isImpossible) await advise();
  });
}

/**
 * @param {string} text It has been read without a fault.
 * @param {LogicMark[]} marks
 * @param {AbortSignal} signal
 */
export function hintFor(text, marks, signal) {
  return engine.inWorker(signal, async (worker) => await worker.hint(text, marks));
}
