// All the help that a player can ask for. Each kind asks the solver, and shows what it says.

import { counted } from '../ui/words.js';
import { hintCard, walkthroughPanel } from './hints.js';
import { checkReport, solveReport, statusReport } from './reports.js';
import { newGame, withPlay } from './saved.js';
import { watchPanel } from './watch.js';

/** @import { Assessment } from '../engine/sudoku/core.js' */
/** @import { Report } from './reports.js' */

export class Coach {
  #table;

  /** @param {import('./table.js').Table} table */
  constructor(table) {
    this.#table = table;
  }

  check() {
    if (this.#table.session.sheet.status.solved) return this.#table.draw();
    this.#assess((assessment) => this.#table.draw(this.withRewind(checkReport(assessment))));
  }

  solve() {
    const { session } = this.#table;
    // What was copied in becomes the givens, or the solution would bury it.
    if (session.isCopyingIn) this.#table.playCopy();
    this.#assess((assessment) => {
      const { outcome } = assessment;
      if ('solution' in outcome && session.make({ fill: { digits: outcome.solution } })) {
        session.save({ revealed: true });
      }
      this.#table.draw(solveReport(assessment));
    });
  }

  /** @param {Report} report */
  withRewind(report) {
    if (report.flags?.kind !== 'mistake') return report;
    return { ...report, action: { label: 'Back to my first mistake', run: () => this.rewind() } };
  }

  rewind() {
    const { session, screen } = this.#table;
    this.#assess((assessment) => {
      const { outcome } = assessment;
      if (outcome.kind !== 'unique' || outcome.mistakes.length === 0) {
        return this.#table.draw(checkReport(assessment));
      }
      const moves = session.change((play) => play.rewindMistakes(outcome.solution));
      const detail = 'All your digits are right here. Redo shows what came next.';
      this.#table.draw({ tone: 'good', headline: `Went back ${counted(moves, 'move')}.`, detail });
      screen.showBoard();
    });
  }

  hint() {
    const table = this.#table;
    const { session } = table;
    if (session.isCopyingIn) return;
    const onClose = () => {
      // In this order, since taking the focus would force the new drawing's layout.
      table.tools.hint.focus({ preventScroll: true });
      table.draw();
    };
    table.search.run(
      (solver) => solver.findHint(session.game),
      (hint) => {
        if (!hint) return this.check();
        session.countHint();
        table.draw();
        const onApply = () => {
          session.make(hint.action);
          onClose();
        };
        table.showHint(
          hintCard(hint, { paint: (layers) => table.paint(layers), onApply, onClose }),
        );
      },
    );
  }

  walkThrough() {
    const { session, screen, search } = this.#table;
    const { puzzle } = session;
    search.run(
      (solver) => solver.walkthrough(puzzle),
      (hints) => {
        if (hints.length === 0) return this.check();
        this.#startShow(() =>
          walkthroughPanel(puzzle, hints, screen.board, () => this.#table.draw()),
        );
      },
    );
  }

  watch() {
    const { session, screen } = this.#table;
    const { puzzle } = session;
    const { status } = withPlay(newGame(puzzle), (play) => play.sheet());
    if (status.conflicts.length > 0) return this.#table.draw(statusReport(status));
    this.#startShow((signal) => watchPanel(puzzle, screen.board, signal, () => this.#table.draw()));
  }

  /** @param {(assessment: Assessment) => void} onResult */
  #assess(onResult) {
    const { clock, search, session } = this.#table;
    clock.setPaused(false);
    search.run((solver) => solver.assessGame(session.sheet.game), onResult);
  }

  /** @param {(signal: AbortSignal) => HTMLElement} makePanel */
  #startShow(makePanel) {
    const { clock, search, session, screen } = this.#table;
    clock.paused = false;
    session.countHint();
    this.#table.draw();
    search.cancel();
    screen.startShow(makePanel);
  }
}
