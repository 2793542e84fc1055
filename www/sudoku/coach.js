// All the help that a player can ask for. Each kind asks the solver, and shows what it says.

import { counted } from '../../lib/words.js';
import { hintCard, walkthroughPanel } from './hints.js';
import { checkReport, solveReport, statusReport } from './reports.js';
import { newGame, withPlay } from './saved.js';
import { watchPanel } from './watch.js';

/** @import { Assessment } from '../engine/sudoku/core.js' */
/** @import { Report } from './reports.js' */

export class Coach {
  #controller;

  /** @param {import('./controller.js').GameController} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  check() {
    if (this.#controller.session.sheet.status.solved) return this.#controller.draw();
    this.#assess((assessment) => this.#controller.draw(this.withRewind(checkReport(assessment))));
  }

  solve() {
    const { session } = this.#controller;
    // What was copied in becomes the givens, or the solution would bury it.
    if (session.isCopyingIn) this.#controller.playCopy();
    this.#assess((assessment) => {
      const { outcome } = assessment;
      if ('solution' in outcome && session.make({ fill: { digits: outcome.solution } })) {
        session.save({ revealed: true });
      }
      this.#controller.draw(solveReport(assessment));
    });
  }

  /** @param {Report} report */
  withRewind(report) {
    if (report.flags?.kind !== 'mistake') return report;
    return { ...report, action: { label: 'Back to my first mistake', run: () => this.rewind() } };
  }

  rewind() {
    const { session, screen } = this.#controller;
    this.#assess((assessment) => {
      const { outcome } = assessment;
      if (outcome.kind !== 'unique' || outcome.mistakes.length === 0) {
        return this.#controller.draw(checkReport(assessment));
      }
      const moves = session.change((play) => play.rewindMistakes(outcome.solution));
      const detail = 'All your digits are right here. Redo shows what came next.';
      this.#controller.draw({
        tone: 'good',
        headline: `Went back ${counted(moves, 'move')}.`,
        detail,
      });
      screen.showBoard();
    });
  }

  hint() {
    const controller = this.#controller;
    const { session } = controller;
    if (session.isCopyingIn) return;
    const onClose = () => {
      // In this order, since taking the focus would force the new drawing's layout.
      controller.tools.hint.focus({ preventScroll: true });
      controller.draw();
    };
    controller.search.run(
      (solver) => solver.findHint(session.game),
      (hint) => {
        if (!hint) return this.check();
        session.countHint();
        controller.draw();
        const onApply = () => {
          session.make(hint.action);
          onClose();
        };
        controller.showHint(
          hintCard(hint, { paint: (layers) => controller.paint(layers), onApply, onClose }),
        );
      },
    );
  }

  walkThrough() {
    const { session, screen, search } = this.#controller;
    const { puzzle } = session;
    search.run(
      (solver) => solver.walkthrough(puzzle),
      (hints) => {
        if (hints.length === 0) return this.check();
        this.#startShow(() =>
          walkthroughPanel(puzzle, hints, screen.board, () => this.#controller.draw()),
        );
      },
    );
  }

  watch() {
    const { session, screen } = this.#controller;
    const { puzzle } = session;
    const { status } = withPlay(newGame(puzzle), (play) => play.sheet());
    if (status.conflicts.length > 0) return this.#controller.draw(statusReport(status));
    this.#startShow((signal) =>
      watchPanel(puzzle, screen.board, signal, () => this.#controller.draw()),
    );
  }

  /** @param {(assessment: Assessment) => void} onResult */
  #assess(onResult) {
    const { clock, search, session } = this.#controller;
    clock.setPaused(false);
    search.run((solver) => solver.assessGame(session.sheet.game), onResult);
  }

  /** @param {(signal: AbortSignal) => HTMLElement} makePanel */
  #startShow(makePanel) {
    const { clock, search, session, screen } = this.#controller;
    clock.paused = false;
    session.countHint();
    this.#controller.draw();
    search.cancel();
    screen.startShow(makePanel);
  }
}
