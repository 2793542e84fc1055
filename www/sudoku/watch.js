import { capitalised, counted, thousands } from '../../lib/words.js';
import { ClassicSearch } from '../engine/sudoku/core.js';
import { button, fill, h } from '../ui/dom.js';
import { placeOf } from './cell.js';

/** @import { Frame, Step } from '../engine/sudoku/core.js' */

/** Steps a second. The last is still only a few milliseconds of work a frame. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000];
const LONGEST_FRAME_MS = 25;

/** @param {Step} step */
function narrate(step) {
  if (step.kind === 'solved') return 'Every cell is filled: a solution.';
  if (step.kind === 'exhausted') return 'Nothing is left to try, so there is no solution.';
  const place = placeOf(step.cell);
  switch (step.kind) {
    case 'forced':
      return `Only ${step.digit} is left for ${place}.`;
    case 'guessed':
      return `Guess ${step.digit} in ${place}, with ${counted(step.others, 'other')} to come back to.`;
    case 'deadEnd':
      return `${capitalised(place)} can hold no digit. Back to the last guess.`;
    case 'erased':
      return `Take back the ${step.digit} in ${place}.`;
  }
}

/**
 * Controls that run the classic search on the board, leaving the game as it is.
 * @param {string} puzzle
 * @param {import('./board.js').Board} board
 * @param {AbortSignal} signal
 * @param {() => void} onClose
 */
export function watchPanel(puzzle, board, signal, onClose) {
  let search = new ClassicSearch(puzzle);
  let animation = 0;
  const playButton = button('Play', () => (animation ? pause() : play()), {
    class: 'button primary',
  });
  const stepButton = button('Step', () => {
    pause();
    show(search.advance(1));
  });
  const restartButton = button('Restart', restart);
  const speed = h('input', { type: 'range', min: 0, max: SPEEDS.length - 1, value: 3 });
  const speedLabel = h('span', { class: 'eyebrow' });
  const counts = h('ul', { class: 'stats' });
  const narration = h('div', { class: 'report', role: 'status' });
  const stepsASecond = () => SPEEDS[speed.valueAsNumber] ?? 1;

  /** @param {Frame} [frame] None before the first step. */
  function show(frame) {
    const {
      digits = puzzle,
      openGuesses = [],
      step,
      steps = 0,
      guesses = 0,
      backtracks = 0,
    } = frame ?? {};
    const finished = step !== undefined && !('cell' in step);
    const conflicts = step?.kind === 'deadEnd' ? [step.cell] : [];
    board.draw({ givens: puzzle, digits, conflicts, flags: { kind: 'guess', cells: openGuesses } });
    if (step && 'cell' in step) board.selection.set(step.cell);
    if (finished) {
      pause();
      restartButton.focus({ preventScroll: true });
    }
    playButton.disabled = finished;
    stepButton.disabled = finished;
    const figures = Object.entries({ steps, guesses, backtracks });
    fill(
      counts,
      ...figures.map(([name, n]) => h('li', {}, h('strong', {}, thousands(n)), ` ${name}`)),
    );
    fill(
      narration,
      step
        ? narrate(step)
        : 'It always fills the cell with the fewest candidates. Guesses are underlined.',
    );
  }

  function play() {
    let last = performance.now();
    let due = 1;
    const tick = () => {
      const now = performance.now();
      // Slow speeds keep time exactly; fast ones never try to catch up after a stall.
      const elapsed = stepsASecond() > 100 ? Math.min(now - last, LONGEST_FRAME_MS) : now - last;
      last = now;
      due += (elapsed * stepsASecond()) / 1000;
      animation = requestAnimationFrame(tick);
      if (due >= 1) show(search.advance(Math.floor(due)));
      due %= 1;
    };
    playButton.textContent = 'Pause';
    // A screen reader could not keep up.
    narration.setAttribute('aria-live', 'off');
    tick();
  }

  function pause() {
    cancelAnimationFrame(animation);
    animation = 0;
    playButton.textContent = 'Play';
    narration.removeAttribute('aria-live');
  }

  function restart() {
    pause();
    search.free();
    search = new ClassicSearch(puzzle);
    show();
  }

  function showSpeed() {
    const words = `${counted(stepsASecond(), 'step')} a second`;
    speedLabel.textContent = `Speed: ${words}`;
    speed.setAttribute('aria-valuetext', words);
  }

  speed.addEventListener('input', showSpeed);
  signal.addEventListener('abort', () => {
    pause();
    search.free();
  });
  showSpeed();
  show();
  return h(
    'section',
    { class: 'show controls', 'aria-label': 'The classic search' },
    h('div', { class: 'moves' }, playButton, stepButton, restartButton),
    h('label', {}, speedLabel, speed),
    counts,
    narration,
    button('Back to the game', onClose),
  );
}
