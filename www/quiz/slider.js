import { capitalised, times } from '../../lib/words.js';
import { verdictOfRatio } from '../engine/quiz/core.js';
import { poles, positionOf, ratioAt, ratioInWords } from '../racing/ratio.js';
import { h, setAttributes } from '../ui/dom.js';

/** Doublings to either side: up to 32 times faster. */
const REACH = 5;
const TICKS = [-5, -3, -1, 0, 1, 3, 5];

/** @param {number} position */
function percentAlong(position) {
  return `${50 + (50 * position) / REACH}%`;
}

/**
 * A logarithmic slider that reads back in words. Dragging towards a side says that it is faster.
 * @param {number} guess
 * @param {(guess: number) => void} onChange
 */
export function guessSlider(guess, onChange) {
  const input = h('input', { type: 'range', id: 'guess', min: -REACH, max: REACH, step: 0.1 });
  input.valueAsNumber = positionOf(guess);
  const reading = h('p', { class: 'reading', 'aria-hidden': 'true' });
  const ticks = TICKS.map((position) =>
    h(
      'span',
      { style: `left: ${percentAlong(position)}` },
      position === 0 ? '=' : times(2 ** Math.abs(position)),
    ),
  );
  const element = h(
    'div',
    { class: 'slider' },
    h('label', { for: 'guess', class: 'eyebrow' }, 'Your guess: slide to the faster side'),
    reading,
    input,
    h('div', { class: 'ticks', 'aria-hidden': 'true' }, ...ticks),
    poles(),
  );

  const value = () => ratioAt(input.valueAsNumber);
  function draw() {
    const words = ratioInWords(value(), 'about ');
    reading.textContent = capitalised(words);
    input.setAttribute('aria-valuetext', words);
    setAttributes(element, {
      'data-side': verdictOfRatio(value()),
      style: `--thumb: ${percentAlong(input.valueAsNumber)}`,
    });
  }
  input.addEventListener('input', () => {
    draw();
    onChange(value());
  });
  draw();

  return { element, input, value };
}
