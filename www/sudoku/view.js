import { counted } from '../../lib/words.js';
import { generateSudoku } from '../engine/sudoku/core.js';
import { onStoredChange } from '../storage/store.js';
import { GameController } from './controller.js';
import { commandFor, noteKeyUp } from './keys.js';
import { linkedPuzzle, puzzleOfTab } from './link.js';
import { moreDrawers } from './more.js';
import { puzzlePicker } from './picker.js';
import { preferences } from './saved.js';
import { Session } from './state.js';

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
  const controller = new GameController(session, signal);
  const { screen } = controller;
  let isStarting = true;
  const picker = puzzlePicker(signal, {
    onNew: (level) => controller.newPuzzle(level),
    onOpen: (givens) => controller.open(givens),
    onPaste: (givens, others) =>
      controller.open(givens, {
        undoable: !isStarting,
        isLinked: isStarting,
        message: firstOfMany(others),
      }),
  });
  const pick = () => picker.show(session.givens);
  const actions = {
    'Fill in all candidates': () => controller.markAll(),
    'Back to my first mistake': () => controller.coach.rewind(),
    'Walk me through it': () => controller.coach.walkThrough(),
    'Watch the search': () => controller.coach.watch(),
    'Start again': () => controller.restart(),
    'Edit the givens': () => controller.editGivens(),
  };

  /**
   * @param {string} text
   * @param {string} headline For when it cannot be read.
   */
  function openText(text, headline) {
    const detail = picker.read(text);
    if (detail)
      controller.draw({ tone: 'bad', headline, detail, action: { label: 'Mend it', run: pick } });
  }

  /** The puzzle on which the key that is down was first pressed. */
  let heldOn = '';

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!event.repeat) heldOn = session.givens;
    const command = commandFor(event);
    // An Undo that is held down must not go on to unwind the previous puzzle.
    if (!command || isForThePage(event, command) || heldOn !== session.givens) return;
    if (screen.isShowing) return void (command.kind === 'escape' && controller.draw());
    event.preventDefault();
    if (command.kind === 'write' && !controller.clock.paused) screen.board.focus();
    controller.perform(command);
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    if (event.target instanceof HTMLTextAreaElement) return;
    openText(event.clipboardData?.getData('text') ?? '', 'That could not be pasted.');
  }

  const drawers = moreDrawers(session, screen.board.selection, actions, () => controller.draw());
  screen.layOut(root, {
    clock: controller.clock,
    tools: controller.tools,
    drawers: drawers.element,
    picker: picker.element,
    onPick: pick,
  });
  document.addEventListener('keydown', onKey, { signal });
  document.addEventListener('keyup', noteKeyUp, { signal });
  document.addEventListener('paste', onPaste, { signal });
  onStoredChange(() => {
    if (session.refresh()) controller.draw();
    drawers.showSettings();
  }, signal);

  if (linked === undefined) controller.draw();
  else openText(linked, 'The link’s puzzle could not be read.');
  isStarting = false;
}
