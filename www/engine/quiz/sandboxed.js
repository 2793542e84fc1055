// Races and audits that include a checker in JavaScript.

import wasmUrl from '../../../pkg/quiz/core_bg.wasm?url';
import { downloadOf } from '../compile.js';
import { inSandbox } from '../sandbox/frame.js';
import scriptUrl from './worker.js?worker&url';

const PATIENCE_SECONDS = 5;

/**
 * The visitor's code may never return.
 * @template T
 * @param {Promise<T>} call
 * @param {MessagePort} signals Each says that the code has answered since the last.
 * @param {AbortSignal} ended
 * @returns {Promise<T>}
 */
function withDeadline(call, signals, ended) {
  return new Promise((resolve, reject) => {
    // Counted in ticks, so that a phone that slept meanwhile does not blame the checker.
    let seconds = 0;
    signals.onmessage = () => {
      seconds = 0;
    };
    const timer = setInterval(() => {
      if (++seconds < PATIENCE_SECONDS) return;
      clearInterval(timer);
      reject(
        new Error(
          `Your checker gave no answer for ${PATIENCE_SECONDS} seconds, so it was stopped. ` +
            'Is there an endless loop?',
        ),
      );
    }, 1000);
    ended.addEventListener('abort', () => clearInterval(timer));
    call.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/**
 * @template T
 * @param {AbortSignal} signal
 * @param {import('./worker.js').Job<T>} job
 */
export async function withScripts(signal, job) {
  const wasm = await downloadOf(wasmUrl);
  return inSandbox(scriptUrl, signal, async (worker, signals, ended) => {
    await worker.start(wasm);
    return job(worker, (call) => withDeadline(call, signals, ended));
  });
}
