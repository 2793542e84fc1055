// What happens when the player acts.

import { engine } from '../engine/sudoku/core.js';
import { messageOf } from '../ui/messages.js';
import { counted } from '../ui/words.js';
import { Clock } from './clock.js';
import { finishCard } from './finish.js';
import { hintCard, walkthroughPanel } from './hints.js';
import { rememberInTab } from './link.js';
import * as reports from './reports.js';
import { EMPTY_GRID, withPlay } from './saved.js';
import { Screen } from './screen.js';
import { Search } from './search.js';
import { tools } from './tools.js';
import { watchPanel } from './watch.js';

/** @import { Grade, Level, Mode, Move, Outcome } from '../engine/sudoku/core.js' */
/** @import { Report } from './reports.js' */

const ALL_CELLS = Array.from({ length: 81 }, (_, cell) => cell);

export class Table {
  screen = new Screen();
  tools = tools((command) => this.perform(command), {
    check: () => this.check(),
    solve: () => this.solve(),
  });
  /** @type {Mode} */
  #mode = 'digit';
  #search = new Search((report) => this.screen.tell(report));
  /** What is known of the puzzle on the board. @type {{ givens: string, outcome?: Outcome, grade?: Grade }} */
  #facts = { givens: '' };
  #studying = new AbortController();
  /** A message that stands until the next move. @type {Report | undefined} */
  #message;
  /** @type {ReturnType<typeof hintCard> | undefined} */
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
      this.#search.cancel();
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
    this.#search.cancel();
    this.#hint = undefined;
    this.#message = message;
    screen.endShow();
    if (this.#facts.givens !== session.givens) this.#takeUpPuzzle();
    this.#render();
    if (!session.isCopyingIn || message) return;
    this.#search.run(
      (solver) => solver.assessGame({ givens: session.puzzle, entries: EMPTY_GRID }),
      ({ outcome }) => {
        const play = { label: 'Play it', run: () => this.#playCopy() };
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
    this.#paint({ flags: report?.flags });
    const { game, sheet } = session;
    const finished =
      sheet.status.solved && sheet.done > 0 && !game.revealed && !session.isCopyingIn;
    screen.showCard(
      finished ? finishCard(game, grade, (level) => this.newPuzzle(level)) : undefined,
    );
  }

  /** @param {Partial<import('./cell.js').Picture>} layers */
  #paint(layers) {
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
      if (wrong.length > 0) return this.#withRewind(reports.mistakesReport(wrong));
    }
    if (outcome && outcome.kind !== 'unique' && (sheet.done === 0 || outcome.kind !== 'several')) {
      const action = { label: 'Edit the givens', run: () => this.editGivens() };
      return { ...reports.flawReport(outcome, false), action };
    }
    return reports.statusReport(sheet.status);
  }

  /** @param {Report} report */
  #withRewind(report) {
    if (report.flags?.kind !== 'mistake') return report;
    return { ...report, action: { label: 'Back to my first mistake', run: () => this.rewind() } };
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
        return this.tools.draw(session, this.#mode);
      case 'undo':
      case 'redo':
        session[command.kind]();
        return this.draw();
      case 'hint':
        return this.hint();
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

  /**
   * For the tools further down the page.
   * @param {Move} move
   */
  make(move) {
    this.session.make(move);
    this.clock.paused = false;
    this.draw();
    this.screen.showBoard();
  }

  markAll() {
    if (!this.session.isCopyingIn) this.make({ markAll: { cells: ALL_CELLS } });
  }

  /**
   * @param {string} givens
   * @param {{ undoable?: boolean, message?: Report }} options
   */
  open(givens, { undoable = false, message } = {}) {
    this.session.open(givens, undoable);
    this.draw(message);
    this.screen.showBoard();
  }

  /** @param {Level} level */
  newPuzzle(level) {
    this.#search.run(
      (solver) => solver.makePuzzle(level),
      (givens) => this.open(givens, { undoable: true }),
    );
  }

  editGivens() {
    const digits = this.session.puzzle;
    this.session.open(EMPTY_GRID, true);
    this.make({ fill: { digits } });
  }

  #playCopy() {
    this.open(this.session.puzzle, { undoable: true });
  }

  /** @param {(assessment: import('../engine/sudoku/core.js').Assessment) => void} onResult */
  #assess(onResult) {
    this.clock.setPaused(false);
    this.#search.run((solver) => solver.assessGame(this.session.sheet.game), onResult);
  }

  check() {
    if (this.session.sheet.status.solved) return this.draw();
    this.#assess((assessment) => this.draw(this.#withRewind(reports.checkReport(assessment))));
  }

  solve() {
    const { session } = this;
    // What was copied in becomes the givens, or the solution would bury it.
    if (session.isCopyingIn) this.#playCopy();
    this.#assess((assessment) => {
      const { outcome } = assessment;
      if ('solution' in outcome && session.make({ fill: { digits: outcome.solution } })) {
        session.save({ revealed: true });
      }
      this.draw(reports.solveReport(assessment));
    });
  }

  rewind() {
    this.#assess((assessment) => {
      const { outcome } = assessment;
      if (outcome.kind !== 'unique' || outcome.mistakes.length === 0) {
        return this.draw(reports.checkReport(assessment));
      }
      const moves = this.session.change((play) => play.rewindMistakes(outcome.solution));
      const detail = 'All your digits are right here. Redo shows what came next.';
      this.draw({ tone: 'good', headline: `Went back ${counted(moves, 'move')}.`, detail });
      this.screen.showBoard();
    });
  }

  hint() {
    if (this.#hint) return this.#hint.advance();
    const { session, screen } = this;
    if (session.isCopyingIn) return;
    this.#search.run(
      (solver) => solver.findHint(session.game),
      (hint) => {
        if (!hint) return this.check();
        session.countHint();
        this.draw();
        const close = () => {
          this.draw();
          this.tools.hint.focus({ preventScroll: true });
        };
        const onApply = () => {
          session.make(hint.action);
          close();
        };
        this.#hint = hintCard(hint, {
          paint: (layers) => this.#paint(layers),
          onApply,
          onClose: close,
        });
        screen.showCard(this.#hint.element);
        this.#hint.next.focus();
      },
    );
  }

  walkThrough() {
    const { puzzle } = this.session;
    this.#search.run(
      (solver) => solver.walkthrough(puzzle),
      (hints) => {
        if (hints.length === 0) return this.check();
        this.#startShow(() =>
          walkthroughPanel(puzzle, hints, this.screen.board, () => this.draw()),
        );
      },
    );
  }

  watch() {
    const { puzzle } = this.session;
    const { status } = withPlay({ givens: puzzle, moves: [], done: 0 }, (play) => play.sheet());
    if (status.conflicts.length > 0) return this.draw(reports.statusReport(status));
    this.#startShow((signal) => watchPanel(puzzle, this.screen.board, signal, () => this.draw()));
  }

  /** @param {(signal: AbortSignal) => HTMLElement} makePanel */
  #startShow(makePanel) {
    this.clock.paused = false;
    this.session.countHint();
    this.draw();
    this.#search.cancel();
    this.screen.startShow(makePanel);
  }
}
