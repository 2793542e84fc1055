// One race file, on the thread that runs it. `conduct.js` calls these steps in turn.

import { TimerSeat } from '../timing.js';
import { counted, listed, thousands } from '../words.js';
import { Blame } from './blame.js';
import { contestOf, emptyContest } from './contest.js';
import { AnswersDiffer, RaceError } from './errors.js';
import { shapeOf } from './shape.js';
import { tryCases } from './trial.js';
import { REMARKS } from './wording.js';

/** @import { RaceComparison, RaceFile, RaceResult } from '../index.js' */

/**
 * One size's result, with the fastest case, and any that was expected to be, set against each other one.
 * `samples` are the first two cases' ratios, by burst.
 * @typedef {RaceResult & { fromFastest: RaceComparison[], fromExpected: RaceComparison[], warnings: string[], samples: number[][], clockStepMs: number }} SizeResult
 */

/** A case within this factor of an empty one, or within so many nanoseconds, is mostly its loop. */
const NEAR_EMPTY = { factor: 1.5, ns: 0.5, neverAboveNs: 2000 };
/** A processor can learn the branches of a stretch of work this short, if it comes round again. */
const LEARNABLE_NS = 10_000;

/** @param {string[]} names */
const quoted = (names) => listed(names.map((name) => `“${name}”`));

export class RaceSession {
  #seat;
  #load;
  #hasCopies;
  /** @type {Map<string, Promise<RaceFile>>} */
  #files = new Map();
  /** @type {ReturnType<typeof shapeOf>} */
  #shape = { names: [], sizes: [], hasSetup: false, warnings: [] };
  /** @type {Map<number | undefined, import('./trial.js').Habits>} */
  #habits = new Map();

  /**
   * @param {typeof import('../../pkg/timer/core.js')} timer
   * @param {RaceFile | (() => Promise<RaceFile>)} file A function loads a new copy at each call.
   * @param {import('./blame.js').Whereabouts} whereabouts
   */
  constructor(timer, file, whereabouts = {}) {
    this.#seat = new TimerSeat(timer);
    this.#hasCopies = typeof file === 'function';
    this.#load = typeof file === 'function' ? file : async () => file;
    this.blame = new Blame(whereabouts);
  }

  open() {
    return this.#step(async () => {
      this.#shape = shapeOf(await this.#fileFor('trial'));
      return this.#shape;
    });
  }

  /** @param {number | undefined} size */
  tryCases(size) {
    return this.#step(async () => {
      this.blame.size = size;
      this.#habits.set(size, await tryCases(await this.#fileFor('trial'), size, this.blame));
    });
  }

  /**
   * @param {number | undefined} size
   * @param {number | undefined} seconds
   */
  startRace(size, seconds) {
    return this.#step(() => {
      this.blame.size = size;
      const contest = contestOf({
        names: this.#shape.names,
        size,
        habits: this.#habitsNow(),
        hasCopies: this.#hasCopies,
        fileFor: (name, copy) => this.#fileFor(`${copy} ${name}`),
        blame: this.blame,
      });
      return this.#seat.start(contest, seconds);
    });
  }

  runBurst() {
    return this.#step(() => this.#seat.runBurst());
  }

  async dropBurst() {
    return this.#seat.dropBurst();
  }

  /**
   * @param {string | undefined} expected
   * @returns {Promise<SizeResult>}
   */
  async finishRace(expected) {
    const { race } = this.#seat;
    const { names } = this.#shape;
    /** @param {number} left */
    const against = (left) =>
      [...names.keys()]
        .filter((right) => right !== left)
        .map((right) => {
          const { verdict, ratio, low, high } = race.compare(left, right);
          return { left, right, verdict, ratio, low, high };
        });
    const cases = race.standings().map((standing, at) => ({ name: names[at] ?? '', ...standing }));
    const fastest = race.fastest();
    // A pair is judged more finely than the whole field.
    const upset = against(fastest).find(({ verdict }) => verdict === 'right');
    const result = {
      size: this.blame.size ?? null,
      cases,
      comparisons: against(0),
      fromFastest: against(upset?.right ?? fastest),
      fromExpected: expected === undefined ? [] : against(names.indexOf(expected)),
    };
    const { unsteady, droppedBursts, samples, clockStepMs } = race.compare(0, 1);
    this.#seat.clear();
    const warnings = await this.#warnings(cases, unsteady, droppedBursts);
    return { ...result, samples, clockStepMs, warnings };
  }

  /**
   * @param {RaceResult['cases']} cases
   * @param {boolean} unsteady
   * @param {number} droppedBursts
   */
  async #warnings(cases, unsteady, droppedBursts) {
    const { waits, changesInput, hasAnswers, inputsInTurn, leavesInputsApart } = this.#habitsNow();
    const nearEmpty = [];
    for (const isAsync of [false, true]) {
      const alike = cases.filter(
        ({ name, ns }) => waits.has(name) === isAsync && ns < NEAR_EMPTY.neverAboveNs,
      );
      const floor = alike.length > 0 ? await this.#seat.timer.quickestNs(emptyContest(isAsync)) : 0;
      nearEmpty.push(...alike.filter(({ ns }) => ns <= floor * NEAR_EMPTY.factor + NEAR_EMPTY.ns));
    }
    const atSize = this.blame.size === undefined ? '' : ` at size ${thousands(this.blame.size)}`;
    const isLearnable = cases.some(({ ns }) => ns * inputsInTurn < LEARNABLE_NS);
    const { hasSetup } = this.#shape;
    return [
      ...nearEmpty.map(
        ({ name }) =>
          `“${name}” is hardly slower than an empty case${atSize}. Its work may have been optimised away: have it compute its answer from its input.`,
      ),
      !hasSetup &&
        'There is no setup, so every call works on the same data. A case that changes or caches it is timed wrongly, and that cannot be noticed. Make the input in setup.',
      hasSetup &&
        isLearnable &&
        `The cases go round only ${counted(inputsInTurn, 'input')}${atSize}, which a processor or a cache can learn, so the winner may be another on varied input. Put many queries in each input, and loop over them in the case.`,
      leavesInputsApart &&
        'The cases return the same answers, but leave their inputs in different states. If that is their result, return it.',
      !hasAnswers &&
        'The cases return nothing, so no answers were compared, and an engine may leave their work out.',
      changesInput.size > 0 &&
        `The input is changed by ${quoted([...changesInput])}, so fresh ones were made for every call, outside the timing.`,
      unsteady && REMARKS.unsteady,
      droppedBursts > 0 && REMARKS.hidden,
    ].filter((warning) => typeof warning === 'string');
  }

  #habitsNow() {
    return /** @type {import('./trial.js').Habits} */ (this.#habits.get(this.blame.size));
  }

  /**
   * Each case runs in copies of the file that no other case uses.
   * @param {string} use
   */
  #fileFor(use) {
    this.blame.enterFile();
    const file = this.#files.get(use) ?? this.#load();
    this.#files.set(use, file);
    return file;
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  async #step(work) {
    try {
      return await work();
    } catch (thrown) {
      if (thrown instanceof RaceError || thrown instanceof AnswersDiffer) throw thrown;
      if (!(thrown instanceof Error)) throw this.blame.errorFor(thrown);
      if (thrown.name === 'ClockError') throw new RaceError(thrown.message);
      if (thrown.name !== 'ShortSupply') throw this.blame.errorFor(thrown);
      throw new RaceError(
        `${this.blame.subject()} changes its input, and is so much quicker than setup that enough fresh inputs cannot be made to time it. Give it more to do in each call, or have it undo its change.`,
      );
    } finally {
      this.blame.leave();
    }
  }
}
