import { textOfFile } from '../engine/files/core.js';
import { engine as quiz } from '../engine/quiz/core.js';
import { engine as sudoku } from '../engine/sudoku/core.js';
import { carryOver } from '../quiz/former.js';
import { onStoredChange, saveAll } from '../storage/shelf.js';
import { button, fill, h } from '../ui/dom.js';
import { download } from '../ui/download.js';
import { fileButton } from '../ui/file-button.js';
import { Job } from '../ui/job.js';
import { asSentence, messageOf } from '../ui/messages.js';
import { backupText, restore } from './file.js';
import { holdsSudoku, inventory } from './formats.js';
import './view.css';

/**
 * They check the saved quizzes and games. The sudoku's is large, and whoever has a game has fetched
 * it before. Another tab may save a first game at any time, so every reading of storage awaits this.
 */
export const engine = { load: () => Promise.all([quiz.load(), holdsSudoku() && sudoku.load()]) };

/** Browsers give a site about 5 MB. */
const LIMIT_MB = 50;

async function outlook() {
  if (!saveAll()) {
    return 'This browser’s storage is blocked or full, so new work lasts only until you reload. A backup includes it.';
  }
  const isKept = await navigator.storage?.persisted?.().catch(() => false);
  const general = isKept
    ? 'This browser has agreed to keep your data when space runs low.'
    : 'A browser may clear your data when space runs low.';
  return `${general} Safari may delete it after about a week without a visit, unless Ninefold is on the Home Screen.`;
}

/** @param {ReturnType<typeof restore>} restored */
function outcomeLines({ hasAdded, notes }) {
  const [headline, detail] = hasAdded
    ? ['Restored.', 'The list shows what this browser now holds.']
    : ['Nothing to add.', notes.length > 0 ? '' : 'This browser has all that the backup has.'];
  return [
    h('p', {}, h('strong', { class: 'good' }, headline), ` ${detail}`),
    ...notes.map((note) => h('p', {}, note)),
    !saveAll() &&
      h(
        'p',
        { class: 'problem' },
        'Storage is blocked or full, so this lasts only until you reload. Keep the file.',
      ),
  ];
}

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  const job = new Job(signal);
  const contents = h('div');
  const keeping = h('p', { class: 'small' });
  const outcome = h('div', { class: 'stack', role: 'status' });

  const backUpButton = button('Back up', backUp);

  /** Says why, if what is stored cannot be checked. */
  async function canCheck() {
    try {
      await engine.load();
      return true;
    } catch (error) {
      job.fail(messageOf(error));
      return false;
    }
  }

  async function draw() {
    if (!(await canCheck())) return;
    carryOver();
    const rows = inventory().map(({ place, amount }) =>
      h('div', {}, h('dt', {}, place), h('dd', {}, amount)),
    );
    fill(
      contents,
      rows.length > 0
        ? h('dl', { class: 'inventory' }, ...rows)
        : h('p', {}, 'No answers, games or drafts yet.'),
    );
    backUpButton.classList.toggle('primary', rows.length > 0);
    keeping.textContent = await outlook();
  }

  async function backUp() {
    if (!(await canCheck())) return;
    const day = new Date().toLocaleDateString('sv');
    download(`ninefold-backup-${day}.json`, 'application/json', [backupText()]);
  }

  /** @param {File} file */
  async function restoreFrom(file) {
    fill(outcome);
    const restored = await job.run('Reading', async (control) => {
      try {
        if (file.size > LIMIT_MB * 1e6)
          throw new Error(`no backup is over ${LIMIT_MB} MB, as this file is`);
        await sudoku.load();
        return restore(await textOfFile(file, 'a Ninefold backup', control.signal));
      } catch (error) {
        throw new Error(`${asSentence(messageOf(error))} Nothing was changed.`);
      }
    });
    if (restored) fill(outcome, ...outcomeLines(restored));
    draw();
  }

  fill(
    root,
    h(
      'div',
      { class: 'backup' },
      h('h1', { class: 'title' }, 'Your data'),
      h(
        'p',
        {},
        'Your answers, games and drafts are kept in this browser and nowhere else. One file keeps them safe, or takes them to another device.',
      ),
      h(
        'div',
        { class: 'columns' },
        h(
          'section',
          { class: 'card stack' },
          h('h2', { class: 'eyebrow' }, 'In this browser'),
          contents,
          backUpButton,
          keeping,
        ),
        h(
          'section',
          { class: 'card stack' },
          h('h2', { class: 'eyebrow' }, 'From a backup'),
          h('p', {}, 'Restoring adds what the file has to what is here. It never erases anything.'),
          h('div', { class: 'actions' }, ...fileButton('Restore', restoreFrom)),
          job.element,
          outcome,
        ),
      ),
    ),
  );
  onStoredChange(draw, signal);
  draw();
}
