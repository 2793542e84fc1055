// A batch's results as files.

import { csvOf } from '../ui/csv.js';
import { button, h } from '../ui/dom.js';
import { download } from '../ui/download.js';
import { Job } from '../ui/job.js';
import { resultsIn, VERDICTS } from './state.js';

/** @import { Parcel } from '../engine/sudoku/batch.js' */

/**
 * @typedef {object} FileFormat
 * @property {string} name
 * @property {string} type
 * @property {(parcel: Parcel, isFirst: boolean) => BlobPart} part
 */

/** @type {FileFormat} */
const ANSWERS = {
  name: 'ninefold-solutions.txt',
  type: 'text/plain',
  part: ({ answers }) => answers,
};

/** @type {FileFormat} */
const TABLE = {
  name: 'ninefold-solutions.csv',
  type: 'text/csv',
  part(parcel, isFirst) {
    const text = csvOf(resultsIn(parcel).map(tableRow));
    return isFirst ? text : text.slice(text.indexOf('\n') + 1);
  },
};

/** @param {import('./state.js').Result} result */
function tableRow({ line, puzzle, verdict, answer }) {
  const isSolved = VERDICTS[verdict] === 'solved';
  return {
    line,
    puzzle: VERDICTS[verdict] === 'unreadable' ? '' : puzzle,
    verdict: VERDICTS[verdict],
    solution: isSolved ? answer : '',
    cause: isSolved ? '' : answer.replace(/^[^:]*: (line \d+: )?/, ''),
  };
}

/**
 * A browser that has no room for a blob shows that only when the blob is read, and a download of it
 * fails in silence.
 * @param {BlobPart} part
 */
async function storedBlob(part) {
  const blob = new Blob([part]);
  await blob
    .slice(-1)
    .arrayBuffer()
    .catch(() => {
      throw new Error(
        'The browser has no room for a file this large. Split the puzzles, or use the ninefold command.',
      );
    });
  return blob;
}

/** @param {Parcel[]} parcels */
export function downloadButtons(parcels) {
  const job = new Job();
  const filled = parcels.filter(({ verdicts }) => verdicts.length > 0);

  /** @param {FileFormat} format */
  const save = ({ name, type, part }) =>
    job.run('Writing the file', async ({ signal, onProgress }) => {
      const blobs = [];
      for (const [at, parcel] of filled.entries()) {
        blobs.push(await storedBlob(part(parcel, at === 0)));
        signal.throwIfAborted();
        onProgress(blobs.length / filled.length);
      }
      download(name, type, blobs);
    });

  return [
    h(
      'div',
      { class: 'actions downloads' },
      button('Download results', () => save(ANSWERS), { class: 'button primary' }),
      button('Download CSV', () => save(TABLE)),
    ),
    job.element,
  ];
}
