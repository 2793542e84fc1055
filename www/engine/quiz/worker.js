import init, { Audit, Race } from '../../../pkg/quiz/core.js';
import { serve } from '../serve.js';
import { runnable } from './contender.js';

/** @import { Contender, Lineup } from './contender.js' */

const AUDIT_REPORTS_EVERY_MS = 60;

/** @type {Race} */
let race;
/** @type {Audit} */
let audit;

// The loops are here and not in Rust because a running wasm call is never upgraded to optimised code.
const api = {
  /** @param {Lineup} lineup */
  startRace(lineup) {
    const seed = Math.random() * 2 ** 32;
    race =
      'solvers' in lineup
        ? Race.ofSolvers(lineup.solvers, seed)
        : new Race(lineup.contenders.map(runnable), lineup.order, seed);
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
    audit = new Audit(runnable(contender), full);
  },

  continueAudit() {
    const until = performance.now() + AUDIT_REPORTS_EVERY_MS;
    while (!audit.step() && performance.now() < until);
    return audit.findings();
  },
};

/** @typedef {typeof api} WorkerApi */

serve(init, api);
