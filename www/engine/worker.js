import { expose } from 'comlink';
import init, { Audit, assessGame, Race } from '../../pkg/ninefold.js';
import { entrantFor } from './contender.js';

/** @import { Contender } from './contender.js' */
/** @import { Order } from './core.js' */

const AUDIT_REPORTS_EVERY_MS = 60;

/** @type {Race} */
let race;
/** @type {Audit} */
let audit;

// The loops are here and not in Rust because a running wasm call is never upgraded to optimised code.
const api = {
  /** @param {WebAssembly.Module} module */
  async start(module) {
    await init({ module_or_path: module });
  },

  assessGame,

  /**
   * @param {Contender[]} contenders
   * @param {Order} order
   */
  startRace(contenders, order) {
    race = new Race(contenders.map(entrantFor), order, Math.random() * 2 ** 32);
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
