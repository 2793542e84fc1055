import { showNotice } from './messages.js';

/** Every Pages site of one owner shares an origin. */
const PREFIX = 'ninefold:';

/**
 * One JSON value in local storage. Where that is blocked or full, it lasts for the visit.
 * @template T
 */
export class Store {
  #name;
  #key;
  #read;
  /** @type {{ value: T, over: string | null } | undefined} `over` is the text that it should replace. */
  #unsaved;
  /** Damaged data that could not be moved away must not be written over. */
  #keepOff = false;

  /**
   * @param {string} name
   * @param {(stored: unknown) => T} read Throws if the value is damaged or of an unknown version.
   * @param {string} [id] For one of many values of this name.
   */
  constructor(name, read, id) {
    this.#name = name;
    this.#key = PREFIX + name + (id === undefined ? '' : `:${id}`);
    this.#read = read;
  }

  /**
   * The ids that are stored under a name.
   * @param {string} name
   */
  static ids(name) {
    const start = `${PREFIX}${name}:`;
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
      return keys.map((key) => key.slice(start.length)).filter((id) => !id.includes('unreadable:'));
    } catch {
      return [];
    }
  }

  load() {
    const text = this.#stored();
    // What another tab has saved since is newer than what this one could not.
    if (this.#unsaved && this.#unsaved.over === text) return this.#unsaved.value;
    if (text === null) return undefined;
    try {
      return this.#read(JSON.parse(text));
    } catch {
      this.#setAside(text);
      return undefined;
    }
  }

  /**
   * False if it will last only for the visit.
   * @param {T} value
   */
  save(value) {
    const saved = !this.#keepOff && this.#write(this.#key, JSON.stringify(value));
    this.#unsaved = saved ? undefined : { value, over: this.#stored() };
    return saved;
  }

  remove() {
    this.#unsaved = undefined;
    try {
      localStorage.removeItem(this.#key);
    } catch {
      // Storage that is blocked holds nothing to remove.
    }
  }

  #stored() {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  /** @param {string} text */
  #setAside(text) {
    this.#keepOff = !this.#write(`${this.#key}:unreadable:${Date.now()}`, text);
    if (this.#keepOff) return;
    localStorage.removeItem(this.#key);
    showNotice(
      `Your saved ${this.#name.replace('-', ' ')} could not be read, so it was set aside.`,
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
