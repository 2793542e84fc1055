import { followList } from '../storage/follow-list.js';
import { button, fill, h } from '../ui/dom.js';
import { addressOf } from './address.js';
import { GALLERY } from './gallery.js';
import { paged } from './parts.js';
import { STARTERS } from './starters.js';
import { logicDrafts, titleIn } from './state.js';

/** @import { Draft } from '../storage/drafts.js' */

const DRAFTS_TO_A_PAGE = 10;

/**
 * @param {string} heading
 * @param {'puzzle' | 'starter'} key
 * @param {{ id: string, title: string }[]} puzzles
 */
function shelfOf(heading, key, puzzles) {
  const links = puzzles.map(({ id, title }) =>
    h('li', {}, h('a', { href: addressOf(key, id) }, title)),
  );
  return h(
    'div',
    {},
    h('h2', { class: 'eyebrow' }, heading),
    h('ul', { class: `logic-${key}s` }, ...links),
  );
}

/**
 * @param {Draft} draft
 * @param {Map<string, Draft>} deleted
 */
function draftRow(draft, deleted) {
  const title = titleIn(draft.text) ?? draft.title;
  const when = new Date(draft.edited).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const link = h('a', { href: addressOf('draft', draft.id) }, title);
  const toggle = button(
    'Delete',
    () => {
      const gone = deleted.get(draft.id);
      if (gone) {
        logicDrafts.putBack(gone);
        deleted.delete(draft.id);
      } else deleted.set(draft.id, logicDrafts.remove(draft.id) ?? draft);
      show();
    },
    { class: 'button quiet' },
  );
  const name = h('span');
  function show() {
    const isDeleted = deleted.has(draft.id);
    const action = isDeleted ? 'Restore' : 'Delete';
    toggle.textContent = action;
    toggle.setAttribute('aria-label', `${action} ${title}`);
    fill(name, isDeleted ? h('s', {}, title) : link);
  }
  show();
  return h('li', {}, name, h('span', { class: 'small' }, when), toggle);
}

/** @param {AbortSignal} signal Aborts when the list closes. */
function draftList(signal) {
  const element = h('div', { class: 'stack' });
  followList({ load: () => logicDrafts.all(), idOf: ({ id }) => id }, signal, (drafts, deleted) => {
    if (drafts.length === 0) {
      return fill(
        element,
        h('p', {}, 'None yet. Change any puzzle, and your version is kept here.'),
      );
    }
    const list = h('ul', { class: 'logic-drafts' });
    const rows = drafts.sort((a, b) => b.edited - a.edited).map((it) => draftRow(it, deleted));
    const pager = paged('drafts', rows.length, DRAFTS_TO_A_PAGE, (from, to) =>
      fill(list, ...rows.slice(from, to)),
    );
    fill(element, list, pager);
  });
  return [element];
}

/** @type {Record<string, (signal: AbortSignal) => HTMLElement[]>} */
const PANELS = {
  Gallery: () => GALLERY.map(({ shelf, puzzles }) => shelfOf(shelf, 'puzzle', puzzles)),
  Write: () => [shelfOf('Start from', 'starter', STARTERS)],
  Drafts: draftList,
};

/**
 * Buttons that each open a list of puzzles.
 * @param {AbortSignal} signal
 */
export function picker(signal) {
  let closing = new AbortController();
  signal.addEventListener('abort', () => closing.abort());
  const panel = h('nav', { class: 'logic-shelves card', id: 'logic-shelves', hidden: true });
  const chips = Object.keys(PANELS).map((name) => {
    const attributes = {
      class: 'button chip',
      'aria-expanded': 'false',
      'aria-controls': panel.id,
    };
    const chip = button(
      name,
      () => open(chip.getAttribute('aria-expanded') === 'true' ? '' : name),
      attributes,
    );
    return chip;
  });

  /** @param {string} name Nothing opens for a name that no panel has. */
  function open(name) {
    const build = Object.entries(PANELS).find(([known]) => known === name)?.[1];
    for (const chip of chips) chip.setAttribute('aria-expanded', String(chip.textContent === name));
    panel.hidden = !build;
    panel.setAttribute('aria-label', name);
    closing.abort();
    closing = new AbortController();
    fill(panel, ...(build?.(closing.signal) ?? []));
  }

  // A link to the puzzle that is already open changes no address.
  panel.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.hash === location.hash) open('');
  });
  const paste = h('a', { class: 'button chip', href: addressOf('starter', 'blank') }, 'Paste');
  return { chips: h('div', { class: 'chips' }, paste, ...chips), panel, open };
}
