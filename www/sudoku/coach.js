// All the help that a player can ask for. Each kind asks the solver, and shows what it says.

import { counted } from '../../lib/words.js';
import { hintCard, walkthroughPanel } from './hints.js';
import { blankBoardReport, checkReport, solveReport, statusReport } from './reports.js';
import { newGame, withPlay } from './saved.js';
import { watchPanel } from './watch.js';

/** @import { Assessment } from '../engine/sudoku/core.js' */

export class Coach {
  #session;
  #presenter;

  /**
   * @param {import('./state.js').Session} session
   * @param {import('./presenter.js').Presenter} presenter
   */
  constructor(session, presenter) {
    this.#session = session;
    this.#presenter = presenter;
  }

  check() {
    if (this.#session.sheet.status.solved) return this.#presenter.announce();
    this.#assess((assessment) => this.#showCheck(assessment));
  }

  solve() {
    const session = this.#session;
    this.#assess((assessment) => {
      const { outcome } = assessment;
      if (!('solution' in outcome)) return this.#presenter.announce(solveReport(assessment));
      if (session.isCopyingIn) return this.#presenter.announce(blankBoardReport(outcome.solution));
      if (session.make({ fill: { digits: outcome.solution } })) {
        session.change((play) => play.noteRevealed());
      }
      this.#presenter.announce(solveReport(assessment));
    });
  }

  rewind() {
    this.#assess((assessment) => {
      const { outcome } = assessment;
      if (outcome.kind !== 'unique' || outcome.mistakes.length === 0) {
        return this.#showCheck(assessment);
      }
      const moves = this.#session.change((play) => play.rewindMistakes(outcome.solution));
      this.#presenter.announce({
        tone: 'good',
        headline: `Went back ${counted(moves, 'move')}.`,
        detail: 'All your digits are right here. Redo shows what came next.',
      });
    });
  }

  /** Opens a hint, or takes the open one a stage further. */
  hint() {
    const [session, presenter] = [this.#session, this.#presenter];
    if (presenter.hint) return presenter.hint.advance();
    if (session.isCopyingIn) return;
    presenter.search.run(
      (solver) => solver.findHint(session.game),
      (hint) => {
        if (!hint) return this.check();
        // Another wrong digit in the same cell gets the same words, and is another hint.
        session.countHint(hint.step.reason + (hint.kind === 'wrongDigit' ? hint.digits : ''));
        presenter.draw();
        const card = hintCard(hint, {
          paint: (layers) => presenter.paint(layers),
          onApply() {
            session.make(hint.action);
            presenter.closeHint();
          },
          onClose: () => presenter.closeHint(),
        });
        presenter.showHint(card);
      },
    );
  }

  walkThrough() {
    const presenter = this.#presenter;
    const { puzzle } = this.#session;
    presenter.search.run(
      (solver) => solver.walkthrough(puzzle),
      (hints) => {
        if (hints.length === 0) return this.check();
        this.#session.countHint('the walk-through');
        presenter.startShow((board) =>
          walkthroughPanel(puzzle, hints, board, () => presenter.draw()),
        );
      },
    );
  }

  watch() {
    const presenter = this.#presenter;
    const { puzzle } = this.#session;
    const { status } = withPlay(newGame(puzzle), (play) => play.sheet());
    if (status.conflicts.length > 0) return presenter.announce(statusReport(status));
    this.#session.countHint('the search');
    presenter.startShow((board, signal) =>
      watchPanel(puzzle, board, signal, () => presenter.draw()),
    );
  }

  /** @param {Assessment} assessment */
  #showCheck(assessment) {
    const { outcome } = assessment;
    const lost =
      outcome.kind === 'unique'
        ? withPlay(this.#session.game, (play) => play.lostMarks(outcome.solution))
        : [];
    this.#presenter.announce(checkReport(assessment, [...lost]));
  }

  /** @param {(assessment: Assessment) => void} onResult */
  #assess(onResult) {
    this.#presenter.search.run((solver) => solver.assessGame(this.#session.sheet.game), onResult);
  }
}
