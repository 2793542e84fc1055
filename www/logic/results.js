import { study } from '../engine/logic/study.js';
import { button, fill, goTo, h } from '../ui/dom.js';
import { Job } from '../ui/job.js';
import { adviceCard } from './advice.js';
import { answerCard } from './answer.js';
import { guessCard } from './guess.js';
import { hypothesesCard } from './hypotheses.js';
import { markingCard } from './marking.js';
import { card } from './parts.js';
import { readingCard } from './reading.js';
import { keepGuess, revealedGuess } from './state.js';
import { stepsCard } from './steps.js';

/** @import { LogicError, LogicNote, LogicOverview, TextSpan } from '../engine/logic/core.js' */
/** @import { Guess } from './guess.js' */

/**
 * What the results need of the text that they are about.
 * @typedef {object} Source
 * @property {(clues: TextSpan[], isChosen: boolean) => void} highlight
 * @property {(fault: LogicError | undefined, notes: LogicNote[], isPrinted?: boolean) => void} report
 * @property {(text: string) => void} takeOver
 */

const afterNextFrame = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** The guess, the answer and the explanations. Each is drawn as the worker finishes it. */
export class Results {
  #job;
  #source;
  /** @type {Guess | undefined} Nothing while the answer waits for one. */
  #guess;
  /** @type {Guess | undefined} The one for the puzzle as it was set. */
  #riddleGuess;
  /** Stands for the text being solved. What arrives for an older text is dropped. */
  #run = {};
  /** @type {(() => void)[]} Cards that are ready, and not yet drawn. */
  #waiting = [];
  #isDrawing = false;
  #announcement = h('p', { class: 'unseen', role: 'status' });
  #signal;
  /** The grid and the guess, which a slip in the text and its undoing leave as they were. @type {HTMLElement | undefined} */
  #riddle;
  /** @type {import('./worksheet.js').Printable | undefined} */
  printable;
  #retry = h('div');
  #reading = h('div');
  /** @type {boolean | undefined} Nothing until the visitor opens or closes it. */
  #isReadingWanted;
  #isRiddle;
  #slots = { answer: h('div'), steps: h('div'), hypotheses: h('div'), advice: h('div') };

