// What the benchmarks call in the built site.

export { loadPack } from '../www/engine/packs/catalog.js';
export { timeRound } from '../www/engine/packs/time-round.js';
export { race } from '../www/engine/quiz/race.js';
