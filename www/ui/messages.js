import { capitalised } from '../../lib/words.js';
import { button, h } from './dom.js';

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} message As the core words one, or a sentence already. */
export function asSentence(message) {
  return capitalised(message).replace(/\.?$/, '.');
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

const notices = /** @type {HTMLElement} */ (document.getElementById('notices'));
// So that what is scrolled into view stops clear of them. A frame later, since a change of layout
// inside an observer can be reported as an error.
const keepClear = new ResizeObserver(() =>
  requestAnimationFrame(() => {
    document.documentElement.style.setProperty('--notices', `${notices.offsetHeight}px`);
    notices.dispatchEvent(new Event('resize'));
  }),
);

/**
 * For a view whose controls lie where the notices come.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onNoticesResized(listener, signal) {
  notices.addEventListener('resize', listener, { signal });
  if (notices.firstChild) requestAnimationFrame(() => signal.aborted || listener());
}

/** @type {Set<string>} */
const noticesShown = new Set();

/**
 * A banner that stays in sight, at the foot of the screen. Each is shown once a visit, however often its cause recurs.
 * @param {string} text
 * @param {{ label: string, run: () => void }} [action]
 */
export function showNotice(text, action) {
  if (noticesShown.has(text)) return;
  noticesShown.add(text);
  const dismiss = button('Dismiss', () => notice.remove(), { class: 'button quiet' });
  const act = action && button(action.label, action.run);
  const notice = h('div', { class: 'notice' }, h('p', {}, text), act, dismiss);
  notices.append(notice);
  keepClear.observe(notices);
}
