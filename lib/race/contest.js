// A race file's cases, in the shape of the timer's contract.

import { RaceError } from './errors.js';
import { isThenable, makeInputs } from './inputs.js';
import { loopFor, takeLastAnswer } from './loop.js';

/** @import { RaceFile } from '../index.js' */
/** @import { Contest } from '../../pkg/timer/core.js' */

const UNLIMITED = 2 ** 32 - 1;
/**
 * A case goes round many small inputs, so that neither a processor nor a cache of its own can learn
 * them. Together they still fit in the processor's cache. The first 64 may take longer to make.
 */
const RING = { parts: 65_536, ms: 4, first: 64, firstMs: 20 };
/** The most that may be made for one sample of a case that changes its input. */
const FRESH = { parts: 16_000_000, ms: 100 };
/** A long sample tells the watchdog this often that its calls are returning. */
const REASSURE_MS = 500;

/** @param {number} count */
const powerOfTwoUpTo = (count) => 2 ** Math.max(0, Math.floor(Math.log2(count)));

/**
 * @typedef {object} Entries
 * @property {string[]} names
 * @property {number | undefined} size
 * @property {import('./trial.js').Habits} habits
 * @property {boolean} hasCopies
 * @property {(name: string, copy: number) => Promise<RaceFile>} fileFor
 * @property {import('./blame.js').Blame} blame
 */

/**
 * @param {Entries} entries
 * @returns {Contest}
 */
export function contestOf({ names, size, habits, hasCopies, fileFor, blame }) {
  // If one case needs fresh inputs, all get them, or the others' would be the warmer in the cache.
  const isFresh = habits.changesInput.size > 0;
  const longestRing = powerOfTwoUpTo(RING.parts / habits.inputParts);
  let ringLength = 1;
  /** How many inputs each case has had in this burst. @type {number[]} */
  let places = [];
  /** @type {{ name: string, file: RaceFile, loop: ReturnType<typeof loopFor> }[][]} */
  const copies = [];
  /** @type {unknown[][]} */
  let rings = [];
  let turn = { seed: 0, runners: copies[0] ?? [] };
  let sample = { inputs: rings[0] ?? [], mask: 0, at: 0, reassuredAt: 0 };

  /** @param {number} copy */
  async function compile(copy) {
    const runners = [];
    for (const name of names) {
      const file = await fileFor(name, copy);
      runners.push({ name, file, loop: loopFor(file.cases, name, habits.waits.has(name)) });
    }
    return runners;
  }

  /**
   * @param {RaceFile} file
   * @param {number} most
   * @param {(made: number) => number} mostMs
   * @param {number} from How many of this burst's inputs to step over.
   */
  function inputsFor(file, most, mostMs = () => Infinity, from = 0) {
    blame.enterFunction('setup');
    const start = performance.now();
    // Reading the clock can take longer than making a small input.
    const hasTime = (/** @type {number} */ made) =>
      (made > 64 && made % 64 > 0) || performance.now() - start < mostMs(made);
    return makeInputs(
      file,
      { size, seed: turn.seed + from },
      (made) => made < most && hasTime(made),
    );
  }

  /** @param {RaceFile} file Its ring sets the length of the others. */
  async function firstRing(file) {
    // It never shrinks, or one interruption would leave a burst with few inputs.
    const mostMs = (/** @type {number} */ made) =>
      made < ringLength ? Infinity : made < RING.first ? RING.firstMs : RING.ms;
    const inputs = await inputsFor(file, longestRing, mostMs);
    ringLength = powerOfTwoUpTo(inputs.length);
    return inputs.slice(0, ringLength);
  }

  /** @param {number} contender */
  const runnerOf = (contender) =>
    /** @type {typeof turn.runners[number]} */ (turn.runners[contender]);

  return {
    contenders: names.length,
    hasCopies,

    async draw(seed, copy) {
      copies[copy] ??= await compile(copy);
      turn = { seed, runners: copies[copy] };
      rings = [];
      places = [];
      for (const { file } of isFresh ? [] : turn.runners) {
        rings.push(await (rings[0] ? inputsFor(file, rings[0].length) : firstRing(file)));
      }
      habits.inputsInTurn = rings[0]?.length ?? Infinity;
    },

    async supply(contender, units) {
      const { name, file } = runnerOf(contender);
      sample.inputs = [];
      const inputs =
        rings[contender] ??
        (await inputsFor(
          file,
          Math.min(units, FRESH.parts / habits.inputParts),
          () => FRESH.ms,
          places[contender],
        ));
      const usesUp = habits.changesInput.has(name);
      blame.enterCase(name);
      const mask = usesUp ? -1 : powerOfTwoUpTo(inputs.length) - 1;
      sample = {
        inputs,
        mask,
        at: isFresh ? 0 : (places[contender] ?? 0),
        reassuredAt: performance.now(),
      };
      return usesUp ? inputs.length : UNLIMITED;
    },

    work(contender, units) {
      const { name, loop } = runnerOf(contender);
      const { inputs, mask, at } = sample;
      if (performance.now() > sample.reassuredAt + REASSURE_MS) {
        blame.enterCase(name);
        sample.reassuredAt = performance.now();
      }
      sample.at += units;
      places[contender] = (places[contender] ?? 0) + units;
      const running = loop(inputs, mask, at, sample.at);
      if (running) return running.then(takeLastAnswer).then(() => units);
      if (!isThenable(takeLastAnswer())) return units;
      throw new RaceError(`${blame.subject()} returns a promise only sometimes. Make it async.`);
    },
  };
}

/**
 * A case that does nothing: the floor under every time.
 * @param {boolean} waits
 * @returns {Contest}
 */
export function emptyContest(waits) {
  const loop = loopFor(
    { empty: waits ? async (input) => input : (input) => input },
    'empty',
    waits,
  );
  const inputs = [{}, {}];
  return {
    contenders: 1,
    draw() {},
    work: (_, units) => loop(inputs, 1, 0, units)?.then(() => units) ?? units,
  };
}
