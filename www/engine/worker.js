import { expose } from 'comlink';
import init, { assessGame, Race } from '../../pkg/ninefold.js';

/** @import { Order } from './core.js' */

/** @type {Race} */
let race;

// The loops are here and not in Rust because a running wasm call is never upgraded to optimised code.
const api = {
  /** @param {WebAssembly.Module} module */
  async start(module) {
    await init({ module_or_path: module });
  },

  assessGame,

  /**
   * @param {string} left
   * @param {string} right
   * @param {Order} order
   */
  startRace(left, right, order) {
    race = new Race(left, right, order, Math.random() * 2 ** 32);
    while (!race.warmUp());
    return race.plan();
  },

  runBurst() {
    while (!race.runBlock());
  },

  dropBurst: () => race.dropBurst(),
  finishRace: () => race.finish(),
};

/** @typedef {typeof api} WorkerApi */

expose(api);
