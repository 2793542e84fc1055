// The site's own wasm modules, for Node and for bundlers. Each starts when it is first needed.

/**
 * The paths are written out so that a bundler can follow them.
 * @typedef {typeof MODULES} Modules
 */
const MODULES = {
  quiz: () =>
    start(import('../pkg/quiz/core.js'), new URL('../pkg/quiz/core_bg.wasm', import.meta.url)),
  sudoku: () =>
    start(import('../pkg/sudoku/core.js'), new URL('../pkg/sudoku/core_bg.wasm', import.meta.url)),
  files: () =>
    start(import('../pkg/files/core.js'), new URL('../pkg/files/core_bg.wasm', import.meta.url)),
  timer: () =>
    start(import('../pkg/timer/core.js'), new URL('../pkg/timer/core_bg.wasm', import.meta.url)),
  logic: () =>
    start(import('../pkg/logic/core.js'), new URL('../pkg/logic/core_bg.wasm', import.meta.url)),
};

/** @type {Map<keyof Modules, Promise<unknown>>} */
const started = new Map();

/**
 * @template {{ default: (source: { module_or_path: URL | BufferSource }) => Promise<unknown> }} Core
 * @param {Promise<Core>} importing
 * @param {URL} wasm
 */
async function start(importing, wasm) {
  const core = await importing;
  // Node cannot fetch a file. An import of its module would upset a bundler.
  const files =
    wasm.protocol === 'file:' && Reflect.get(globalThis, 'process')?.getBuiltinModule('node:fs');
  await core.default({ module_or_path: files ? files.readFileSync(wasm) : wasm });
  return core;
}

/**
 * @template {keyof Modules} Name
 * @param {Name} name
 */
export function loadCore(name) {
  const core = started.get(name) ?? MODULES[name]();
  started.set(name, core);
  // A download that failed can be tried again.
  core.catch(() => started.delete(name));
  return /** @type {ReturnType<Modules[Name]>} */ (core);
}
