// Which part of a race file is running, so that whatever goes wrong can name it and its line.

import { shown } from './equality.js';
import { RaceError } from './errors.js';

/**
 * @typedef {object} Whereabouts
 * @property {import('./source.js').Outline} [outline]
 * @property {(address: string) => boolean} [isTheFile] Is this address in a stack one of its copies?
 * @property {(part: string | undefined) => void} [onPart] Told each time that a part starts to run.
 */

export class Blame {
  #whereabouts;
  /** @type {{ name: string, line?: number | undefined }} */
  #part = { name: 'The file' };
  /** @type {number | undefined} */
  size;

  /** @param {Whereabouts} whereabouts */
  constructor(whereabouts) {
    this.#whereabouts = whereabouts;
  }

  /** @param {string} name */
  lineOfCase(name) {
    return this.#whereabouts.outline?.cases.find(([known]) => known === name)?.[1];
  }

  /** @param {string} name */
  enterCase(name) {
    this.#enter(`The case “${name}”`, this.lineOfCase(name));
  }

  /** @param {'setup' | 'same'} name */
  enterFunction(name) {
    const line = this.#whereabouts.outline?.declarations.find(([known]) => known === name)?.[1];
    this.#enter(`The function “${name}”`, line);
  }

  enterFile() {
    this.#enter('The file’s top level', undefined);
  }

  /** Nothing of the file's is running, so nothing is late. */
  leave() {
    this.#whereabouts.onPart?.(undefined);
  }

  /**
   * The part that is running, as the subject of a sentence.
   * @param {unknown} [error] Its stack gives the exact line.
   */
  subject(error) {
    const line = this.#lineIn(error) ?? this.#part.line;
    const place = [line && `line ${line}`, this.size !== undefined && `size ${this.size}`];
    const details = place.filter(Boolean).join(', ');
    return details ? `${this.#part.name} (${details})` : this.#part.name;
  }

  /** @param {unknown} thrown By the part that is running. */
  errorFor(thrown) {
    const what = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : shown(thrown);
    const message = `${this.subject(thrown)} threw ${what.slice(0, 500).replace(/[.?]?$/, (end) => end || '.')}`;
    return new RaceError(message, { cause: thrown });
  }

  /**
   * @param {string} name
   * @param {number | undefined} line
   */
  #enter(name, line) {
    this.#part = { name, line };
    this.#whereabouts.onPart?.(this.subject());
  }

  /** @param {unknown} error */
  #lineIn(error) {
    const stack = error instanceof Error ? String(error.stack) : '';
    const frames = [...stack.matchAll(/((?:blob|file|https?):\S+?):(\d+):\d+/g)];
    const frame = frames.find(([, address = '']) => this.#whereabouts.isTheFile?.(address));
    return frame && Number(frame[2]);
  }
}
