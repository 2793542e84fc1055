import { generateSudoku } from '../engine/sudoku/core.js';
import { counted } from '../ui/words.js';
import { commandFor, noteKeyUp } from './keys.js';
import { linkedPuzzle, puzzleOfTab } from './link.js';
import { moreDrawers } from './more.js';
import { puzzlePicker } from './picker.js';
import { preferences } from './saved.js';
import { Session } from './state.js';
import { Table } from './table.js';

export { engine } from '../engine/sudoku/core.js';

/** Every new visitor starts on the same easy puzzle. */
const firstPuzzle = () => generateSudoku('easy', 0);

/** @param {number} others */
function firstOfMany(others) {
  if (others === 0) return undefined;
  const detail = `The text has ${counted(others, 'more', 'more')}; “Solve many at once”, under “More tools”, takes them all.`;
  return { tone: /** @type {const} */ ('plain'), headline: 'This is the first puzzle.', detail };
}

/**
 * Digits reach the board from anywhere, but not keys that have a use where the focus is.
 * @param {KeyboardEvent} event
 * @param {import('./keys.js').Command} command
 */
function isForThePage({ target, key }, { kind }) {
  if (!(target instanceof Element)) return false;
  if (key === ' ') return !target.closest('.board');
  const scrolls = kind === 'move' || kind === 'edge';
  return target.closest(`dialog[open], textarea${scrolls ? ', details, .masthead' : ''}`) !== null;
}

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  const linked = linkedPuzzle();
  const session = new Session(puzzleOfTab() ?? preferences().current ?? firstPuzzle());
  const table = new Table(session, signal);
  const { screen } = table;
  let isStarting = true;
  const picker = puzzlePicker({
    onNew: (level) => table.newPuzzle(level),
    onOpen: (givens) => table.open(givens),
    onPaste: (givens, others) =>
      table.open(givens, { undoable: !isStarting, message: firstOfMany(others) }),
  });
  const pick = () => picker.show(session.givens);
  const actions = {
    'Fill in all candidates': () => table.markAll(),
    'Back to my first mistake': () => table.coach.rewind(),
    'Walk me through it': () => table.coach.walkThrough(),
    'Watch the search': () => table.coach.watch(),
    'Start again': () => table.restart(),
    'Edit the givens': () => table.editGivens(),
  };

  /**
   * @param {string} text
   * @param {string} headline For when it cannot be read.
   */
  function openText(text, headline) {
    const detail = picker.read(text);
    if (detail)
      table.draw({ tone: 'bad', headline, detail, action: { label: 'Mend it', run: pick } });
  }

  /** The puzzle on which the key that is down was first pressed. */
  let heldOn = '';

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!event.repeat) heldOn = session.givens;
    const command = commandFor(event);
    // An Undo that is held down must not go on to unwind the previous puzzle.
    if (!command || isForThePage(event, command) || heldOn !== session.givens) return;
    if (screen.isShowing) return void (command.kind === 'escape' && table.draw());
    event.preventDefault();
    if (command.kind === 'write' && !table.clock.paused) screen.board.focus();
    table.perform(command);
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    if (event.target instanceof HTMLTextAreaElement) return;
    openText(event.clipboardData?.getData('text') ?? '', 'That could not be pasted.');
  }

  screen.layOut(root, {
    clock: table.clock,
    tools: table.tools,
    drawers: moreDrawers(session, screen.board.selection, actions, () => table.draw()),
    picker: picker.element,
    onPick: pick,
  });
  document.addEventListener('keydown', onKey, { signal });
  document.addEventListener('keyup', noteKeyUp, { signal });
  document.addEventListener('paste', onPaste, { signal });
  addEventListener('storage', () => session.refresh() && table.draw(), { signal });

  if (linked === undefined) table.draw();
  else openText(linked, 'The link’s puzzle could not be read.');
  isStarting = false;
}
