import { button, h } from './dom.js';

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Takes the place of a view that cannot be shown.
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function showFailure(root, error) {
  root.replaceChildren(
    h(
      'div',
      { class: 'plain-message', role: 'alert' },
      h('h1', {}, 'Ninefold cannot start'),
      h('p', {}, messageOf(error)),
      button('Reload', () => location.reload()),
    ),
  );
}

/** @type {Set<string>} */
const noticesShown = new Set();

/**
 * A banner that stays in sight. Each is shown once a visit, however often its cause recurs.
 * @param {string} text
 * @param {{ label: string, run: () => void }} [action]
 */
export function showNotice(text, action) {
  if (noticesShown.has(text)) return;
  noticesShown.add(text);
  const dismiss = button('Dismiss', () => notice.remove(), { class: 'button quiet' });
  const act = action && button(action.label, action.run);
  const notice = h('div', { class: 'notice' }, h('p', {}, text), act, dismiss);
  document.getElementById('notices')?.append(notice);
}
