import { timerBytes } from '../engine/timer/module.js';
import { onStoredChange } from '../storage/store.js';
import { button, fill, h } from '../ui/dom.js';
import { Job } from '../ui/job.js';
import { hashQuery } from '../ui/links.js';
import { codePanel } from './code/panel.js';
import { labStore, NEW_LAB } from './state.js';
import './view.css';

export const engine = { load: timerBytes };

/**
 * One of the lab's tools. It is kept for the visit, so that Back finds its results.
 * @typedef {object} Panel
 * @property {HTMLElement[]} parts
 * @property {(query: URLSearchParams, signal: AbortSignal) => void} [show] Called each time that it
 * comes on show. The signal aborts when it goes.
 * @property {() => void} [follow] Takes up what other tabs have stored.
 */

const TITLES = {
  code: 'Race any code',
  pair: 'Race two',
  rank: 'Rank all',
  sweep: 'Full sweep',
  own: 'Write your own',
};

/** @typedef {keyof typeof TITLES} Tab */

const TABS = /** @type {Tab[]} */ (Object.keys(TITLES));

/** @type {Map<Tab, Panel & { job: Job }>} */
const built = new Map();

/** @param {Tab} tab */
async function builderOf(tab) {
  if (tab === 'code') return codePanel;
  const magic = await import('./magic/panels.js');
  await magic.engine.load();
  return magic[tab];
}

/** @param {URLSearchParams} query */
function firstTab(query) {
  if (['race', 'example', 'draft'].some((key) => query.has(key))) return 'code';
  if (query.has('left') || query.has('right')) return 'pair';
  return TABS.find((tab) => tab === labStore.load()?.tab) ?? 'code';
}

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  const section = h('section', { class: 'panel' });
  let leaving = new AbortController();
  signal.addEventListener('abort', () => leaving.abort());

  const chips = TABS.map((tab) => {
    const select = () => {
      labStore.update((lab = NEW_LAB) => ({ ...lab, tab }));
      // Or a reload would lead back to the tab that the address names.
      if (firstTab(hashQuery()) !== tab) history.pushState(null, '', '#/lab');
      show(tab);
    };
    return button(TITLES[tab], select, { class: 'button chip' });
  });

  /** @param {Tab} tab */
  async function show(tab) {
    leaving.abort();
    leaving = new AbortController();
    const { signal: left } = leaving;
    chips.forEach((chip, at) => {
      chip.setAttribute('aria-pressed', String(TABS[at] === tab));
    });
    if (!built.has(tab)) fill(section, h('p', { role: 'status' }, 'Loading…'));
    const build = await builderOf(tab).catch(() => undefined);
    if (left.aborted) return;
    if (!build) {
      const problem = 'This tool could not be downloaded. Check your connection, and reload.';
      return fill(section, h('p', { class: 'problem', role: 'alert' }, problem));
    }
    const job = built.get(tab)?.job ?? new Job();
    const panel = built.get(tab) ?? { ...build(job), job };
    built.set(tab, panel);
    // Work out of sight would disturb the next race.
    left.addEventListener('abort', () => job.cancel());
    fill(section, h('h2', { class: 'unseen' }, TITLES[tab]), ...panel.parts);
    panel.follow?.();
    onStoredChange(() => panel.follow?.(), left);
    panel.show?.(hashQuery(), left);
  }

  const [codeChip, ...magicChips] = chips;
  fill(
    root,
    h(
      'div',
      { class: 'lab' },
      h('h1', { class: 'title' }, 'The lab'),
      h('p', {}, 'Race your own code on this device, and get a verdict that you can trust.'),
      h(
        'div',
        { class: 'lab-tabs' },
        codeChip,
        h(
          'div',
          { class: 'chips', role: 'group', 'aria-labelledby': 'magic-tools' },
          h('span', { class: 'small', id: 'magic-tools' }, 'Magic squares:'),
          ...magicChips,
        ),
      ),
      section,
    ),
  );
  show(firstTab(hashQuery()));
}
