// The Rust functions that are quick enough for the main thread, and their types. They work once
// `engine.load()` has finished, which is before a view opens.

import init from '../../../pkg/quiz/core.js';
import wasmUrl from '../../../pkg/quiz/core_bg.wasm?url';
import { Engine } from '../engine.js';

export * from '../../../pkg/quiz/core.js';

/** @type {Engine<import('./worker.js').WorkerApi>} */
export const engine = new Engine(
  wasmUrl,
  init,
  () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
);
