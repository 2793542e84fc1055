import { expose } from 'comlink';
import { exposeInSandbox, isInSandbox } from './sandbox/inside.js';

/**
 * The name of a lock that is held until this worker ends. None where the browser refuses locks.
 * @returns {Promise<string | undefined>}
 */
function lockForLife() {
  const name = `ninefold:worker:${Math.random()}`;
  return new Promise((resolve, reject) => {
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
  }).catch(() => undefined);
}

/**
 * The worker's side of `Engine.inWorker`, which hands it the module already compiled, or of
 * `inSandbox`, which hands it the module's bytes.
 * @param {(source: { module_or_path: WebAssembly.Module | ArrayBuffer }) => Promise<unknown>} init
 * @param {object} api
 * @returns {((signal: unknown) => void) | undefined} In the sandbox, a way to send the page signals.
 */
export function serve(init, api) {
  const whole = {
    ...api,
    /** @param {WebAssembly.Module | ArrayBuffer} module */
    async start(module) {
      await init({ module_or_path: module });
      return lockForLife();
    },
  };
  return isInSandbox ? exposeInSandbox(whole) : void expose(whole);
}
