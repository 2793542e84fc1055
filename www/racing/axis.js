import { times } from '../../lib/words.js';
import { positionOf } from './ratio.js';

/** Round factors first, since they get first claim on the axis. */
const TICK_FACTORS = [2, 4, 8, 16, 32, 64, 256, 1024, 1.5, 3, 1.2, 1.1, 1.05];
const MIN_TICK_GAP_PERCENT = 12;
const MIN_REACH = 0.12;

/**
 * A log axis that takes in every given ratio and the tie. It maps a ratio to a percentage.
 * @param {number[]} ratios
 */
export function axisFor(ratios) {
  const positions = ratios.map(positionOf);
  const [from, to] = [Math.min(-MIN_REACH, ...positions), Math.max(MIN_REACH, ...positions)];
  /** @param {number} ratio */
  return (ratio) => 8 + (84 * (positionOf(ratio) - from)) / (to - from);
}

/**
 * The ticks that have room, the tie first.
 * @param {(ratio: number) => number} x
 */
export function ticksOn(x) {
  const placed = [{ at: x(1), label: 'equal' }];
  for (const factor of TICK_FACTORS) {
    for (const at of [x(factor), x(1 / factor)]) {
      const hasRoom = placed.every((tick) => Math.abs(tick.at - at) >= MIN_TICK_GAP_PERCENT);
      if (hasRoom && at > 4 && at < 96) placed.push({ at, label: times(factor) });
    }
  }
  return placed;
}
