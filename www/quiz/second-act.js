// The same round on input in the other order. It is never scored.

import { readingAllows } from '../engine/quiz/core.js';
import { funnelCard } from '../racing/funnel.js';
import { caveats, verdictLines } from '../racing/measurement.js';
import { button, fill, goTo, h, prose } from '../ui/dom.js';
import { Job } from '../ui/job.js';
import { reasonFor, timeLabelOf } from './reveal.js';

/** @import { Answer, Comparison, Verdict } from '../engine/quiz/core.js' */

/** @type {[Verdict, string][]} */
const CHOICES = [
  ['left', 'Left'],
  ['same', 'Neither'],
  ['right', 'Right'],
];

/**
 * @param {Comparison} a
 * @param {Comparison} b
 */
function whatOrderChanged(a, b) {
  if (a.verdict === 'unsure' || b.verdict === 'unsure') return 'One of the two has no verdict.';
  if (a.verdict !== b.verdict) return 'The verdict changes with the order of the input.';
  const rangesOverlap = a.low <= b.high && b.low <= a.high;
  return rangesOverlap || a.verdict === 'same'
    ? 'The verdict holds in either order.'
    : 'The same side wins in either order, but by a different margin.';
}

/**
 * @param {Comparison} comparison
 * @param {Verdict | undefined} guess
 */
function guessInWords(comparison, guess) {
  const picked = CHOICES.find(([choice]) => choice === guess);
  if (!picked || comparison.verdict === 'unsure') return '';
  return readingAllows(comparison, picked[0]) ? 'You called it. ' : `You picked “${picked[1]}”. `;
}

/**
 * A round that is about the order asks for a guess first. Any other only offers the race.
 * @param {import('./reveal.js').Played} played
 * @param {(control: import('../ui/job.js').Control, guess?: Verdict) => Promise<Answer | undefined>} time
 * @param {AbortSignal} signal
 */
export function secondAct(played, time, signal) {
  const { second: act } = played.round;
  const job = new Job(signal);
  const results = h('div', { class: 'stack', 'data-order': 'second' });
  const controls = h(
    'div',
    { class: act ? 'choices' : 'actions' },
    ...(act
      ? CHOICES.map(([side, label]) => button(label, () => run(side), { 'data-side': side }))
      : [button('Rerun on random input', () => run())]),
  );

  /** @param {Verdict} [guess] */
  async function run(guess) {
    const answer = await job.run('Timing', (control) => time(control, guess));
    if (!answer) return;
    show(answer);
    goTo(results, 'nearest');
  }

  /** @param {Answer} answer */
  function show({ measured, second, secondGuess }) {
    if (!measured || !second) return;
    const { comparison } = second;
    if (act) controls.hidden = comparison.verdict !== 'unsure';
    fill(
      results,
      ...verdictLines(comparison, timeLabelOf(played)),
      ...caveats(second).doubts,
      h(
        'p',
        { class: 'reason' },
        h(
          'strong',
          {},
          guessInWords(comparison, secondGuess),
          whatOrderChanged(measured.comparison, comparison),
        ),
        ...prose(` ${reasonFor(act?.when, comparison) ?? ''}`),
      ),
      !act && funnelCard(second, 'Where random candidates leave'),
    );
  }

  show(played.answer);
  return h(
    'section',
    { class: act ? 'second-act stack' : 'stack' },
    act
      ? h('p', {}, h('strong', {}, 'Act two. '), ...prose(act.question))
      : h(
          'p',
          {},
          'The candidates came in counting order, as in the original, and a processor can learn that pattern. Random input takes it away. Your score does not change.',
        ),
    controls,
    job.element,
    results,
  );
}
