// Before anything is timed: do the cases agree, and how must each be called?

import { deepEqual, firstDifference, shown } from './equality.js';
import { AnswersDiffer, RaceError } from './errors.js';
import { fingerprint } from './fingerprint.js';
import { isThenable, makeInputs } from './inputs.js';

/** @import { RaceFile } from '../index.js' */
/** @import { Blame } from './blame.js' */

/** Answers are compared on at least this many inputs, and on more for as long as that is quick. */
const INPUTS = { fewest: 3, most: 32, quickMs: 150 };

/**
 * @typedef {object} Habits
 * @property {Set<string>} waits The cases that return promises.
 * @property {Set<string>} changesInput
 * @property {number} inputParts How large an input is.
 * @property {number} setupMs
 * @property {boolean} hasAnswers
 */

class Trial {
  /** @type {Habits} */
  habits = {
    waits: new Set(),
    changesInput: new Set(),
    inputParts: 1,
    setupMs: Infinity,
    hasAnswers: false,
  };
  #file;
  #size;
  #blame;

  /**
   * @param {RaceFile} file
   * @param {number | undefined} size
   * @param {Blame} blame
   */
  constructor(file, size, blame) {
    this.#file = file;
    this.#size = size;
    this.#blame = blame;
  }

  /** @param {number} seed */
  async compareOn(seed) {
    const [first = '', ...others] = Object.keys(this.#file.cases);
    const witness = await this.#inputFor(seed);
    this.habits.inputParts = Math.max(this.habits.inputParts, fingerprint(witness).parts);
    let expected = await this.#answerOf(first, seed, witness);
    for (const name of others) {
      const { hash } = fingerprint(expected);
      let answer = await this.#answerOf(name, seed, witness);
      if (fingerprint(expected).hash !== hash) {
        // Both write their answers in one place, where they would always look equal.
        answer = structuredClone(answer);
        expected = structuredClone(await this.#answerOf(first, seed, witness));
      }
      if (!(await this.#areSame(expected, answer))) {
        throw this.#disagreement([first, name], [expected, answer], witness);
      }
    }
  }

  /**
   * An iterator or a closure can be used up without any change that shows. A second call on it then
   * gives another answer.
   * @param {number} seed
   */
  async findHiddenChanges(seed) {
    for (const name of Object.keys(this.#file.cases)) {
      if (this.habits.changesInput.has(name)) continue;
      const input = await this.#inputFor(seed);
      if (Object(input) !== input) return;
      const once = await this.#call(name, input);
      const isRepeated = await this.#call(name, input).then(
        (twice) => this.#areSame(once, twice),
        () => false,
      );
      if (!isRepeated) this.habits.changesInput.add(name);
    }
  }

  /** @param {number} seed */
  async #inputFor(seed) {
    this.#blame.enterFunction('setup');
    const start = performance.now();
    const [input] = await makeInputs(this.#file, { size: this.#size, seed });
    this.habits.setupMs = Math.min(this.habits.setupMs, performance.now() - start);
    return input;
  }

  /**
   * @param {string} name
   * @param {unknown} input
   */
  async #call(name, input) {
    this.#blame.enterCase(name);
    const returned = this.#file.cases[name]?.(input);
    if (isThenable(returned)) this.habits.waits.add(name);
    return returned;
  }

  /**
   * The answer of a case that works in place, and returns nothing, is what it leaves of its input.
   * @param {string} name
   * @param {number} seed
   * @param {unknown} witness An input of the same seed, which no case is given.
   */
  async #answerOf(name, seed, witness) {
    const input = await this.#inputFor(seed);
    const [before, witnessBefore] = [fingerprint(input).hash, fingerprint(witness).hash];
    const returned = await this.#call(name, input);
    const hasChanged = fingerprint(input).hash !== before;
    if (hasChanged && fingerprint(witness).hash !== witnessBefore) {
      throw new RaceError(
        `${this.#blame.subject()} changes its input, but setup returns the same data every time. Make new data inside setup.`,
      );
    }
    if (hasChanged) this.habits.changesInput.add(name);
    const answer = returned === undefined && hasChanged ? input : returned;
    this.habits.hasAnswers ||= answer !== undefined;
    return answer;
  }

  /**
   * @param {unknown} a
   * @param {unknown} b
   */
  async #areSame(a, b) {
    if (this.#file.same) {
      this.#blame.enterFunction('same');
      return Boolean(await this.#file.same(a, b));
    }
    try {
      return deepEqual(a, b);
    } catch (cause) {
      const advice = 'Export a function “same” that compares two of them.';
      throw new RaceError(`The answers could not be compared: ${cause}. ${advice}`, { cause });
    }
  }

  /**
   * @param {string[]} names
   * @param {unknown[]} answers
   * @param {unknown} input
   */
  #disagreement(names, [expected, answer], input) {
    const { path, a, b } = firstDifference(expected, answer);
    const [one, other] = names.map((name) => {
      const line = this.#blame.lineOfCase(name);
      return `“${name}”${line ? ` (line ${line})` : ''}`;
    });
    const isRounding = typeof a === 'number' && typeof b === 'number' && Math.abs(a / b - 1) < 1e-6;
    const sentences = [
      `The answers differ${this.#size === undefined ? '' : ` at size ${this.#size}`}, so nothing was timed.`,
      `${path ? `At answer${path}, ` : ''}${one} gave ${shown(a)} and ${other} gave ${shown(b)}.`,
      this.#file.setup && `The input was ${shown(input)}.`,
      this.#file.same && 'Your function “same” refused them.',
      isRounding && !this.#file.same && 'To allow for rounding, export a function “same”.',
    ];
    return new AnswersDiffer(sentences.filter(Boolean).join(' '));
  }
}

/**
 * Throws if the answers differ.
 * @param {RaceFile} file A copy that will not be timed, since this trains the engine on all cases.
 * @param {number | undefined} size
 * @param {Blame} blame
 */
export async function tryCases(file, size, blame) {
  const trial = new Trial(file, size, blame);
  const until = performance.now() + INPUTS.quickMs;
  // The same inputs every time, so that a difference can be found again.
  for (let seed = 1; seed <= INPUTS.most; seed++) {
    await trial.compareOn(seed);
    if (seed >= INPUTS.fewest && performance.now() > until) break;
  }
  await trial.findHiddenChanges(1);
  return trial.habits;
}
