import { onStoredChange } from '../storage/store.js';
import { button, fill, h } from '../ui/dom.js';
import { Job } from '../ui/job.js';
import { ownPanel } from './own.js';
import { pairPanel } from './pair.js';
import { rankPanel } from './rank.js';
import { labStore, NEW_LAB } from './state.js';
import { sweepPanel } from './sweep.js';
import './view.css';

export { engine } from '../engine/quiz/core.js';

/**
 * `onFollow` takes a listener for what other tabs store.
 * @typedef {(job: Job, onFollow: (listener: () => void) => void) => HTMLElement[]} Panel
 */

const PANELS = [
  { id: 'pair', title: 'Race two', build: pairPanel },
  { id: 'rank', title: 'Rank all', build: rankPanel },
  { id: 'sweep', title: 'Full sweep', build: sweepPanel },
  { id: 'own', title: 'Write your own', build: ownPanel },
];

function buildLab() {
  /** @type {(() => void)[]} */
  const followers = [];
  const tabs = PANELS.map(({ id, title, build }) => {
    const job = new Job();
    const panel = h(
      'section',
      { class: 'panel' },
      h('h2', { class: 'unseen' }, title),
      ...build(job, (listener) => followers.push(listener)),
    );
    const select = () => {
      labStore.update((lab = NEW_LAB) => ({ ...lab, tab: id }));
      show(id);
    };
    return { id, job, panel, chip: button(title, select, { class: 'button chip' }) };
  });

  /** @param {string | undefined} chosen */
  function show(chosen) {
    for (const { id, job, panel, chip } of tabs) {
      // Work out of sight would disturb the next race.
      if (id !== chosen) job.cancel();
      panel.hidden = id !== chosen;
      chip.setAttribute('aria-pressed', String(id === chosen));
    }
  }

  const tab = labStore.load()?.tab;
  show((tabs.find(({ id }) => id === tab) ?? tabs[0])?.id);
  return {
    element: h(
      'div',
      { class: 'lab' },
      h('h1', { class: 'title' }, 'The lab'),
      h('p', {}, 'The quiz’s timer and its magic-square checkers, for experiments of your own.'),
      h('div', { class: 'chips' }, ...tabs.map(({ chip }) => chip)),
      ...tabs.map(({ panel }) => panel),
    ),
    follow() {
      for (const follow of followers) follow();
    },
    stop() {
      for (const { job } of tabs) job.cancel();
    },
  };
}

/** Kept for the visit, so that Back finds its results. @type {ReturnType<typeof buildLab> | undefined} */
let lab;

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  lab ??= buildLab();
  lab.follow();
  onStoredChange(lab.follow, signal);
  signal.addEventListener('abort', lab.stop);
  fill(root, lab.element);
}
