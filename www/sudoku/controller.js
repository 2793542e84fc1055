// Keeps the screen in step with the game, and carries out the player's commands.

import { engine } from '../engine/sudoku/core.js';
import { messageOf } from '../ui/messages.js';
import { Clock } from './clock.js';
import { Coach } from './coach.js';
import { finishCard } from './finish.js';
import { rememberInTab } from './link.js';
import * as reports from './reports.js';
import { EMPTY_GRID, saveCurrent, withPlay } from './saved.js';
import { Screen } from './screen.js';
import { Search } from './search.js';
import { tools } from './tools.js';

/** @import { Grade, Level, Mode, Move, Outcome } from '../engine/sudoku/core.js' */
/** @import { Report } from './reports.js' */

const ALL_CELLS = Array.from({ length: 81 }, (_, cell) => cell);

export class GameController {
  screen = new Screen();
  coach = new Coach(this);
  tools = tools((command) => this.perform(command), {
    check: () => this.coach.check(),
    solve: () => this.coach.solve(),
    clear: () => this.restart(),
  });
  /** @type {Mode} */
  #mode = 'digit';
  search = new Search((report) => this.screen.tell(report));
  /** Apart from the other searches, which a move outdates. */
  #making = new Search((report) => this.screen.tell(report));
  /** What is known of the puzzle on the board. @type {{ givens: string, outcome?: Outcome, grade?: Grade }} */
  #facts = { givens: '' };
  #studying = new AbortController();
  /** A message that stands until the next move. @type {Report | undefined} */
  #message;
  /** @type {ReturnType<typeof import('./hints.js').hintCard> | undefined} */
  #hint;

