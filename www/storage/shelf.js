// Texts by key, in local storage. Where that is blocked or full, they last for the visit.

import { showNotice } from '../ui/messages.js';

/** Every Pages site of one owner shares an origin. */
const PREFIX = 'ninefold:';

/**
 * What could not be saved. `over` is the stored text that it should have replaced.
 * @type {Map<string, { text: string | null, over: string | null }>}
 */
const unsaved = new Map();
/** Stored texts that have no other copy, and must not be written over. @type {Map<string, string | null>} */
const irreplaceable = new Map();

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function read(key) {
  const text = stored(key);
  const mine = unsaved.get(key);
  // What another tab has saved since is newer than what this one could not.
  return mine && mine.over === text ? mine.text : text;
}

/**
 * What this tab could not save under a key, if another tab has since stored something else there.
 * @param {string} key
 */
export function takeOvertaken(key) {
  const mine = unsaved.get(key);
  if (!mine || mine.over === stored(key)) return null;
  unsaved.delete(key);
  return mine.text;
}

/**
 * @param {string} key
 * @param {string | null} text Null removes it.
 * @returns {boolean} False if it will last only for the visit.
 */
export function write(key, text) {
  const over = stored(key);
  unsaved.set(key, { text, over });
  if (irreplaceable.get(key) === over) return false;
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch {
    const backUp = { label: 'Your data', run: () => location.assign('#/backup') };
    showNotice(
      'This browser’s storage is blocked or full, so a reload will lose new work.',
      backUp,
    );
    return false;
  }
  return unsaved.delete(key);
}

/**
 * Leaves what is stored under a key as it is, for the rest of the visit.
 * @param {string} key
 */
export function protect(key) {
  irreplaceable.set(key, stored(key));
}

export function keys() {
  const all = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) all.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage that is blocked holds nothing.
  }
  return [...all].filter((key) => (unsaved.get(key)?.text ?? read(key)) !== null).sort();
}

/** Tries again to save what could not be. True if storage works and holds everything. */
export function saveAll() {
  const waiting = [...unsaved].filter(([key, { text }]) => text !== null && read(key) === text);
  const areSaved = waiting.map(([key, { text }]) => write(key, text)).every(Boolean);
  try {
    return areSaved && localStorage.length >= 0;
  } catch {
    return false;
  }
}

/**
 * Calls the listener whenever something may have been stored by another tab. It compares for itself.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onStoredChange(listener, signal) {
  addEventListener('storage', listener, { signal });
  // A tab that was frozen, or kept for Back, has heard nothing.
  addEventListener('pageshow', listener, { signal });
  document.addEventListener('visibilitychange', listener, { signal });
}

let hasAsked = false;

/** Asks the browser not to clear this site's storage when it is short of room. Some ask the visitor. */
export function askToKeep() {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
