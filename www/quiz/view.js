import { onStoredChange } from '../storage/store.js';
import { button, fill, goTo, h, setAttributes } from '../ui/dom.js';
import { QUIZ } from './courses.js';
import { roundSection } from './round.js';
import { Quiz } from './state.js';
import { summary } from './summary.js';
import { RoundTimer } from './timer.js';
import './round.css';

export { engine } from '../engine/quiz/core.js';

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {import('./courses.js').Course} course
 */
export function mount(root, signal, course = QUIZ) {
  const quiz = new Quiz(course, draw);
  const timer = new RoundTimer(course, signal);
  const steps = h('nav', { class: 'steps', 'aria-label': 'Rounds' });
  let leaving = new AbortController();
  signal.addEventListener('abort', () => leaving.abort());

  /** @param {number} at */
  function moveTo(at) {
    quiz.apply({ show: { round: at } });
    draw();
    lookAhead();
    goTo(steps);
  }

  function restart() {
    if (!confirm('Forget your answers and start over?')) return;
    quiz.restart();
    moveTo(0);
  }

  // Made once, so that a quick second tap finds the same control.
  const markers = quiz.rounds.map((_, index) =>
    button('', () => moveTo(index), { 'aria-label': `Round ${index + 1}` }),
  );

  function drawSteps() {
    const { at, answers } = quiz.progress;
    const total = quiz.rounds.length;
    markers.forEach((marker, index) => {
      setAttributes(marker, {
        class: index < answers.length ? 'step done' : 'step',
        'aria-current': index === at && 'step',
        disabled: index > answers.length,
      });
    });
    const quiet = { class: 'button quiet' };
    const shortcut =
      answers.length === total
        ? button('Your score', () => moveTo(total), quiet)
        : answers.length > 0 && button('Start over', restart, quiet);
    fill(
      steps,
      h(
        'div',
        { class: 'card-head' },
        h(
          'p',
          { class: 'eyebrow' },
          at < total ? `${course.roundName} ${at + 1} of ${total}` : 'All done',
        ),
        at < total && shortcut,
      ),
      h('div', { class: 'step-row' }, ...markers),
    );
  }

  /** The first round without an answer is timed while the visitor reads whatever is on show. */
  function lookAhead() {
    drawSteps();
    const upcoming = quiz.rounds[quiz.progress.answers.length];
    if (upcoming) timer.prepare(upcoming, 'inOrder');
  }

  function draw() {
    leaving.abort();
    leaving = new AbortController();
    const { at } = quiz.progress;
    const round = quiz.rounds[at];
    const onNext = () => moveTo(at + 1);
    fill(
      root,
      at === 0
        ? course.opening(() => goTo(steps))
        : h('h1', { class: 'unseen' }, 'Which code is faster?'),
      steps,
      round
        ? roundSection(round, { quiz, timer, signal: leaving.signal, onIdle: lookAhead, onNext })
        : summary(quiz, { onReview: moveTo, onRestart: restart }),
    );
    drawSteps();
  }

  // A tab that only follows does not look ahead: its race would disturb the other tab's.
  // One that is revealing a round finishes that first.
  onStoredChange(() => timer.isAwaited || quiz.follow(), signal);
  draw();
  lookAhead();
}
