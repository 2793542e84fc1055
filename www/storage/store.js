// The one way to change what is stored: a change is applied to what is there now. No view saves a
// copy that it read earlier, so an older tab cannot undo a newer one's work.

import { showNotice } from '../ui/messages.js';
import * as shelf from './shelf.js';

export { onStoredChange } from './shelf.js';

/**
 * One kind of stored value.
 * @template T
 * @typedef {object} Format
 * @property {string} name Its key, or the start of its keys.
 * @property {boolean} [hasIds] There are many values, each with an id after the name.
 * @property {string} label What a visitor calls it.
 * @property {(stored: any, id: string | undefined) => T} read Throws if the value is damaged or of
 * an unknown version. It changes nothing.
 * @property {(stored: any) => { value: T, isSafe: boolean } | undefined} [upgrade] Carries an older
 * version over. Unless that is safe, the older one stays stored.
 * @property {(value: T) => boolean} isWork Would the visitor mind losing it?
 * @property {(ours: T, theirs: T, note: (text: string) => void, id: string | undefined) => T} merge Adds another value to
 * the stored one, and erases nothing. It notes whatever the visitor might look for and not find.
 */

/** In the key of a value that was set aside. */
export const UNREADABLE = ':unreadable:';

/**
 * One JSON value.
 * @template T
 */
export class Store {
  /**
   * @param {Format<T>} format
   * @param {string} [id] For one of many values of this format.
   */
  constructor(format, id) {
    this.format = format;
    this.id = id;
    this.key = id === undefined ? format.name : `${format.name}:${id}`;
  }

  /**
   * The store that a key belongs to, if it is of this format.
   * @template T
   * @param {Format<T>} format
   * @param {string} key
   */
  static at(format, key) {
    const [name, ...ids] = key.split(':');
    const fits = name === format.name && ids.length === (format.hasIds ? 1 : 0);
    return fits ? new Store(format, ids[0]) : undefined;
  }

  /**
   * Every stored value of a format.
   * @template T
   * @param {Format<T>} format
   */
  static loadAll(format) {
    return shelf.keys().flatMap((key) => Store.at(format, key)?.load() ?? []);
  }

  /** @returns {T | undefined} */
  load() {
    const overtaken = shelf.takeOvertaken(this.key);
    if (overtaken !== null) this.merge(JSON.parse(overtaken));
    const text = shelf.read(this.key);
    if (text === null) return undefined;
    try {
      const stored = JSON.parse(text);
      const upgraded = this.format.upgrade?.(stored);
      if (!upgraded) return this.format.read(stored, this.id);
      if (!upgraded.isSafe) this.protect();
      shelf.write(this.key, JSON.stringify(upgraded.value));
      return upgraded.value;
    } catch {
      this.#setAside(text);
      return undefined;
    }
  }

  /**
   * @param {(stored: T | undefined) => T | undefined} change Gives nothing to leave it as it is.
   * @returns {boolean} False if the change will last only for the visit.
   */
  update(change) {
    const value = change(this.load());
    if (value === undefined) return true;
    if (this.format.isWork(value)) shelf.askToKeep();
    return shelf.write(this.key, JSON.stringify(value));
  }

  /**
   * Adds a value that went its own way: a backup's, or one that this tab could not save.
   * @param {T} value
   * @param {(text: string) => void} note
   */
  merge(value, note = () => {}) {
    return this.update((ours) =>
      ours === undefined ? value : this.format.merge(ours, value, note, this.id),
    );
  }

  /** What is stored now stays, and later changes last only for the visit. */
  protect() {
    shelf.protect(this.key);
  }

  /** Returns what it held. */
  remove() {
    const value = this.load();
    shelf.write(this.key, null);
    return value;
  }

  /** @param {string} text */
  #setAside(text) {
    if (shelf.write(this.key + UNREADABLE + Date.now(), text)) {
      showNotice(`Your saved ${this.format.label} could not be read, so it was set aside.`);
    } else {
      this.protect();
    }
    shelf.write(this.key, null);
  }
}
