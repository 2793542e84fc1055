// Version 1 kept two games, under keys of their own, and knew their rounds by position.

import { upgradeProgress } from '../engine/quiz/core.js';
import * as shelf from '../storage/shelf.js';
import { Store, UNREADABLE } from '../storage/store.js';
import { PROGRESS } from './state.js';

/** These lists are as the rounds stood then, and never change. */
const FORMER = [
  {
    key: 'quiz',
    pack: 'magic',
    rounds:
      'which-test-first drop-two-sums counters-or-bits odd-and-even five-in-the-middle just-look-it-up list-or-tree tree-or-hash filter-first one-number numbers-in-a-tree numbers-in-a-hash',
  },
  {
    key: 'bonus',
    pack: 'solvers',
    rounds: 'scan-or-remember which-cell-next counting-bits one-search-or-eight',
  },
];

/**
 * The store that has taken a former key's place, and a way to read what that key held.
 * @param {string} key
 */
export function successorOf(key) {
  const former = FORMER.find((it) => it.key === key);
  return (
    former && {
      store: new Store(PROGRESS, former.pack),
      read: (/** @type {unknown} */ stored) => upgradeProgress(stored, former.rounds.split(' ')),
    }
  );
}

/** Moves any such game into its pack's. A tab of an older build may write one again. */
export function carryOver() {
  for (const { key } of FORMER) {
    const successor = successorOf(key);
    if (!successor || shelf.read(key) === null) continue;
    const former = new Store({ ...PROGRESS, name: key, read: successor.read });
    const progress = former.load();
    if (!progress) continue;
    let isWhole = true;
    const isSaved = successor.store.merge(progress, () => {
      isWhole = false;
    });
    // Answers that differ from the pack's own go on into backups, with what else was set aside.
    if (!isWhole) shelf.write(key + UNREADABLE + Date.now(), shelf.read(key));
    // Without room for the new, the old stays stored, and is only hidden for this visit.
    if (!isSaved) former.protect();
    former.remove();
  }
}
