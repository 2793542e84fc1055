import { capitalised, counted } from '../../lib/words.js';
import { solveBatch } from '../engine/sudoku/batch.js';
import { PuzzleMaker } from '../engine/sudoku/core.js';
import { draftField } from '../storage/draft-field.js';
import { onStoredChange, Store } from '../storage/store.js';
import { button, fill, goTo, h } from '../ui/dom.js';
import { showText } from '../ui/editor.js';
import { fileButton, onFilesDropped } from '../ui/file-button.js';
import { Job } from '../ui/job.js';
import { asSentence, messageOf } from '../ui/messages.js';
import { BATCH, NEW_BATCH } from './draft.js';
import { resultsCard } from './results.js';
import { Results } from './state.js';
import './view.css';

export { engine } from '../engine/sudoku/core.js';

const LIMIT_MB = 250;
/** A text field takes seconds to lay out much more than this. */
const LONGEST_SHOWN_PASTE = 50_000;

/** Kept for the visit, so that Back finds the results. */
const outcome = h('div');
/**
 * A file or a long paste, which stands in for the field until it is put away.
 * @type {{ blob: Blob, name: string } | undefined}
 */
let loaded;

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  const job = new Job(signal);
  const field = h('textarea', {
    rows: 7,
    wrap: 'off',
    spellcheck: 'false',
    autocapitalize: 'off',
    'aria-label': 'Puzzles',
    placeholder: 'Paste puzzles here, or drop a file',
  });
  const draft = draftField(field, new Store(BATCH), NEW_BATCH);
  onStoredChange(draft.follow, signal);
  const typed = h('div', { class: 'stack' }, field, draft.element);
  const loadedName = h('strong');
  const standIn = h('p', { class: 'loaded' }, loadedName, button('Remove', removeLoaded));
  const source = h(
    'section',
    { class: 'source card stack' },
    typed,
    standIn,
    h(
      'div',
      { class: 'actions' },
      button('Solve all', solve, { class: 'button primary' }),
      ...fileButton('Choose a file', (file) => solveFile([file])),
      button('Add examples', addExamples, { class: 'button quiet' }),
    ),
    h(
      'p',
      { class: 'small' },
      `Up to ${LIMIT_MB} MB, which is three million puzzles. A line that says “end” ends the input. Files stay on this device.`,
    ),
    job.element,
  );

  /** @param {typeof loaded} input */
  function load(input) {
    loaded = input;
    typed.hidden = input !== undefined;
    standIn.hidden = input === undefined;
    loadedName.textContent = capitalised(input?.name ?? '');
  }

  function removeLoaded() {
    job.clear();
    load(undefined);
    field.focus();
  }

  function addExamples() {
    load(undefined);
    const lines = new PuzzleMaker('medium', field.value.length).take(4);
    showText(field, `${[field.value.trimEnd(), ...lines].filter(Boolean).join('\n')}\n`);
  }

  /**
   * @param {Blob} blob
   * @param {string} name
   */
  function solveLoaded(blob, name) {
    if (blob.size > LIMIT_MB * 1e6) {
      job.cancel();
      job.fail(
        `That is ${Math.ceil(blob.size / 1e6)} MB, and the limit is ${LIMIT_MB} MB. Split it, or use the ninefold command, which has no limit.`,
      );
      return;
    }
    load({ blob, name });
    solve();
  }

  async function solve() {
    const { blob: input, name } = loaded ?? { blob: field.value, name: 'the text field' };
    fill(outcome);
    const start = performance.now();
    const solved = await job.run('Solving', ({ signal, onProgress }) =>
      solveBatch(input, {
        signal,
        onProgress: (share, puzzles) => onProgress(share, counted(puzzles, 'puzzle')),
      }).catch((error) => {
        throw new Error(asSentence(messageOf(error)));
      }),
    );
    if (!solved) return;
    const seconds = (performance.now() - start) / 1000;
    const { parcels, ...run } = solved;
    fill(outcome, resultsCard(new Results(parcels), { ...run, source: name, seconds }));
    goTo(outcome, 'nearest');
  }

  /** @param {File[]} files */
  function solveFile(files) {
    if (files.length > 1) job.fail('One file at a time, please.');
    else if (files[0]) solveLoaded(files[0], `“${files[0].name}”`);
  }

  field.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= LONGEST_SHOWN_PASTE) return;
    event.preventDefault();
    solveLoaded(new Blob([text]), `a paste of ${counted(text.length, 'character')}`);
  });
  onFilesDropped(source, signal, solveFile);
  load(loaded);

  fill(
    root,
    h(
      'div',
      { class: 'batch' },
      h('h1', { class: 'title' }, 'Solve many at once'),
      h(
        'p',
        {},
        'Lines of 81 cells, grids, spreadsheets or a program’s printout. Each puzzle is solved and its solution proved unique.',
      ),
      source,
      outcome,
    ),
  );
}
