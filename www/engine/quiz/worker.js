import { TimerSeat } from '../../../lib/timing.js';
import init, { Audit, CheckerContest, isInterpreted } from '../../../pkg/quiz/core.js';
import * as timer from '../../../pkg/timer/core.js';
import { failToDownload } from '../compile.js';
import { serve } from '../serve.js';
import { runnable } from './contender.js';

/** @import { Contender, Lineup } from './contender.js' */
/** @import { Measurement } from './core.js' */

const AUDIT_REPORTS_EVERY_MS = 60;

const seat = new TimerSeat(timer);
/** @type {import('../../../pkg/timer/core.js').Contest} */
let contest;
/** @type {Audit} */
let audit;

/** @param {Lineup} lineup */
async function contestOf(lineup) {
  if ('contenders' in lineup) {
    const checkers = lineup.contenders.map((contender) => runnable(contender, onAlive));
    return new CheckerContest(checkers, lineup.order);
  }
  const pack = await import(/* @vite-ignore */ lineup.script).catch(failToDownload);
  await pack.default({ module_or_path: lineup.wasm });
  return new pack.Duel(lineup.left, lineup.right, lineup.order === 'inOrder');
}

const api = {
  /**
   * @param {Lineup} lineup
   * @param {ArrayBuffer} timerWasm
   */
  async startRace(lineup, timerWasm) {
    await timer.default({ module_or_path: timerWasm });
    contest = await contestOf(lineup);
    return seat.start(contest);
  },

  runBurst: () => seat.runBurst(),
  dropBurst: () => seat.dropBurst(),

  async finishRace() {
    const { race } = seat;
    const floor = new CheckerContest([runnable({ id: 'empty' })], 'inOrder');
    const slowEngine = isInterpreted(await timer.quickestNs(floor));
    /** @param {number} at */
    const funnelOf = (at) => (contest instanceof CheckerContest ? contest.funnel(at) : undefined);
    /** The first contender, on the left, against each of the others. @type {Measurement[]} */
    const pairs = Array.from({ length: contest.contenders - 1 }, (_, other) => ({
      comparison: race.compare(0, other + 1),
      funnels: [funnelOf(0), funnelOf(other + 1)],
      slowEngine,
    }));
    return { pairs, standings: race.standings(), timings: race.timings() };
  },

  /**
   * @param {Contender} contender
   * @param {boolean} full
   */
  startAudit(contender, full) {
    audit = new Audit(runnable(contender, onAlive), full);
  },

  continueAudit() {
    // The loop is here because a running wasm call is never upgraded to optimised code.
    const until = performance.now() + AUDIT_REPORTS_EVERY_MS;
    while (!audit.step() && performance.now() < until);
    return audit.findings();
  },
};

/** @typedef {typeof api} WorkerApi */

/**
 * `guard` wraps each call, and gives it a deadline if it may never return.
 * @template T
 * @typedef {(
 *   worker: import('comlink').Remote<WorkerApi>,
 *   guard: <R>(call: Promise<R>) => Promise<R>,
 * ) => Promise<T>} Job
 */

const sendSignal = serve(init, api);
const onAlive = () => sendSignal?.('alive');
