// What is held back until the visitor has guessed, as far as it fits one screen.

import { duration } from '../../lib/race/wording.js';
import { times } from '../../lib/words.js';
import { publishedRatio } from '../engine/packs/pack.js';
import { agreementOf, missOf } from '../engine/quiz/core.js';
import { caveats, verdictLines } from '../racing/measurement.js';
import { ratioInWords } from '../racing/ratio.js';
import { button, h, prose } from '../ui/dom.js';
import { callOf } from './game.js';
import './reveal.css';

/** @import { Pack, Reasons, Round } from '../engine/packs/pack.js' */
/** @import { Answer, Comparison } from '../engine/quiz/core.js' */
/** @typedef {{ pack: Pack, round: Round, answer: Answer }} Played */

/** @param {Pick<Played, 'pack' | 'round'>} played */
export function timeLabelOf({ pack, round }) {
  return (/** @type {number} */ ns) => `${duration(ns)} ${round.unit ?? pack.unit ?? 'a call'}`;
}

/**
 * The words for how it came out, if there are any.
 * @param {Reasons | undefined} reasons
 * @param {Comparison | undefined} comparison
 */
export function reasonFor(reasons, comparison) {
  return comparison && comparison.verdict !== 'unsure' ? reasons?.[comparison.verdict] : undefined;
}

/**
 * Where this device parts from the published result, and what the compiled code shows.
 * @param {Played} played
 */
function departure({ pack, round, answer }) {
  const [published, { reading }] = [publishedRatio(round), callOf(answer)];
  if (!published || !reading || !pack.publisher) return undefined;
  const agreement = agreementOf(reading, published);
  if (agreement === 'alike') return undefined;
  const headline = {
    reversed: 'This device reverses the winner.',
    wider: 'The gap is far wider here.',
    narrower: 'The gap is far narrower here.',
    level: 'The gap is gone here.',
  }[agreement];
  const theirs = ratioInWords(published).replace(/^about/, 'they are about');
  return h(
    'p',
    { class: 'departure', 'data-agreement': agreement },
    h('strong', {}, headline),
    ` In ${pack.publisher.name}, ${theirs}. `,
    ...prose(round.cause ?? ''),
  );
}

/**
 * @param {Answer} answer
 * @param {() => void} timeAgain
 */
function guessLine(answer, timeAgain) {
  const miss = missOf(callOf(answer));
  return h(
    'div',
    { class: 'your-guess' },
    h(
      'p',
      {},
      `You guessed “${ratioInWords(answer.guess, 'about ')}”. `,
      h('strong', {}, miss === undefined ? 'This round is not scored.' : `Off by ${times(miss)}.`),
    ),
    // Only a round that is not scored can be rerun, so nobody can shop for a better score.
    miss === undefined && button('Time it again', timeAgain),
  );
}

/**
 * @param {Played} played
 * @param {() => void} timeAgain
 * @param {import('../ui/dom.js').Child[]} ending
 */
export function revealCard(played, timeAgain, ...ending) {
  const { pack, round, answer } = played;
  const { measured } = answer;
  const reason = reasonFor(round.when, measured?.comparison) ?? round.why;
  return h(
    'section',
    { class: 'measured card stack' },
    h('h3', { class: 'unseen' }, 'Measured on this device'),
    ...(measured
      ? verdictLines(measured.comparison, timeLabelOf(played))
      : [h('p', { class: 'verdict' }, 'Not timed')]),
    // The warnings are advice for a race's author, and the site's own rounds have had it.
    ...(measured ? caveats(pack.packed ? measured : { ...measured, warnings: [] }).doubts : []),
    guessLine(answer, timeAgain),
    reason.trim() !== '' &&
      h(
        'p',
        { class: 'reason' },
        round.mechanism && h('strong', {}, `${round.mechanism}. `),
        ...prose(reason),
      ),
    departure(played),
    ...ending,
  );
}
