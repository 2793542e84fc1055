import { button, h } from '../ui/dom.js';
import './modal.css';

/**
 * @param {string} title
 * @param {import('../ui/dom.js').Child[]} contents
 */
export function modal(title, ...contents) {
  const close = button('Close', () => dialog.close(), { class: 'button quiet' });
  const head = h('div', { class: 'card-head' }, h('h2', {}, title), close);
  const dialog = h(
    'dialog',
    { class: 'modal card', 'aria-label': title },
    h('div', { class: 'stack' }, head, ...contents),
  );
  return dialog;
}
