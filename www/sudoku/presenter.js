// Keeps the screen in step with the game. It makes no moves, and knows nothing of who does.

import { engine } from '../engine/sudoku/core.js';
import { messageOf } from '../ui/messages.js';
import { finishCard } from './finish.js';
import { rememberInTab } from './link.js';
import * as reports from './reports.js';
import { EMPTY_GRID, withPlay } from './saved.js';
import { Search } from './search.js';

/** @import { Grade, Outcome } from '../engine/sudoku/core.js' */
/** @import { Report } from './reports.js' */

export class Presenter {
  /** For work that the next drawing outdates. */
  search = new Search((report) => this.tell(report));
  /** @type {ReturnType<typeof import('./hints.js').hintCard> | undefined} */
  #hint;
  /** What is known of the puzzle on the board. @type {{ givens: string, outcome?: Outcome, grade?: Grade }} */
  #facts = { givens: '' };
  #studying = new AbortController();
  /** A message that stands until the next move. @type {Report | undefined} */
  #message;
  #session;
  #screen;
  #pen;

  /**
   * @param {import('./state.js').Session} session
   * @param {import('./screen.js').Screen} screen
   * @param {import('./pen.js').Pen} pen
   * @param {AbortSignal} signal
   */
  constructor(session, screen, pen, signal) {
    this.#session = session;
    this.#screen = screen;
    this.#pen = pen;
    signal.addEventListener('abort', () => {
      this.search.cancel();
      this.#studying.abort();
      screen.endShow();
    });
  }

  /** The hint that is open. */
  get hint() {
    return this.#hint;
  }

  /**
   * Shows the game as it now stands. Whatever led here has outdated any search or hint.
   * @param {Report} [message] By default, how the game stands.
   */
  draw(message) {
    const session = this.#session;
    this.search.cancel();
    this.#hint = undefined;
    this.#message = message;
    this.#screen.endShow();
    if (this.#facts.givens !== session.givens) this.#takeUpPuzzle();
    this.refresh();
    if (!session.isCopyingIn || message) return;
    this.search.run(
      (solver) => solver.assessGame({ givens: session.puzzle, entries: EMPTY_GRID }),
      ({ outcome }) => this.draw(reports.copyingReport(outcome, session.sheet.status)),
    );
  }

  /**
   * Draws the answer to a request, and scrolls to it. A move does not, or the board would shift
   * under a finger.
   * @param {Report} [message]
   */
  announce(message) {
    this.draw(message);
    this.#screen.bringIntoSight(message ? 'report' : 'board');
  }

  /**
   * Says something, and leaves all else as it is.
   * @param {Report} report
   */
  tell(report) {
    this.#screen.tell(report);
    if (report.tone === 'bad' || report.action) this.#screen.bringIntoSight('report');
  }

  /** For a change that outdates nothing. */
  refresh() {
    const [session, screen] = [this.#session, this.#screen];
    const { outcome, grade } = this.#facts;
    screen.draw(reports.titleOf(session.game, outcome, grade), this.#pen);
    if (this.#hint || screen.isShowing) return;

    const report = this.#message ?? (session.isCopyingIn ? undefined : this.#standing());
    if (report) screen.tell(report);
    this.paint({ flags: report?.flags, ...(report?.digits && { digits: report.digits }) });
    const isFinished = session.isFinished && !this.#message;
    screen.showCard(isFinished ? finishCard(session, grade, screen.perform) : undefined);
  }

  /** @param {Partial<import('./cell.js').Picture>} layers Drawn over the game. */
  paint(layers) {
    const { puzzle, sheet, settings, isPaused } = this.#session;
    const style = { inPlaces: settings.places, lit: this.#pen.litDigit };
    const picture = { givens: puzzle, ...sheet, ...sheet.status, ...style, ...layers };
    this.#screen.board.draw(isPaused ? { givens: EMPTY_GRID, digits: EMPTY_GRID } : picture);
  }

  /** The game has just been paused, or has gone on. */
  showPause() {
    this.draw();
    (this.#session.isPaused ? this.#screen.clock.goOn : this.#screen.board).focus();
  }

  /** @param {ReturnType<typeof import('./hints.js').hintCard>} card It stands until the next `draw`. */
  showHint(card) {
    this.#hint = card;
    this.#screen.showCard(card.element);
    card.next.focus({ preventScroll: true });
    this.#screen.bringIntoSight('card');
  }

  closeHint() {
    // In this order, since taking the focus would force the new drawing's layout.
    this.#screen.tools.hint.focus({ preventScroll: true });
    this.draw();
  }

  /** @param {(board: import('./board.js').Board, signal: AbortSignal) => HTMLElement} makePanel */
  startShow(makePanel) {
    this.draw();
    this.search.cancel();
    this.#screen.startShow((signal) => makePanel(this.#screen.board, signal));
  }

  /** @returns {Report} */
  #standing() {
    const { game, sheet, settings, isPaused } = this.#session;
    const { outcome } = this.#facts;
    if (isPaused) return { tone: 'plain', headline: 'Paused.' };
    if (outcome?.kind === 'unique' && settings.mistakes) {
      const wrong = [...withPlay(game, (play) => play.mistakes(outcome.solution))];
      if (wrong.length > 0) return reports.mistakesReport(wrong);
    }
    if (outcome && outcome.kind !== 'unique' && (sheet.done === 0 || outcome.kind !== 'several')) {
      return { ...reports.flawReport(outcome, false), action: reports.EDIT_GIVENS };
    }
    return reports.statusReport(sheet.status, this.#pen.isDigitFirst);
  }

  /** Solves and rates the puzzle in the background. */
  async #takeUpPuzzle() {
    const session = this.#session;
    const { givens, isCopyingIn, sheet } = session;
    this.#facts = { givens };
    rememberInTab(givens);
    const { digits } = sheet.status;
    const start = isCopyingIn ? Math.min(digits.search(/\.*$/), 80) : digits.indexOf('.');
    this.#screen.board.selection.set(Math.max(0, start));
    this.#studying.abort();
    this.#studying = new AbortController();
    const { signal } = this.#studying;
    if (isCopyingIn) return;
    try {
      this.#facts = await engine.inWorker(signal, async (solver) => {
        const { outcome } = await solver.assessGame({ givens, entries: EMPTY_GRID });
        const grade = givens.includes('.') ? await solver.gradePuzzle(givens) : undefined;
        return { givens, outcome, grade };
      });
    } catch (error) {
      const detail = messageOf(error);
      if (!signal.aborted)
        this.tell({ tone: 'bad', headline: 'The puzzle could not be rated.', detail });
      return;
    }
    const level = this.#facts.grade?.level;
    if (level !== session.game.level) session.save({ level });
    this.refresh();
  }
}
