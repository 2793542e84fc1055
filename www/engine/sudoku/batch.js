import { transfer } from 'comlink';
import { engine } from './core.js';

/**
 * The results for one stretch of the input: a line a puzzle in each blob, a verdict a puzzle, and
 * the count of each verdict.
 * @typedef {{ puzzles: Blob, answers: Blob, verdicts: Uint8Array, counts: number[] }} Parcel
 */

/** @typedef {import('comlink').Remote<import('./worker.js').WorkerApi>} RemoteWorker */

const LARGEST_PART = 512 * 1024;
const SMALLEST_PART = 8 * 1024;
const MOST_WORKERS = 16;

/**
 * Reading goes in order, on one worker. The solvers take turns to ask it for the next part.
 * @param {RemoteWorker} reader
 * @param {Blob} input
 * @param {number} partSize
 */
async function* listings(reader, input, partSize) {
  let index = 0;
  for (let at = 0; at < input.size; at += partSize) {
    const part = input.slice(at, at + partSize);
    yield { index: index++, bytes: part.size, listing: await reader.readPart(part) };
  }
  yield { index, bytes: 0, listing: await reader.finishReading() };
}

/**
 * Reads and solves every puzzle in the input, on a worker for each core.
 * @param {Blob} input
 * @param {{ signal: AbortSignal, onProgress: (share: number, puzzles: number) => void }} control
 * @returns {Promise<{ parcels: Parcel[], workers: number }>} The parcels are in input order.
 */
export async function solveBatch(input, { signal, onProgress }) {
  const cores = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
  const fairShare = Math.ceil(input.size / cores / 8);
  const partSize = Math.min(LARGEST_PART, Math.max(SMALLEST_PART, fairShare));
  const workers = Math.max(1, Math.min(cores, Math.ceil(input.size / partSize)));

  // If any worker dies, the rest are ended and the whole batch starts again.
  return engine.inWorker(signal, async (reader, ended) => {
    /** @type {Parcel[]} */
    const parcels = [];
    const done = { bytes: 0, puzzles: 0 };
    const parts = listings(reader, input, partSize);
    /** @param {RemoteWorker} solver */
    const work = async (solver) => {
      for await (const { index, bytes, listing } of parts) {
        const parcel = await solver.solve(transfer(listing, [listing.buffer]));
        parcels[index] = parcel;
        done.bytes += bytes;
        done.puzzles += parcel.verdicts.length;
        onProgress(done.bytes / input.size, done.puzzles);
      }
    };
    await Promise.all(Array.from({ length: workers }, () => engine.inOneWorker(ended, work)));
    return { parcels, workers };
  });
}
