import { button, fill, h } from '../ui/dom.js';
import { showText } from '../ui/editor.js';
import { otherVersions } from './other-versions.js';
import { sharedText } from './shared-text.js';
import './draft-field.css';

/** Enough to know a version by. Laying out a long one would take seconds. */
const SHOWN_CHARACTERS = 2000;

/**
 * Ties a text field to a stored draft.
 * @template {{ draft: string }} T
 * @param {HTMLTextAreaElement} field
 * @param {import('./store.js').Store<T>} store
 * @param {T} untouched The value before anything is stored.
 * @returns {{ element: HTMLElement, follow: () => void }} The element offers the draft's other
 * versions, and belongs under the field.
 */
export function draftField(field, store, untouched) {
  const others = otherVersions(store.key);
  const element = h('div', { class: 'other-versions stack', role: 'status' });
  let drawn = '';
  const text = sharedText({
    store,
    get: (value = untouched) => value.draft,
    set: (value = untouched, draft) => ({ ...value, draft }),
    keep: others.keep,
    show: (draft) => showText(field, draft),
  });

  /** @param {string} version */
  function swap(version) {
    text.follow();
    // Where storage is full, neither text gives up its old place before it has its new one.
    if (![untouched.draft, ''].includes(field.value) && !others.keep(field.value)) store.protect();
    if (!text.edit(version)) others.protect();
    showText(field, version);
    others.discard(version);
    drawOthers();
    field.focus();
  }

  /** @param {string} version */
  function discard(version) {
    if (!confirm('Discard this version for good?')) return;
    others.discard(version);
    drawOthers();
    field.focus();
  }

  /** @param {string} version */
  function offer(version) {
    const start = version.slice(0, SHOWN_CHARACTERS);
    return h(
      'div',
      { class: 'stack' },
      h(
        'p',
        {},
        h('strong', {}, 'Another version was kept.'),
        ' It is from a second tab or a backup.',
      ),
      h('pre', { tabindex: 0 }, start === version ? start || '(empty)' : `${start}…`),
      h(
        'div',
        { class: 'actions' },
        button('Swap with the one above', () => swap(version), { class: 'button chip' }),
        button('Discard', () => discard(version), { class: 'button quiet' }),
      ),
    );
  }

  function drawOthers() {
    const versions = others.all();
    if (drawn === JSON.stringify(versions)) return;
    drawn = JSON.stringify(versions);
    fill(element, ...versions.map(offer));
  }

  showText(field, (store.load() ?? untouched).draft);
  field.addEventListener('input', () => {
    text.edit(field.value);
    drawOthers();
  });
  drawOthers();
  return {
    element,
    follow() {
      text.follow();
      drawOthers();
    },
  };
}
