// The backup file. `docs/storage.md` describes it.

import { successorOf } from '../quiz/former.js';
import * as shelf from '../storage/shelf.js';
import { UNREADABLE } from '../storage/store.js';
import { storeAt } from './formats.js';

const KIND = 'ninefold backup';
const VERSION = 1;

/** Everything that is stored, or that lasts only for this visit. */
export function backupText() {
  // Loading may carry an old format over, or set a damaged value aside, and so add keys.
  for (const key of shelf.keys()) storeAt(key)?.load();
  /** @type {[string, unknown][]} */
  const stored = [];
  /** @type {[string, string | null][]} */
  const unreadable = [];
  for (const key of shelf.keys()) {
    const value = storeAt(key)?.load();
    if (value !== undefined) stored.push([key, value]);
    else
      unreadable.push([key.includes(UNREADABLE) ? key : `${key}${UNREADABLE}0`, shelf.read(key)]);
  }
  return JSON.stringify({
    kind: KIND,
    version: VERSION,
    made: new Date().toISOString(),
    stored: Object.fromEntries(stored),
    unreadable: Object.fromEntries(unreadable),
  });
}

/**
 * @param {unknown} value
 * @returns {[string, any][]}
 */
function entriesOf(value) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new Error('This backup is damaged: a part of it is missing.');
  }
  return Object.entries(value);
}

/** @param {string} text */
function parse(text) {
  if (text.trim() === '') throw new Error('This file is empty.');
  try {
    return JSON.parse(text);
  } catch (cause) {
    if (!text.includes(KIND)) return undefined;
    throw new Error('This backup is damaged or cut short: it is not complete JSON.', { cause });
  }
}

const NEWER = 'Reload this page to get the newest Ninefold, and try again.';

/**
 * Checks all of a backup, and changes nothing. Throws a message for the visitor.
 * @param {string} text
 */
function readBackup(text) {
  const backup = parse(text);
  if (backup?.kind !== KIND) {
    throw new Error('This is not a Ninefold backup. “Back up” makes one, named ninefold-backup.');
  }
  if (backup.version > VERSION) throw new Error(`This backup is of a newer kind. ${NEWER}`);
  if (backup.version !== VERSION) throw new Error('This backup is damaged: it has no version.');
  const values = entriesOf(backup.stored).map(([key, stored]) => {
    const former = successorOf(key);
    const store = former?.store ?? storeAt(key);
    if (!store)
      throw new Error(`This backup holds “${key.slice(0, 40)}”, which is unknown here. ${NEWER}`);
    try {
      return { store, value: (former ?? store.format).read(stored, store.id) };
    } catch (cause) {
      const part = `The ${store.format.label} in this backup (“${key.slice(0, 100)}”)`;
      throw new Error(`${part} is damaged, or is from a newer Ninefold.`, { cause });
    }
  });
  const unreadable = entriesOf(backup.unreadable);
  if (!unreadable.every(([key, text]) => key.includes(UNREADABLE) && typeof text === 'string')) {
    throw new Error('This backup is damaged: its “unreadable” part is not as it was written.');
  }
  return { values, unreadable };
}

/**
 * Merges a backup into what is stored. If any of it cannot be read, it throws and changes nothing.
 * @param {string} text
 */
export function restore(text) {
  const { values, unreadable } = readBackup(text);
  const everything = () => JSON.stringify(shelf.keys().map((key) => [key, shelf.read(key)]));
  const before = everything();
  /** @type {Set<string>} */
  const notes = new Set();
  for (const { store, value } of values) store.merge(value, (note) => notes.add(note));
  for (const [key, kept] of unreadable) if (shelf.read(key) === null) shelf.write(key, kept);
  return { hasAdded: everything() !== before, notes: [...notes] };
}
