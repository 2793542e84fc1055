// The magic-square tools. They need the quiz's wasm, so they are downloaded when one is opened.

export { engine } from '../../engine/quiz/core.js';
export { ownPanel as own } from './own.js';
export { pairPanel as pair } from './pair.js';
export { rankPanel as rank } from './rank.js';
export { sweepPanel as sweep } from './sweep.js';
