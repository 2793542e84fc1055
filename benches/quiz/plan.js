import { loadCore } from '../../lib/core.js';
import { packFolders } from '../../scripts/packs/folders.js';

const { checkerIds } = await loadCore('quiz');
const ROUNDS = packFolders().find(({ id }) => id === 'magic')?.file.rounds ?? [];

/** @import { Trial } from './trials.js' */

const PLANTED_ON = ['packed_list', 'sums_first', 'string_list', 'digits_first', 'string_hash'];

/**
 * @param {Omit<Trial, 'order' | 'swapped'>} trial
 * @param {boolean} swapped
 * @returns {Trial}
 */
function inOrder(trial, swapped) {
  const contenders = swapped ? [...trial.contenders].reverse() : trial.contenders;
  return { ...trial, contenders, swapped, order: 'inOrder' };
}

/**
 * Each pass runs every round once, so that repeats are well apart in time.
 * @param {number} passes
 * @returns {Trial[]}
 */
export function timerTrials(passes) {
  const ids = checkerIds().filter((id) => id !== 'empty');
  return Array.from({ length: passes }, (_, pass) => {
    const rounds = ROUNDS.map(({ left = '', right = '' }, index) => {
      const contenders = [{ id: left }, { id: right }];
      return inOrder({ kind: 'round', name: String(index + 1), contenders }, pass % 2 === 1);
    });
    const selves = [0, 1].map((turn) => {
      const id = ids[(2 * pass + turn) % ids.length] ?? '';
      return inOrder({ kind: 'self', name: id, contenders: [{ id }, { id }] }, false);
    });
    const id = PLANTED_ON[pass % PLANTED_ON.length] ?? '';
    const workload = pass % 2 ? 2 : 1.25;
    const contenders = [{ id }, { id, workload }];
    const planted = inOrder({ kind: 'planted', name: id, contenders, workload }, pass % 4 > 1);
    return [...rounds, ...selves, planted];
  }).flat();
}

/** @returns {Trial[]} */
export function rankingTrials() {
  const contenders = ['packed_list', 'perfect_hash', 'simd_sieve', 'empty'].map((id) => ({ id }));
  const orders = /** @type {const} */ (['inOrder', 'random']);
  return orders.map((order) => ({ kind: 'ranking', name: order, contenders, order }));
}
