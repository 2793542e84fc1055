// A player's ticks and crosses, saved for each puzzle as they are made.

import { nameFor } from '../storage/name-for.js';
import { Store } from '../storage/store.js';

/** @import { LogicMark, LogicSheet } from '../engine/logic/core.js' */
/** @typedef {{ version: number, marks: Record<string, boolean> }} Stored True is a tick. */

const VERSION = 1;

/** @type {import('../storage/store.js').Format<Stored>} */
export const MARKS = {
  name: 'logic-marks',
  hasIds: true,
  label: 'logic grid',
  read({ version, marks }) {
    if (version !== VERSION || !Object.values(marks).every((it) => typeof it === 'boolean')) {
      throw new Error('unknown format');
    }
    return { version, marks };
  },
  isWork: ({ marks }) => Object.keys(marks).length > 0,
  merge(ours, theirs, note) {
    if (Object.entries(theirs.marks).some(([key, mark]) => ours.marks[key] === !mark)) {
      note('Where the backup has another mark in a logic grid, this browser’s stands.');
    }
    return { version: VERSION, marks: { ...theirs.marks, ...ours.marks } };
  },
};

/**
 * A puzzle's text, less what a stray key adds without changing it.
 * @param {string} text
 */
export function gistOf(text) {
  const lines = text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').replace(/ ?([,:;.]) ?/g, '$1'));
  return lines
    .map((line) => line.trim().replace(/\.+$/, ''))
    .filter(Boolean)
    .join('\n');
}

export class Marks {
  #store;
  #cells;

  /**
   * @param {string} text
   * @param {LogicSheet} sheet
   */
  constructor(text, { cells }) {
    this.#store = new Store(MARKS, nameFor(gistOf(text)));
    this.#cells = cells;
  }

  /** @returns {LogicMark[]} */
  all() {
    const marks = this.#store.load()?.marks ?? {};
    return this.#cells.flatMap(({ key }, cell) => {
      const isTick = marks[key];
      return isTick === undefined ? [] : [{ cell, isTick }];
    });
  }

  /** @param {{ cell: number, isTick: boolean | undefined }[]} changes */
  set(changes) {
    this.#store.update((stored) => {
      const marks = { ...stored?.marks };
      for (const { cell, isTick } of changes) {
        const key = this.#cells[cell]?.key ?? '';
        if (isTick === undefined) delete marks[key];
        else marks[key] = isTick;
      }
      return { version: VERSION, marks };
    });
  }
}
