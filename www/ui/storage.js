import { showNotice } from './messages.js';

/**
 * One JSON value in local storage. Where that is blocked or full, it lasts for the visit.
 * @template T
 */
export class Store {
  #name;
  #key;
  #read;
  /** @type {T | undefined} */
  #unsaved;

  /**
   * @param {string} name
   * @param {(stored: unknown) => T} read Throws if the value is damaged or of an unknown version.
   */
  constructor(name, read) {
    this.#name = name;
    // Every Pages site of one owner shares an origin.
    this.#key = `ninefold:${name}`;
    this.#read = read;
  }

  load() {
    if (this.#unsaved !== undefined) return this.#unsaved;
    let text = null;
    try {
      text = localStorage.getItem(this.#key);
      return text === null ? undefined : this.#read(JSON.parse(text));
    } catch {
      if (text !== null) this.#setAside(text);
      return undefined;
    }
  }

  /** @param {T} value */
  save(value) {
    this.#unsaved = this.#write(this.#key, JSON.stringify(value)) ? undefined : value;
  }

  /** @param {string} text */
  #setAside(text) {
    if (!this.#write(`${this.#key}:unreadable:${Date.now()}`, text)) return;
    localStorage.removeItem(this.#key);
    showNotice(
      `Your saved ${this.#name} could not be read, so it was set aside and this is a new one.`,
    );
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #write(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      showNotice('This browser’s storage is blocked or full, so a reload will lose your place.');
      return false;
    }
  }
}
