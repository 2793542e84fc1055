import { BONUS } from './courses.js';
import * as view from './view.js';

export { engine } from '../engine/quiz/core.js';

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  view.mount(root, signal, BONUS);
}
