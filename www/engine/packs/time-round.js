import { downloadOf } from '../compile.js';
import { race } from '../quiz/race.js';
import { addressOf } from './catalog.js';

/** @import { Measurement, Order } from '../quiz/core.js' */
/** @import { Pack, Round } from './pack.js' */

/**
 * @param {Pack} pack
 * @param {Round} round
 * @param {Order} order
 * @param {{ signal: AbortSignal, onProgress: (share: number) => void }} control
 * @returns {Promise<Measurement>}
 */
export async function timeRound(pack, round, order, control) {
  if (pack.runs === 'races') return (await import('./race-round.js')).timeRace(round, control);
  const { left = '', right = '' } = round;
  const lineup =
    pack.runs === 'checkers'
      ? { contenders: [{ id: left }, { id: right }], order }
      : {
          script: addressOf(pack.id, 'core.js'),
          wasm: await downloadOf(addressOf(pack.id, 'core_bg.wasm')),
          left,
          right,
          order,
        };
  const { pairs } = await race(lineup, control);
  return /** @type {Measurement} */ (pairs[0]);
}
