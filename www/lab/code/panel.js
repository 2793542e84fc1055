import { raceFile } from '../../engine/timer/race-file.js';
import { button, fill, goTo, h, prose } from '../../ui/dom.js';
import { fileButton, onFilesDropped } from '../../ui/file-button.js';
import { roundMaker } from './as-round.js';
import { Desk } from './desk.js';
import { fileTray } from './files.js';
import { LONGER_SECONDS, resultCard } from './result.js';
import { sharing } from './sharing.js';
import './panel.css';

const GUIDE = [
  '`cases` holds 2 to 12 functions, which may be async. Each should return its answer.',
  '`setup({ size, random })` makes their input, and is never timed.',
  '`sizes`, a list of numbers, gives a race for each and a chart.',
  '`same(a, b)` says which answers count as equal, if deep equality is too strict.',
  'To call your own wasm, add the file and load it with `fetch(new URL("./name.wasm", import.meta.url))`.',
  'The code runs in a sandbox with no network, imports or page. Its memory is not limited.',
];

function guide() {
  return h(
    'section',
    { class: 'race-guide card stack' },
    h('h3', { class: 'eyebrow' }, 'How it works'),
    h(
      'p',
      {},
      'Run checks that the cases give the same answers, and then times them in turns. It names a winner only if the gap is more than noise.',
    ),
    h('ul', {}, ...GUIDE.map((line) => h('li', {}, ...prose(line)))),
  );
}

/**
 * @param {import('../../ui/job.js').Job} job
 * @returns {import('../view.js').Panel}
 */
export function codePanel(job) {
  const outcome = h('div', { class: 'stack' });
  const printed = h('pre', {
    class: 'printed',
    tabindex: 0,
    'aria-label': 'Console',
    role: 'log',
    hidden: true,
  });
  const lineLink = h('div');
  const desk = new Desk({ onText, onRun: () => void run() });
  const tray = fileTray(desk, outdate);
  const share = sharing(desk);
  const asRound = roundMaker(desk, tray.wasm);

  /** Nothing known about the old code holds for the new. */
  function outdate() {
    job.clear();
    for (const part of [outcome, printed, lineLink]) fill(part);
    printed.hidden = true;
  }

  function onText() {
    outdate();
    share.refresh();
    asRound.clear();
  }

  /** @param {unknown} error */
  function offerLine(error) {
    const line = Number(/\bline (\d+)/i.exec(String(error))?.[1]);
    if (line > 0)
      fill(
        lineLink,
        button(`Go to line ${line}`, () => desk.editor.goToLine(line), { class: 'button chip' }),
      );
    throw error;
  }

  /** @param {number} [seconds] */
  async function run(seconds) {
    // A shorter race's result stays until the longer one has its own.
    if (seconds === undefined) outdate();
    fill(printed);
    const source = desk.editor.text();
    /** @param {string} line */
    const onPrinted = (line) => {
      printed.hidden = false;
      printed.append(`${line}\n`);
    };
    const racing = job.run('Racing', (control) =>
      raceFile({ source, files: tray.wasm, seconds }, { ...control, onPrinted }).catch(offerLine),
    );
    job.element.scrollIntoView({ block: 'nearest' });
    const findings = await racing;
    if (!findings) return job.element.scrollIntoView({ block: 'nearest' });
    const card = resultCard(findings, source, () => run(LONGER_SECONDS));
    fill(outcome, card);
    goTo(card, 'nearest');
  }

  const workbench = h(
    'div',
    { class: 'race-desk card stack' },
    ...desk.parts,
    h(
      'div',
      { class: 'actions' },
      button('Run', () => run(), { class: 'button primary' }),
      ...share.buttons,
      ...fileButton('Add a file', tray.add, 'button quiet'),
    ),
    share.note,
    asRound.element,
    tray.element,
    job.element,
    lineLink,
    printed,
  );

  return {
    parts: [
      h(
        'div',
        { class: 'race-code' },
        workbench,
        h('div', { class: 'race-side' }, outcome, guide()),
      ),
    ],
    follow: () => desk.follow(),
    show(query, signal) {
      desk.show(query);
      onFilesDropped(workbench, signal, async (files) => {
        for (const file of files) await tray.add(file);
      });
    },
  };
}
