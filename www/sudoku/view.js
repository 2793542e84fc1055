import { generateSudoku } from '../engine/sudoku/core.js';
import { onStoredChange } from '../storage/store.js';
import { onFilesDropped } from '../ui/file-button.js';
import { Coach } from './coach.js';
import { GameController } from './controller.js';
import { Copyist } from './copyist.js';
import { asLinked } from './found.js';
import { packedGameIn } from './game-link.js';
import { commandFor, isForThePage, noteKeyUp } from './keys.js';
import { linkedPuzzle, puzzleOfTab } from './link.js';
import { Opener } from './opener.js';
import { Pen } from './pen.js';
import { puzzlePicker } from './picker.js';
import { Presenter } from './presenter.js';
import { preferences } from './saved.js';
import { Screen } from './screen.js';
import { Session } from './state.js';

export { engine } from '../engine/sudoku/core.js';

/** Every new visitor starts on the same easy puzzle. */
const firstPuzzle = () => generateSudoku('easy', 0);

/** @type {import('../router.js').View['mount']} */
export function mount(root, signal) {
  const linked = linkedPuzzle();
  const session = new Session(puzzleOfTab() ?? preferences().current ?? firstPuzzle());
  const screen = new Screen(session, (command) => controller.perform(command), signal);
  const { board } = screen;
  const pen = new Pen(session, board.selection);
  const presenter = new Presenter(session, screen, pen, signal);
  const opener = new Opener(session, presenter, signal);
  const coach = new Coach(session, presenter);
  const copyist = new Copyist(session, presenter);
  /** @type {GameController} */
  const controller = new GameController({ session, presenter, board, pen, coach, opener, copyist });
  const picker = puzzlePicker(opener, signal);
  const pick = () => picker.show(session.givens);

  /**
   * @param {string} headline
   * @param {string | undefined} cause Why a text could not be read, if it could not.
   */
  function tellIfUnread(headline, cause) {
    const action = { label: 'Mend it', run: pick };
    if (cause) presenter.announce({ tone: 'bad', headline, detail: cause, action });
  }

  /** The puzzle on which the key that is down was first pressed. */
  let heldOn = '';

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!event.repeat) heldOn = session.givens;
    const command = commandFor(event);
    // An Undo that is held down must not go on to unwind the previous puzzle.
    if (!command || isForThePage(event, command) || heldOn !== session.givens) return;
    if (screen.isShowing) return void (command.kind === 'escape' && presenter.draw());
    event.preventDefault();
    controller.perform(command);
    if (['write', 'blank', 'backspace'].includes(command.kind)) board.focus();
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    if (event.target instanceof HTMLTextAreaElement) return;
    const text = event.clipboardData?.getData('text') ?? '';
    tellIfUnread('That could not be pasted.', picker.read(text));
  }

  screen.layOut(root, picker.element, pick);
  board.selection.onTap = () => pen.isDigitFirst && controller.perform({ kind: 'stamp' });
  document.addEventListener('keydown', onKey, { signal });
  document.addEventListener('keyup', noteKeyUp, { signal });
  document.addEventListener('paste', onPaste, { signal });
  onFilesDropped(board.element, signal, async (files) =>
    tellIfUnread('That file could not be opened.', await picker.readFiles(files)),
  );
  onStoredChange(() => session.refresh() && presenter.draw(), signal);

  if (linked === undefined) return presenter.draw();
  const cause = picker.read(asLinked(linked), (found) =>
    opener.openLinked({ ...found, packedGame: packedGameIn(location.href, found.first) }),
  );
  tellIfUnread('The link’s puzzle could not be read.', cause);
}
