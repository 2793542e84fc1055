import { expose } from 'comlink';

/**
 * The worker's side of `Engine.inWorker`, which hands it the module already compiled.
 * @param {(source: { module_or_path: WebAssembly.Module }) => Promise<unknown>} init
 * @param {object} api
 */
export function serve(init, api) {
  expose({
    ...api,
    /** @param {WebAssembly.Module} module */
    async start(module) {
      await init({ module_or_path: module });
    },
  });
}
