import { fill, h } from '../ui/dom.js';

export { engine } from '../engine/logic/core.js';

/** @type {import('../router.js').View['mount']} */
export function mount(root) {
  fill(root, h('h1', { class: 'title' }, 'Who is lying?'));
}
