import { linkedPuzzle } from './sudoku/link.js';
import { h } from './ui/dom.js';
import { showFailure } from './ui/messages.js';

/**
 * @typedef {object} View
 * @property {{ load: () => Promise<unknown> }} engine Gets its wasm, and whatever else `mount` needs.
 * @property {(root: HTMLElement, signal: AbortSignal, loaded: any) => void} mount Draws it into
 * `root`. It stops its work and its listeners when `signal` aborts.
 */

/** @type {Map<string, { title: string, under?: string, load: () => Promise<View> }>} */
const ROUTES = new Map([
  ['#/quiz', { title: 'which code is faster?', load: () => import('./quiz/view.js') }],
  ['#/bonus', { title: 'bonus rounds', under: '#/quiz', load: () => import('./quiz/view.js') }],
  [
    '#/class',
    { title: 'a class’s results', under: '#/quiz', load: () => import('./class/view.js') },
  ],
  ['#/author', { title: 'write a quiz', under: '#/quiz', load: () => import('./author/view.js') }],
  ['#/batch', { title: 'batch solving', under: '#/sudoku', load: () => import('./batch/view.js') }],
  [
    '#/practice',
    { title: 'sudoku practice', under: '#/sudoku', load: () => import('./practice/view.js') },
  ],
  ['#/lab', { title: 'the lab', load: () => import('./lab/view.js') }],
  ['#/sudoku', { title: 'sudoku', load: () => import('./sudoku/view.js') }],
  ['#/logic', { title: 'who is lying?', load: () => import('./logic/view.js') }],
  ['#/backup', { title: 'your data', load: () => import('./backup/view.js') }],
]);

/** A view that is at hand opens sooner than this, and gets no sign that would only flicker. */
const LOADING_SIGN_AFTER_MS = 150;

function currentRoute() {
  const hash = location.hash.replace(/\/?(\?.*)?$/, '');
  if (hash.startsWith('#/quiz/')) return '#/quiz';
  if (hash.startsWith('#/')) return hash;
  return linkedPuzzle() === undefined ? '#/quiz' : '#/sudoku';
}

function missingPage() {
  return h(
    'div',
    { class: 'plain-message' },
    h('h1', {}, 'There is no such page'),
    h('p', {}, h('a', { href: '#/quiz' }, 'Go to the quiz')),
  );
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
async function show(root, signal) {
  const name = currentRoute();
  const route = ROUTES.get(name);
  document.title = `Ninefold: ${route?.title ?? 'no such page'}`;
  for (const link of document.querySelectorAll('.masthead nav a')) {
    const isCurrent = link.getAttribute('href') === (route?.under ?? name);
    link.setAttribute('aria-current', isCurrent ? 'page' : 'false');
  }
  if (!route) return root.replaceChildren(missingPage());

  const sign = h('p', { class: 'plain-message', role: 'status' }, 'Loading…');
  const showSign = () => signal.aborted || root.replaceChildren(sign);
  const waiting = setTimeout(showSign, LOADING_SIGN_AFTER_MS);
  let view;
  let loaded;
  try {
    view = await route.load().catch((cause) => {
      const message = 'Part of Ninefold could not be downloaded. Check your connection.';
      throw new Error(message, { cause });
    });
    loaded = await view.engine.load();
  } catch (error) {
    if (!signal.aborted) showFailure(root, error);
    return;
  } finally {
    clearTimeout(waiting);
  }
  if (!signal.aborted) view.mount(root, signal, loaded);
}

/** @param {HTMLElement} root */
export function startRouter(root) {
  let leaving = new AbortController();
  addEventListener('hashchange', () => {
    leaving.abort();
    leaving = new AbortController();
    scrollTo(0, 0);
    // Or the keyboard's place would be lost with the view that held it.
    if (root.contains(document.activeElement)) root.focus({ preventScroll: true });
    show(root, leaving.signal);
  });
  return show(root, leaving.signal);
}
