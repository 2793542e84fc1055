import { transfer } from 'comlink';
import { engine as files } from '../files/core.js';
import { engine } from './core.js';

/**
 * The results for one stretch of the input.
 * @typedef {object} Parcel
 * @property {Uint8Array} puzzles Text, with a line for each.
 * @property {Uint8Array<ArrayBuffer>} answers The same.
 * @property {Uint32Array} lineNumbers Where each puzzle is in the input.
 * @property {Uint8Array} verdicts
 * @property {number[]} counts Of each verdict.
 */

/** @import { Remote } from 'comlink' */

const LARGEST_PART = 512 * 1024;
const SMALLEST_PART = 8 * 1024;
const MOST_WORKERS = 16;

/**
 * Reading goes in order, on one worker. The solvers take turns to ask it for the next part.
 * @param {Remote<import('../files/worker.js').WorkerApi>} reader
 * @param {Blob} input
 * @param {number} partSize
 */
async function* partsRead(reader, input, partSize) {
  let index = 0;
  for (let at = 0; at < input.size; at += partSize) {
    const part = input.slice(at, at + partSize);
    yield {
      index: index++,
      bytes: part.size,
      skipped: undefined,
      ...(await reader.readPart(part)),
    };
  }
  yield { index, bytes: 0, ...(await reader.finishReading()) };
}

/**
 * Reads and solves every puzzle in a file, on a worker for each core. A text that fits a field needs
 * only one worker, and no reader of files.
 * @param {Blob | string} input
 * @param {{ signal: AbortSignal, onProgress: (share: number, puzzles: number) => void }} control
 * @returns {Promise<{ parcels: Parcel[], workers: number, skipped: string | undefined }>} The parcels
 * are in input order, and `skipped` is a note on the lines that held no puzzle.
 */
export async function solveBatch(input, { signal, onProgress }) {
  if (typeof input === 'string') {
    return engine.inWorker(signal, async (solver) => {
      const { lines, lineNumbers, skipped } = await solver.readLines(input);
      return { parcels: [{ ...(await solver.solve(lines)), lineNumbers }], workers: 1, skipped };
    });
  }
  const cores = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
  const fairShare = Math.ceil(input.size / cores / 8);
  const partSize = Math.min(LARGEST_PART, Math.max(SMALLEST_PART, fairShare));
  const workers = Math.max(1, Math.min(cores, Math.ceil(input.size / partSize)));

  // If any worker dies, the rest are ended and the whole batch starts again.
  return files.inWorker(signal, async (reader, ended) => {
    /** @type {Parcel[]} */
    const parcels = [];
    const done = { bytes: 0, puzzles: 0 };
    /** @type {string | undefined} */
    let note;
    const parts = partsRead(reader, input, partSize);
    /** @param {Remote<import('./worker.js').WorkerApi>} solver */
    const work = async (solver) => {
      for await (const { index, bytes, lines, lineNumbers, skipped } of parts) {
        const parcel = await solver.solve(transfer(lines, [lines.buffer]));
        parcels[index] = { ...parcel, lineNumbers };
        note ??= skipped;
        done.bytes += bytes;
        done.puzzles += parcel.verdicts.length;
        onProgress(done.bytes / input.size, done.puzzles);
      }
    };
    await Promise.all(Array.from({ length: workers }, () => engine.inOneWorker(ended, work)));
    return { parcels, workers, skipped: note };
  });
}