  /**
   * @param {Source} source
   * @param {boolean} isRiddle Whether the answer waits for a guess.
   * @param {AbortSignal} signal
   */
  constructor(source, isRiddle, signal) {
    const guess = isRiddle ? revealedGuess() : [];
    this.#isRiddle = isRiddle;
    this.#source = source;
    this.#guess = guess;
    this.#riddleGuess = guess;
    this.#signal = signal;
    this.#job = new Job(signal);
    const { answer, steps, hypotheses, advice } = this.#slots;
    const status = h('div', { class: 'logic-status' }, this.#job.element, this.#retry);
    this.beside = h(
      'div',
      { class: 'logic-cards' },
      this.#announcement,
      status,
      answer,
      this.#reading,
      steps,
    );
    this.below = h('div', { class: 'logic-cards' }, hypotheses, advice);
  }

  /**
   * The text has changed. What is on show stays until there is something to replace it.
   * @param {boolean} isRiddle It is still, or again, the puzzle that was set.
   */
  outdate(isRiddle) {
    this.#run = {};
    this.printable = undefined;
    this.#isRiddle = isRiddle;
    this.#guess = isRiddle ? this.#riddleGuess : [];
    this.#waiting = [];
    this.#slots.steps.inert = true;
    this.#slots.answer.inert = true;
    this.#reading.inert = true;
  }

  /** @param {string} text */
  async solve(text) {
    const run = {};
    this.#run = run;
    this.#waiting = [];
    fill(this.#retry);
    if (text.trim() === '') {
      this.#job.cancel();
      fill(this.#job.element);
      this.#source.report(undefined, []);
      fill(this.#reading);
      return this.#showOnly(card('Answer', h('p', {}, 'The answer will appear here.')));
    }
    let isAnswered = false;
    const listeners = this.#listeners(text, run, () => {
      isAnswered = true;
    });
    const isDone = await this.#job.run('Working', (control) =>
      study(text, control, listeners).then(() => true),
    );
    if (isDone || run !== this.#run) return;
    if (!isAnswered) {
      fill(this.#reading);
      this.#showOnly();
    }
    fill(
      this.#retry,
      button('Try again', () => this.solve(text)),
    );
  }

  /**
   * @param {string} text
   * @param {object} run
   * @param {() => void} onAnswer
   * @returns {import('../engine/logic/study.js').Listeners}
   */
  #listeners(text, run, onAnswer) {
    const { highlight, report } = this.#source;
    const { steps, hypotheses, advice } = this.#slots;
    /** @type {LogicOverview} */
    let overview;
    /** @param {() => void} draw */
    const whenRevealed = (draw) => {
      if (run !== this.#run) return;
      this.#waiting.push(draw);
      this.#drawWaiting();
    };
    return {
      onFault: (fault) => {
        if (run !== this.#run) return;
        report(fault, []);
        fill(this.#reading);
        this.#showOnly(
          card('Answer', h('p', {}, 'There is none yet. See the note under the puzzle.')),
        );
      },
      onSolved: ({ overview: solved, sheet, reading }) => {
        if (run !== this.#run) return;
        overview = solved;
        this.printable = { reading, sheet, overview };
        this.#showReading(reading);
        onAnswer();
        report(undefined, overview.notes, reading.isPrinted);
        if (this.#guess) this.#showAnswer(overview, this.#guess);
        else this.#showRiddle(text, overview, sheet);
      },
      onDerivation: (found) => {
        if (run === this.#run && this.printable) this.printable.derivation = found;
        whenRevealed(() => fill(steps, stepsCard(found, { overview, highlight })));
      },
      onHypotheses: (found) =>
        whenRevealed(() => fill(hypotheses, hypothesesCard(found, overview))),
      onAdvice: (found) => whenRevealed(() => fill(advice, adviceCard(found))),
    };
  }

  /**
   * @param {string} text
   * @param {LogicOverview} overview
   * @param {import('../engine/logic/core.js').LogicSheet} sheet
   */
  #showRiddle(text, overview, sheet) {
    if (!this.#riddle) {
      const { element, takeTicks } = guessCard(overview, (guess) => this.#reveal(overview, guess));
      const grid = markingCard(text, sheet, takeTicks, this.#signal);
      this.#riddle = h('div', { class: 'logic-cards' }, grid, element);
    }
    this.#showOnly(this.#riddle);
  }

  /** @param {import('../engine/logic/core.js').LogicReading} reading */
  #showReading(reading) {
    // Prose of one's own needs checking, and a puzzle as it was set does not.
    const isOpen = this.#isReadingWanted ?? (reading.isPrinted && !this.#isRiddle);
    const shown = readingCard(reading, { isOpen, takeOver: this.#source.takeOver });
    shown.firstChild?.addEventListener('click', () => {
      this.#isReadingWanted = !shown.open;
    });
    this.#reading.inert = false;
    fill(this.#reading, shown);
  }

  /** @param {HTMLElement} [content] */
  #showOnly(content) {
    for (const slot of Object.values(this.#slots)) {
      slot.inert = false;
      fill(slot, slot === this.#slots.answer && content);
    }
    this.#announcement.textContent = '';
  }

  /**
   * @param {LogicOverview} overview
   * @param {Guess} guess
   */
  #showAnswer(overview, guess) {
    const answer = answerCard(
      overview,
      guess,
      this.#isRiddle ? undefined : this.printable?.reading,
    );
    // What is wrong with a puzzle matters more than the steps that it does allow.
    if (overview.verdict === 'unique') this.below.append(this.#slots.advice);
    else this.#reading.after(this.#slots.advice);
    this.#showOnly(answer);
    this.#announcement.textContent = `${overview.headline}. ${overview.sentence}`;
    return answer;
  }

  /**
   * @param {LogicOverview} overview
   * @param {Guess} guess
   */
  #reveal(overview, guess) {
    this.#guess = guess;
    this.#riddleGuess = guess;
    keepGuess(guess);
    goTo(this.#showAnswer(overview, guess), 'nearest');
    this.#drawWaiting();
  }

  /** One to a frame, so that large cards do not add up to a stall. None before the guess. */
  async #drawWaiting() {
    if (this.#isDrawing || !this.#guess) return;
    this.#isDrawing = true;
    try {
      while (this.#waiting.length > 0) {
        await afterNextFrame();
        this.#waiting.shift()?.();
      }
    } finally {
      this.#isDrawing = false;
    }
  }
}
