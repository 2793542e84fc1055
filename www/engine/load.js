import { simd } from 'wasm-feature-detect';
import init from '../../pkg/ninefold.js';
import wasmUrl from '../../pkg/ninefold_bg.wasm?url';

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** Starts the Rust core on this thread, once. Workers are handed the module that it returns. */
export function loadCore() {
  loading ??= load();
  return loading;
}

async function load() {
  if (typeof WebAssembly !== 'object') {
    throw new Error(
      'Ninefold needs WebAssembly, which this browser lacks or has turned off. ' +
        'Lockdown and “safer” modes often turn it off.',
    );
  }
  if (!(await simd())) {
    throw new Error(
      'Ninefold needs WebAssembly SIMD, which this browser or device lacks. ' +
        'A current Chrome, Firefox or Safari has it.',
    );
  }
  const module = await compile().catch((cause) => {
    throw new Error('Ninefold’s engine could not be downloaded. Check your connection.', { cause });
  });
  await init({ module_or_path: module });
  return module;
}

/** Not streamed: that fails on hosts that send .wasm files with the wrong type. */
async function compile() {
  const response = await fetch(wasmUrl);
  return WebAssembly.compile(await response.arrayBuffer());
}
