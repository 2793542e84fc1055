import { solveBatch } from '../engine/sudoku/batch.js';
import { PuzzleMaker } from '../engine/sudoku/core.js';
import { button, fill, goTo, h } from '../ui/dom.js';
import { Job } from '../ui/job.js';
import { messageOf } from '../ui/messages.js';
import { capitalised, counted } from '../ui/words.js';
import { saveDraft, savedDraft } from './draft.js';
import { resultsCard } from './results.js';
import { Results } from './state.js';
import './view.css';

export { engine } from '../engine/sudoku/core.js';

const LIMIT_MB = 250;
/** A text field takes seconds to lay out much more than this. */
const LONGEST_SHOWN_PASTE = 50_000;

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  const job = new Job(signal);
  const outcome = h('div');
  const field = h('textarea', {
    rows: 7,
    wrap: 'off',
    spellcheck: 'false',
    autocapitalize: 'off',
    'aria-label': 'Puzzles',
    placeholder: 'Paste puzzles here, or drop a file',
  });
  field.value = savedDraft();
  field.addEventListener('input', () => saveDraft(field.value));
  const chooser = h('input', { type: 'file', hidden: true });
  const source = h(
    'section',
    { class: 'source card stack' },
    field,
    h(
      'div',
      { class: 'actions' },
      button('Solve all', () => solve(new Blob([field.value])), { class: 'button primary' }),
      button('Choose a file', () => chooser.click()),
      button('Add examples', addExamples, { class: 'button quiet' }),
      chooser,
    ),
    h(
      'p',
      { class: 'small' },
      `Up to ${LIMIT_MB} MB, which is three million puzzles. A line that says “end” ends the input. Files stay on this device.`,
    ),
    job.element,
  );

  function addExamples() {
    const lines = new PuzzleMaker('medium', field.value.length).take(4);
    field.value = `${[field.value.trimEnd(), ...lines].filter(Boolean).join('\n')}\n`;
    saveDraft(field.value);
  }

  /** @param {Blob} input */
  async function solve(input) {
    fill(outcome);
    if (input.size > LIMIT_MB * 1e6) {
      job.cancel();
      job.fail(
        `That is ${Math.ceil(input.size / 1e6)} MB, and the limit is ${LIMIT_MB} MB. Split it, or use the ninefold command, which has no limit.`,
      );
      return;
    }
    const start = performance.now();
    const solved = await job.run('Solving', ({ signal, onProgress }) =>
      solveBatch(input, {
        signal,
        onProgress: (share, puzzles) => onProgress(share, counted(puzzles, 'puzzle')),
      }).catch((error) => {
        throw new Error(capitalised(messageOf(error)).replace(/\.?$/, '.'));
      }),
    );
    if (!solved) return;
    const seconds = (performance.now() - start) / 1000;
    fill(outcome, resultsCard(new Results(solved.parcels), { seconds, workers: solved.workers }));
    goTo(outcome, 'nearest');
  }

  /** @param {FileList | null | undefined} files */
  function solveFile(files) {
    if (files && files.length > 1) job.fail('One file at a time, please.');
    else if (files?.[0]) solve(files[0]);
  }

  chooser.addEventListener('change', () => {
    solveFile(chooser.files);
    // So that choosing the same file again counts as a change.
    chooser.value = '';
  });
  field.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= LONGEST_SHOWN_PASTE) return;
    event.preventDefault();
    solve(new Blob([text]));
  });
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    const onDrag = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      source.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') solveFile(event.dataTransfer.files);
    };
    document.addEventListener(type, onDrag, { signal });
  }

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
