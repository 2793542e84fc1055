// Hands each of the player's commands to the part that carries it out.

import { ALL_CELLS } from './selection.js';

/** @import { Command, SelectingCommand } from './commands.js' */

/** A paused board is hidden, so any other command only uncovers it. */
const GO_ON_FROM_PAUSE = [
  ...['hint', 'check', 'solve', 'rewind', 'walkThrough', 'watch'],
  ...['markAll', 'restart', 'editGivens'],
];
const LEAVE_PAUSED = ['configure', 'newPuzzle'];

/**
 * @param {import('./selection.js').Selection} selection
 * @param {SelectingCommand} command
 */
function select(selection, command) {
  const { cursor } = selection;
  if (command.kind === 'move') selection.move(command);
  else if (command.kind === 'edge') selection.set(cursor - (cursor % 9) + command.column);
  else selection.set(cursor, command.kind === 'selectAll' ? ALL_CELLS : []);
}

export class GameController {
  #parts;

  /**
   * @param {object} parts
   * @param {import('./state.js').Session} parts.session
   * @param {import('./presenter.js').Presenter} parts.presenter
   * @param {import('./board.js').Board} parts.board
   * @param {import('./pen.js').Pen} parts.pen
   * @param {import('./coach.js').Coach} parts.coach
   * @param {import('./opener.js').Opener} parts.opener
   * @param {import('./copyist.js').Copyist} parts.copyist
   */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {Command} command */
  perform(command) {
    if (this.#parts.session.isPaused && !LEAVE_PAUSED.includes(command.kind)) {
      this.#setPaused(false);
      if (!GO_ON_FROM_PAUSE.includes(command.kind)) return;
    }
    this.#carryOut(command);
  }

  /** @param {Command} command */
  #carryOut(command) {
    const { session, presenter, board, pen, coach, opener, copyist } = this.#parts;
    switch (command.kind) {
      case 'write':
      case 'erase':
      case 'delete':
      case 'backspace':
      case 'blank':
      case 'stamp': {
        const outcome = pen.use(command);
        if (outcome === 'chosen') return presenter.refresh();
        const detail = 'Pick another cell.';
        const headline = 'That digit is a given.';
        return presenter.draw(
          outcome === 'given' ? { tone: 'plain', headline, detail } : undefined,
        );
      }
      case 'mode':
        pen.mode = command.mode;
        return presenter.refresh();
      case 'configure':
        session.configure(command.changes);
        return presenter.draw();
      case 'undo':
      case 'redo':
        return this.#retrace(command.kind);
      case 'pause':
        return this.#setPaused(true);
      case 'markAll':
        if (!session.isCopyingIn) session.make({ markAll: { cells: ALL_CELLS } });
        return presenter.announce();
      case 'restart':
        if (session.isCopyingIn) copyist.clear();
        else session.make({ restart: {} });
        return presenter.announce();
      case 'solve':
        // What was copied in becomes the givens, or the solution would bury it.
        if (session.isCopyingIn) copyist.playCopy();
        return coach.solve();
      case 'hint':
      case 'check':
      case 'rewind':
      case 'walkThrough':
      case 'watch':
        return coach[command.kind]();
      case 'newPuzzle':
        return opener.newPuzzle(command.level);
      case 'editGivens':
      case 'playCopy':
        return copyist[command.kind]();
      case 'escape':
        if (presenter.hint) return presenter.draw();
        pen.putDown();
        presenter.refresh();
    }
    select(board.selection, command);
    board.focus();
  }

  /** @param {boolean} isPaused */
  #setPaused(isPaused) {
    const { session, presenter } = this.#parts;
    if (isPaused && !session.isTimed) return;
    session.save({ paused: isPaused });
    presenter.showPause();
  }

  /** @param {'undo' | 'redo'} way */
  #retrace(way) {
    const { session, presenter } = this.#parts;
    const { givens } = session;
    session[way]();
    const isBack = way === 'undo' && session.givens !== givens;
    const detail = 'Redo returns to the other.';
    presenter.draw(
      isBack ? { tone: 'plain', headline: 'Back in your previous puzzle.', detail } : undefined,
    );
  }
}
