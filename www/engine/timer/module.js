import wasmUrl from '../../../pkg/timer/core_bg.wasm?url';
import { checkSupport, downloadOf } from '../compile.js';

/** @typedef {import('../../../pkg/timer/core.js').Standing} Standing */

/** @type {ArrayBuffer | undefined} */
let bytes;

/** The timer runs only in workers. It goes to them as bytes, since a sandbox takes no compiled module. */
export async function timerBytes() {
  await checkSupport();
  bytes ??= await downloadOf(wasmUrl);
  return bytes;
}
