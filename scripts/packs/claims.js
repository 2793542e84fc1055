// What a round says of its compiled code is shown only if this build bears it out.

import { countsOf } from './disassembly.js';

/** @import { CompiledFunction, Counts } from '../../www/engine/packs/pack.js' */

const CLAIM = /^(left|right|each) has (no |more )?(.+)$/;

/**
 * A claim is “both are the same”, or “left”, “right” or “each”, then “has”, perhaps “no” or “more”,
 * and a kind of instruction that is counted or a piece of an instruction's text.
 * @param {string} claim
 * @param {{ left: CompiledFunction[], right: CompiledFunction[] }} loops
 */
export function holds(claim, loops) {
  const linesOf = (/** @type {CompiledFunction[]} */ loop) => loop.flatMap(({ lines }) => lines);
  if (claim === 'both are the same') {
    // A panic is handed the address of its file's name and line.
    const textOf = (/** @type {CompiledFunction[]} */ loop) =>
      linesOf(loop)
        .join('\n')
        .replace(/\d+(?=\s+call .*\s+unreachable)/g, '');
    return textOf(loops.left) === textOf(loops.right);
  }
  const [, side, amount, thing] = CLAIM.exec(claim) ?? [];
  if (!thing) throw new Error(`“${claim}” is not a claim about compiled code`);
  const countIn = (/** @type {CompiledFunction[]} */ loop) =>
    countsOf(loop)[/** @type {keyof Counts} */ (thing)] ??
    linesOf(loop).filter((line) => line.includes(thing)).length;
  const [left, right] = [countIn(loops.left), countIn(loops.right)];
  const pairs = [
    { own: left, other: right, name: 'left' },
    { own: right, other: left, name: 'right' },
  ];
  return pairs
    .filter(({ name }) => side === 'each' || side === name)
    .every(({ own, other }) => (amount === 'no ' ? own === 0 : own > (amount ? other : 0)));
}
