import { gameStatus, starterPuzzles } from '../engine/sudoku/core.js';
import { assess } from '../engine/sudoku/jobs.js';
import { copyButton } from '../ui/copy.js';
import { button, fill, h } from '../ui/dom.js';
import { messageOf } from '../ui/messages.js';
import { counted } from '../ui/words.js';
import { Board } from './board.js';
import { forgetLinkedPuzzle, linkedPuzzle, linkTo } from './link.js';
import { puzzlePicker } from './picker.js';
import { assessmentReport, statusReport } from './reports.js';
import { EMPTY_GRID, Session } from './state.js';
import { watchPanel } from './watch.js';
import './view.css';

export { engine } from '../engine/sudoku/core.js';

/** @import { Report } from './reports.js' */

/** Most searches end sooner, and a message that only flickers helps nobody. */
const ANNOUNCE_SEARCH_AFTER_MS = 200;

/** @param {(symbol: string) => void} onWrite */
function pad(onWrite) {
  return h(
    'div',
    { class: 'pad', role: 'group', 'aria-label': 'Digits' },
    ...Array.from('123456789', (digit) => button(digit, () => onWrite(digit))),
    button('Erase', () => onWrite('.'), { class: 'button erase' }),
  );
}

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  const session = new Session(starterPuzzles()[0]?.givens ?? EMPTY_GRID);
  const board = new Board(write);
  const picker = puzzlePicker(open);
  const report = h('div', { class: 'report', role: 'status' });
  const undoButton = button('Undo', undo);
  let search = new AbortController();

  /** @param {Report} [message] By default, how the game stands. */
  function draw(message) {
    // Whatever led here has outdated a search that is still running.
    search.abort();
    const status = gameStatus(session.game);
    const { tone, headline, detail, flags } = message ?? statusReport(status);
    board.draw(session.game.givens, status, flags);
    picker.draw(session.game.givens);
    undoButton.disabled = !session.canUndo;
    report.dataset.tone = tone;
    fill(report, h('p', {}, h('strong', {}, headline), detail && ` ${detail}`));
  }

  /** @param {string} symbol */
  function write(symbol) {
    if (session.isGiven(board.selected)) {
      draw({ tone: 'plain', headline: 'That digit is a given.', detail: 'Pick another cell.' });
      return;
    }
    session.write(board.selected, symbol);
    draw();
  }

  function undo() {
    const { givens } = session.game;
    session.undo();
    if (session.game.givens !== givens) forgetLinkedPuzzle();
    draw();
  }

  function clear() {
    session.setEntries(EMPTY_GRID);
    draw();
  }

  /**
   * @param {string} givens
   * @param {number} others
   */
  function open(givens, others = 0) {
    if (givens !== linkedPuzzle()?.replaceAll('0', '.')) forgetLinkedPuzzle();
    session.open(givens);
    board.select(Math.max(0, givens.indexOf('.')));
    const detail = `The text has ${counted(others, 'more', 'more')}; “Solve many at once” takes them all.`;
    draw(others > 0 ? { tone: 'plain', headline: 'This is the first puzzle.', detail } : undefined);
    board.element.scrollIntoView({ block: 'nearest' });
  }

  /**
   * @param {string} text
   * @param {string} headline For when it cannot be read.
   */
  function openText(text, headline) {
    const detail = picker.read(text);
    if (detail) draw({ tone: 'bad', headline, detail });
  }

  function announceSearch() {
    const cancel = () => draw({ tone: 'plain', headline: 'Search cancelled.' });
    report.dataset.tone = 'plain';
    fill(report, h('p', {}, h('strong', {}, 'Searching…')), button('Cancel', cancel));
  }

  /** @param {'check' | 'solve'} request */
  async function consult(request) {
    search.abort();
    search = new AbortController();
    const searching = search.signal;
    const announcement = setTimeout(announceSearch, ANNOUNCE_SEARCH_AFTER_MS);
    searching.addEventListener('abort', () => clearTimeout(announcement));
    try {
      const assessment = await assess(session.game, searching);
      const { outcome } = assessment;
      if (request === 'solve' && 'solution' in outcome) {
        // What was typed on a blank board becomes the givens, or the solution would bury it.
        if (session.game.givens === EMPTY_GRID) session.open(puzzle());
        session.setEntries(outcome.solution);
      }
      draw(assessmentReport(assessment, request, gameStatus(session.game)));
    } catch (error) {
      if (searching.aborted) return;
      draw({ tone: 'bad', headline: 'The search failed.', detail: messageOf(error) });
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.target instanceof HTMLTextAreaElement || event.altKey || !controls.isConnected)
      return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key === 'z') undo();
      return;
    }
    // Digits reach the board from anywhere, but Space belongs to the button that has the focus.
    if (event.key === ' ' && !board.element.contains(document.activeElement)) return;
    if (board.handleKey(event)) event.preventDefault();
  }

  /** @param {ClipboardEvent} event */
  function onPaste({ target, clipboardData }) {
    if (target instanceof HTMLTextAreaElement) return;
    openText(clipboardData?.getData('text') ?? '', 'That could not be pasted.');
  }

  /** A blank board's entries are the puzzle. */
  function puzzle() {
    const { givens, entries } = session.game;
    return givens === EMPTY_GRID ? entries : givens;
  }

  function watch() {
    const status = gameStatus({ givens: puzzle(), entries: EMPTY_GRID });
    if (status.conflicts.length > 0) return draw(statusReport(status));
    search.abort();
    search = new AbortController();
    const panel = watchPanel(puzzle(), board, search.signal, () => {
      draw();
      watchButton.focus();
    });
    controls.replaceWith(panel);
    search.signal.addEventListener('abort', () => panel.replaceWith(controls));
    panel.querySelector('button')?.focus({ preventScroll: true });
    board.element.scrollIntoView({ block: 'nearest' });
  }

  const watchButton = button('Watch the search', watch);
  const controls = h(
    'div',
    { class: 'controls' },
    pad(write),
    h(
      'div',
      { class: 'moves' },
      undoButton,
      button('Clear', clear),
      button('Check', () => consult('check')),
      button('Solve', () => consult('solve'), { class: 'button primary' }),
    ),
    report,
    watchButton,
    picker.element,
    h(
      'div',
      { class: 'card-head' },
      copyButton('Copy a link to this puzzle', () => linkTo(puzzle()), 'button quiet'),
      h('a', { class: 'button quiet', href: '#/batch' }, 'Solve many at once'),
    ),
  );
  fill(
    root,
    h('div', { class: 'sudoku' }, h('h1', { class: 'unseen' }, 'Sudoku'), board.element, controls),
  );
  document.addEventListener('keydown', onKey, { signal });
  document.addEventListener('paste', onPaste, { signal });
  signal.addEventListener('abort', () => search.abort());

  draw();
  board.select(Math.max(0, session.game.givens.indexOf('.')));
  const linked = linkedPuzzle();
  if (linked !== undefined) openText(linked, 'The link’s puzzle could not be read.');
}
