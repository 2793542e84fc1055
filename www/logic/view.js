import { onStoredChange } from '../storage/store.js';
import { fill, h } from '../ui/dom.js';
import { showText } from '../ui/editor.js';
import { messageOf } from '../ui/messages.js';
import { addressOf, DRAFT, openAddress } from './address.js';
import { gistOf } from './marks.js';
import { picker } from './picker.js';
import { Results } from './results.js';
import { keepStep, keptStep, logicDrafts, titleIn, unusedTitle } from './state.js';
import { workbench } from './workbench.js';
import { worksheet } from './worksheet.js';
import './view.css';
import './results.css';

export { engine } from '../engine/logic/core.js';

/** Long enough that a word half typed is seldom reported as a mistake. */
const TYPING_PAUSE_MS = 350;

/**
 * @param {import('./address.js').Opened} opened
 * @param {AbortSignal} signal
 */
function puzzleSection(opened, signal) {
  const kind = h('p', { class: 'eyebrow' }, opened.kind);
  const title = h('h2', {}, titleIn(opened.text) ?? opened.title);
  const story = h('p', { class: 'logic-story' }, opened.story);
  const { draftId } = opened;
  const draftTitle = draftId ? opened.title : opened.text ? `${opened.title}, changed` : 'Untitled';
  let pause = 0;
  let hasDraft = draftId !== undefined;

  const shared = logicDrafts.open({
    id: draftId,
    title: () => unusedTitle(draftTitle),
    // Back leads to the original.
    onStart(id) {
      hasDraft = true;
      history.pushState(null, '', addressOf('draft', id));
      kind.textContent = DRAFT.kind;
    },
    show: (text) => showText(bench.field, text),
  });

  /** @param {string} text */
  function onChange(text) {
    const isRiddle = opened.isRiddle && gistOf(text) === gistOf(opened.text);
    // A stray space starts no draft.
    if (!isRiddle || hasDraft) shared.edit(text);
    title.textContent = titleIn(text) ?? (hasDraft ? draftTitle : opened.title);
    results.outdate(isRiddle);
    if (keptStep() > 0) keepStep(0);
    clearTimeout(pause);
    pause = window.setTimeout(() => results.solve(text), TYPING_PAUSE_MS);
  }

  const bench = workbench(opened, onChange);
  const results = new Results(bench, opened.isRiddle, signal);
  signal.addEventListener('abort', () => clearTimeout(pause));
  onStoredChange(shared.follow, signal);
  results.solve(bench.text());
  return [
    h('div', { class: 'logic-opening' }, kind, title, story),
    h('div', { class: 'columns' }, bench.element, results.beside),
    results.below,
    worksheet(() => {
      const told = opened.galleryId && !hasDraft ? opened.story : '';
      return { title: title.textContent ?? '', story: told, printable: results.printable };
    }, signal),
  ];
}

/** @type {import('../router.js').View['mount']} */
export async function mount(root, signal) {
  const shelves = picker(signal);
  const content = await openAddress().then(
    (opened) => (signal.aborted ? [] : puzzleSection(opened, signal)),
    (error) => {
      shelves.open('Gallery');
      shelves.panel.prepend(h('p', { class: 'problem', role: 'alert' }, messageOf(error)));
      return [];
    },
  );
  if (signal.aborted) return;
  const heading = h(
    'div',
    {},
    h('h1', { class: 'title' }, 'Who is lying?'),
    h('p', {}, 'Logic puzzles, solved step by step.'),
  );
  fill(
    root,
    h(
      'div',
      { class: 'logic' },
      h('div', { class: 'logic-head' }, heading, shelves.chips),
      shelves.panel,
      ...content,
    ),
  );
}
