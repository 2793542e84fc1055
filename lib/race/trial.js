// Before anything is timed: do the cases agree, and how must each be called?

import { thousands } from '../words.js';
import { deepEqual, firstDifference, shown } from './equality.js';
import { AnswersDiffer, RaceError } from './errors.js';
import { fingerprint } from './fingerprint.js';
import { isThenable, makeInputs } from './inputs.js';

/** @import { RaceFile } from '../index.js' */
/** @import { Blame } from './blame.js' */

/** Answers are compared on at least this many inputs, and on more for as long as that is quick. */
const INPUTS = { fewest: 3, most: 2000, quickMs: 150 };

/**
 * @typedef {object} Habits
 * @property {Set<string>} waits The cases that return promises.
 * @property {Set<string>} changesInput
 * @property {number} inputParts How large an input is.
 * @property {number} inputsInTurn How many a case goes round before it meets one again.
 * @property {boolean} leavesInputsApart Two cases agree, but change their inputs differently.
 * @property {boolean} hasAnswers
 */

/** @typedef {{ answer: unknown, changedInput: unknown, inputHash: number }} Outcome */

/** @param {unknown} value */
function snapshotOf(value) {
  try {
    return structuredClone(value);
  } catch {
    return value;
  }
}

/** @param {any} value */
function isIterator(value) {
  return (
    typeof value?.next === 'function' && (Symbol.iterator in value || Symbol.asyncIterator in value)
  );
}

class Trial {
  /** @type {Habits} */
  habits = {
    waits: new Set(),
    changesInput: new Set(),
    inputParts: 1,
    inputsInTurn: Infinity,
    leavesInputsApart: false,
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
    for (const other of others) {
      // Each goes first in turn, or one could live on what the other left in a shared buffer.
      const names = seed % 2 ? [first, other] : [other, first];
      const outcomes = await this.#inTurn(names, seed, witness);
      const [a, b] = /** @type {[Outcome, Outcome]} */ (seed % 2 ? outcomes : outcomes.reverse());
      if (!(await this.#areSame(a.answer, b.answer))) {
        if (a.inputHash === b.inputHash)
          throw this.#disagreement([first, other], [a.answer, b.answer], witness);
        throw new RaceError(
          'The answers cannot be compared, because setup gives different data each time. Make it from random() alone.',
        );
      }
      if (
        a.changedInput &&
        b.changedInput &&
        a.answer !== a.changedInput &&
        a.inputHash === b.inputHash
      ) {
        this.habits.leavesInputsApart ||=
          fingerprint(a.changedInput).hash !== fingerprint(b.changedInput).hash;
      }
    }
  }

  /**
   * @param {string[]} names Two.
   * @param {number} seed
   * @param {unknown} witness
   */
  async #inTurn([one = '', other = ''], seed, witness) {
    const earlier = await this.#outcomeOf(one, seed, witness);
    const [{ hash }, snapshot] = [fingerprint(earlier.answer), snapshotOf(earlier.answer)];
    const later = await this.#outcomeOf(other, seed, witness);
    if (fingerprint(earlier.answer).hash === hash) return [earlier, later];
    // Both write their answers in one place, where they would always look equal.
    return [
      { ...earlier, answer: snapshot },
      { ...later, answer: snapshotOf(later.answer) },
    ];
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
    const [input] = await makeInputs(this.#file, { size: this.#size, seed });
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
  async #outcomeOf(name, seed, witness) {
    const input = await this.#inputFor(seed);
    const [before, witnessBefore] = [fingerprint(input).hash, fingerprint(witness).hash];
    const returned = await this.#call(name, input);
    if (isIterator(returned)) {
      throw new RaceError(
        `${this.#blame.subject()} returns an iterator, which does no work until it is read. Read it inside the case, as [...iterator] does.`,
      );
    }
    const hasChanged = fingerprint(input).hash !== before;
    if (hasChanged && fingerprint(witness).hash !== witnessBefore) {
      throw new RaceError(
        `${this.#blame.subject()} changes its input, but setup returns the same data every time. Make new data inside setup.`,
      );
    }
    if (hasChanged) this.habits.changesInput.add(name);
    const answer = returned === undefined && hasChanged ? input : returned;
    this.habits.hasAnswers ||= answer !== undefined;
    return { answer, changedInput: hasChanged ? input : undefined, inputHash: before };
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
      throw new RaceError(
        `The answers could not be compared: ${/** @type {Error} */ (cause).message}. ${advice}`,
        { cause },
      );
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
      `The answers differ${this.#size === undefined ? '' : ` at size ${thousands(this.#size)}`}, so nothing was timed.`,
      `${path ? `At answer${path}, ` : ''}${one} gave ${shown(a)} and ${other} gave ${shown(b)}.`,
      this.#file.setup && `The input was ${shown(input)}.`,
      this.#file.same && 'Your function “same” refused them.',
      shown(a) === shown(b) &&
        !this.#file.same &&
        'They look alike, but have different prototypes or hold what cannot be compared. Export a function “same”.',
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
