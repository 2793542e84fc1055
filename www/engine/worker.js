import { expose, transfer } from 'comlink';
import init, { Audit, assessGame, PuzzleReader, Race, solveListing } from '../../pkg/ninefold.js';
import { entrantFor } from './contender.js';

/** @import { Contender, Field } from './contender.js' */

const AUDIT_REPORTS_EVERY_MS = 60;

/** @type {Race} */
let race;
/** @type {Audit} */
let audit;
/** @type {PuzzleReader | undefined} */
let reader;

// The loops are here and not in Rust because a running wasm call is never upgraded to optimised code.
const api = {
  /** @param {WebAssembly.Module} module */
  async start(module) {
    await init({ module_or_path: module });
  },

  assessGame,

  /** @param {Blob} part The next part of a file. */
  async readPart(part) {
    reader ??= new PuzzleReader('');
    const listing = reader.push(new Uint8Array(await part.arrayBuffer()));
    return transfer(listing, [listing.buffer]);
  },

  finishReading: () => (reader ?? new PuzzleReader('')).finish(),

  /** @param {Uint8Array} listing */
  solve(listing) {
    const { text, verdicts } = solveListing(listing);
    // As blobs, which cost the page no memory of its own and no time to receive.
    const puzzles = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (listing)]);
    return { puzzles, answers: new Blob([text]), verdicts };
  },

  /** @param {Field} field */
  startRace(field) {
    const seed = Math.random() * 2 ** 32;
    race =
      'solvers' in field
        ? Race.ofSolvers(field.solvers, seed)
        : new Race(field.contenders.map(entrantFor), field.order, seed);
    while (!race.warmUp());
    return race.plan();
  },

  runBurst() {
    while (!race.runBlock());
  },

  dropBurst: () => race.dropBurst(),
  finishRace: () => race.finish(),

  /**
   * @param {Contender} contender
   * @param {boolean} full
   */
  startAudit(contender, full) {
    audit = new Audit(entrantFor(contender), full);
  },

  continueAudit() {
    const until = performance.now() + AUDIT_REPORTS_EVERY_MS;
    while (!audit.step() && performance.now() < until);
    return audit.findings();
  },
};

/** @typedef {typeof api} WorkerApi */

expose(api);