  /**
   * @param {import('./state.js').Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.session = session;
    this.clock = new Clock(session, signal, () => {
      this.draw();
      (this.clock.paused ? this.clock.cover.querySelector('button') : this.screen.board)?.focus();
    });
    signal.addEventListener('abort', () => {
      this.search.cancel();
      this.#making.cancel();
      this.#studying.abort();
      this.screen.endShow();
    });
  }

  /**
   * Shows the game as it now stands. Whatever led here has outdated any search or hint.
   * @param {Report} [message] By default, how the game stands.
   */
  draw(message) {
    const { session, screen } = this;
    this.search.cancel();
    this.#hint = undefined;
    this.#message = message;
    screen.endShow();
    if (this.#facts.givens !== session.givens) this.#takeUpPuzzle();
    this.#render();
    if (!session.isCopyingIn || message) return;
    this.search.run(
      (solver) => solver.assessGame({ givens: session.puzzle, entries: EMPTY_GRID }),
      ({ outcome }) => {
        const play = { label: 'Play it', run: () => this.playCopy() };
        const report = reports.copyingReport(outcome, session.sheet.status);
        this.draw({ ...report, action: outcome.kind === 'unique' ? play : undefined });
      },
    );
  }

  #render() {
    const { session, screen } = this;
    const { outcome, grade } = this.#facts;
    const title = session.isCopyingIn
      ? { name: 'Copying in', note: '' }
      : reports.titleOf(outcome, grade);
    screen.name(session.puzzle, title);
    this.tools.draw(session, this.#mode);
    this.clock.draw();
    if (this.#hint || screen.isShowing) return;

    const report = this.#message ?? (session.isCopyingIn ? undefined : this.#standing());
    if (report) screen.tell(report);
    this.paint({ flags: report?.flags });
    const { game, sheet } = session;
    const finished =
      sheet.status.solved && sheet.done > 0 && !this.#message && !session.isCopyingIn;
    screen.showCard(
      finished ? finishCard(game, grade, (level) => this.newPuzzle(level)) : undefined,
    );
  }

  /** @param {Partial<import('./cell.js').Picture>} layers */
  paint(layers) {
    const { puzzle, sheet } = this.session;
    const picture = { givens: puzzle, ...sheet, ...sheet.status, ...layers };
    const covered = { givens: EMPTY_GRID, digits: EMPTY_GRID };
    this.screen.board.draw(this.clock.paused ? covered : picture);
  }

  /** @returns {Report} */
  #standing() {
    const { game, sheet, settings } = this.session;
    const { outcome } = this.#facts;
    if (this.clock.paused) return { tone: 'plain', headline: 'Paused.' };
    if (outcome?.kind === 'unique' && settings.mistakes) {
      const wrong = [...withPlay(game, (play) => play.mistakes(outcome.solution))];
      if (wrong.length > 0) return this.coach.withRewind(reports.mistakesReport(wrong));
    }
    if (outcome && outcome.kind !== 'unique' && (sheet.done === 0 || outcome.kind !== 'several')) {
      const action = { label: 'Edit the givens', run: () => this.editGivens() };
      return { ...reports.flawReport(outcome, false), action };
    }
    const wantsMarks = this.#mode !== 'digit' && sheet.centre.every((marks) => marks.length === 0);
    const offer = { label: 'Fill in all candidates', run: () => this.markAll() };
    const report = reports.statusReport(sheet.status);
    return wantsMarks && report.tone === 'plain' ? { ...report, action: offer } : report;
  }

  /** @param {ReturnType<typeof import('./hints.js').hintCard>} card It stands until the next `draw`. */
  showHint(card) {
    this.#hint = card;
    this.screen.showCard(card.element);
    card.next.focus();
  }

  /** Solves and rates the puzzle in the background. */
  async #takeUpPuzzle() {
    const { givens, isCopyingIn, sheet } = this.session;
    this.#facts = { givens };
    this.clock.paused = false;
    rememberInTab(givens);
    this.screen.board.selection.set(Math.max(0, sheet.status.digits.indexOf('.')));
    this.#studying.abort();
    this.#studying = new AbortController();
    const { signal } = this.#studying;
    if (isCopyingIn) return;
    try {
      this.#facts = await engine.inWorker(signal, async (solver) => {
        const { outcome } = await solver.assessGame({ givens, entries: EMPTY_GRID });
        return { givens, outcome, grade: await solver.gradePuzzle(givens) };
      });
    } catch (error) {
      const detail = messageOf(error);
      if (!signal.aborted)
        this.screen.tell({ tone: 'bad', headline: 'The puzzle could not be rated.', detail });
      return;
    }
    const level = this.#facts.grade?.level;
    if (level !== this.session.game.level) this.session.save({ level });
    this.#render();
  }

  /** @param {import('./keys.js').Command} command */
  perform(command) {
    const { session, clock } = this;
    const { board } = this.screen;
    const { selection } = board;
    if (clock.paused) return clock.setPaused(false);
    const cells = [...selection.cells];
    const mode = session.isCopyingIn
      ? 'digit'
      : (command.kind === 'write' && command.mode) || this.#mode;
    switch (command.kind) {
      case 'write':
        return this.#write({ write: { cells, digit: command.digit, mode } }, cells);
      case 'erase':
        return this.#write({ erase: { cells, mode } }, cells);
      case 'mode':
        this.#mode = command.mode;
        return this.#render();
      case 'undo':
      case 'redo':
        return this.#retrace(command.kind);
      case 'hint':
        return this.#hint ? this.#hint.advance() : this.coach.hint();
      case 'pause':
        return clock.setPaused(true);
      case 'escape':
        if (this.#hint) return this.draw();
        selection.set(selection.cursor);
        break;
      case 'selectAll':
        selection.set(selection.cursor, ALL_CELLS);
        break;
      case 'edge':
        selection.set(selection.cursor - (selection.cursor % 9) + command.column);
        break;
      case 'move':
        selection.move(command);
    }
    board.focus();
  }

  /** @param {'undo' | 'redo'} way */
  #retrace(way) {
    const { givens } = this.session;
    this.session[way]();
    const isBack = way === 'undo' && this.session.givens !== givens;
    const detail = 'Redo returns to the other.';
    this.draw(
      isBack ? { tone: 'plain', headline: 'Back in your previous puzzle.', detail } : undefined,
    );
  }

  /**
   * @param {Move} move
   * @param {number[]} cells
   */
  #write(move, cells) {
    if (cells.every((cell) => this.session.givens[cell] !== '.')) {
      return this.draw({
        tone: 'plain',
        headline: 'That digit is a given.',
        detail: 'Pick another cell.',
      });
    }
    this.session.make(move);
    this.draw();
  }

  /** For the tools further down the page, from where the board may be out of sight. */
  #showResult() {
    this.clock.paused = false;
    this.draw();
    this.screen.showBoard();
  }

  markAll() {
    if (!this.session.isCopyingIn) this.session.make({ markAll: { cells: ALL_CELLS } });
    this.#showResult();
  }

  restart() {
    this.session.restart();
    this.#showResult();
  }

  /**
   * @param {string} givens
   * @param {{ undoable?: boolean, isLinked?: boolean, message?: Report }} options
   */
  open(givens, { undoable = false, isLinked = false, message } = {}) {
    this.#making.cancel();
    this.session.open(givens, undoable);
    // A link's puzzle becomes the one to come back to only with its first move.
    if (!isLinked) saveCurrent(givens);
    this.draw(message);
    this.screen.showBoard();
  }

  /** @param {Level} level */
  newPuzzle(level) {
    this.#making.run(
      (solver) => solver.makePuzzle(level),
      (givens) => this.open(givens),
    );
  }

  editGivens() {
    const digits = this.session.puzzle;
    this.session.open(EMPTY_GRID, true);
    this.session.make({ fill: { digits } });
    this.#showResult();
  }

  playCopy() {
    const { puzzle } = this.session;
    // The board is left blank for the next one. “Edit the givens” is the way back.
    this.session.restart();
    this.open(puzzle);
  }
}
