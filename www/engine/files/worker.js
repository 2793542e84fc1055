import { transfer } from 'comlink';
import init, { PuzzleReader, readText } from '../../../pkg/files/core.js';
import { serve } from '../serve.js';

/** @type {PuzzleReader | undefined} */
let started;

function reader() {
  started ??= new PuzzleReader('');
  return started;
}

/** @param {Blob} blob */
async function bytesOf(blob) {
  return new Uint8Array(await blob.arrayBuffer());
}

const api = {
  /**
   * @param {Blob} file
   * @param {string} wanted
   */
  readText: async (file, wanted) => readText(await bytesOf(file), wanted).text,

  /** @param {Blob} part The next part of a file of sudokus. */
  async readPart(part) {
    const lines = reader().push(await bytesOf(part));
    return transfer({ lines, lineNumbers: reader().lineNumbers() }, [lines.buffer]);
  },

  finishReading() {
    const lines = reader().finish();
    return { lines, lineNumbers: reader().lineNumbers(), skipped: reader().skipped() };
  },
};

/** @typedef {typeof api} WorkerApi */

serve(init, api);
