// Reading files. No view starts with this module: it is downloaded when it is first used.

import init from '../../../pkg/files/core.js';
import wasmUrl from '../../../pkg/files/core_bg.wasm?url';
import { Engine } from '../engine.js';

export * from '../../../pkg/files/core.js';

/** @type {Engine<import('./worker.js').WorkerApi>} */
export const engine = new Engine(
  wasmUrl,
  init,
  () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
);

/**
 * @param {Blob} file
 * @param {string} wanted What it should be, as in "a pack".
 * @param {AbortSignal} signal
 */
export function textOfFile(file, wanted, signal = new AbortController().signal) {
  return engine.inWorker(signal, (reader) => reader.readText(file, wanted));
}
