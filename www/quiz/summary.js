import { capitalised, counted, figure, times } from '../../lib/words.js';
import { publishedRatio } from '../engine/packs/pack.js';
import { missOf, scoreOf } from '../engine/quiz/core.js';
import { packHash } from '../packs/links.js';
import { ratioInWords, verdictInWords } from '../racing/ratio.js';
import { copyButton } from '../ui/copy.js';
import { button, h } from '../ui/dom.js';
import { fullLink, LONGEST_LINK } from '../ui/links.js';
import { FRONT_PACK } from './address.js';
import { callOf } from './game.js';
import { offerCards } from './offers.js';
import { resultSharing } from './result-sharing.js';
import './summary.css';

/** @import { Answer, Score } from '../engine/quiz/core.js' */
/** @import { Game } from './game.js' */

/** @param {Answer} answer */
function closeness(answer) {
  const miss = missOf(callOf(answer));
  if (miss === undefined) return { name: 'unscored', square: '⬜' };
  if (miss <= 1.25) return { name: 'close', square: '🟩' };
  return miss <= 2 ? { name: 'near', square: '🟨' } : { name: 'far', square: '🟥' };
}

/** @param {Score} score */
function standing({ points }) {
  if (Math.round(points) === 50) return 'Level with guessing “equal” every time.';
  return points > 50
    ? 'You beat guessing “equal” every time.'
    : 'Guessing “equal” every time would have done better.';
}

/**
 * @param {Game} game
 * @param {Score} score
 */
function resultText({ pack, answered }, { points, miss, equalMiss }) {
  const isFront = pack.id === FRONT_PACK;
  const link = fullLink(isFront ? '' : packHash(pack));
  return [
    `Ninefold${isFront ? '' : `, ${pack.title}`}: ${Math.round(points)}/100 at guessing which code is faster`,
    answered.map(({ answer }) => closeness(answer).square).join(''),
    `Off by ${figure(miss)}× on average; always guessing “equal” is off by ${figure(equalMiss)}×.`,
    ...(link.length > LONGEST_LINK ? [] : [link]),
  ].join('\n');
}

/**
 * @param {Score} score
 * @param {number} rounds
 */
function scoreLines(score, rounds) {
  const { points, miss, equalMiss, rightCalls, scored } = score;
  /**
   * @param {string} value
   * @param {string} meaning
   */
  const stat = (value, meaning) => h('li', {}, h('strong', {}, value), ` ${meaning}`);
  return [
    h('p', { class: 'points' }, h('strong', {}, String(Math.round(points))), ' out of 100'),
    h('p', { class: 'standing' }, standing(score)),
    h(
      'div',
      { class: 'score-scale', style: `--points: ${points}%`, 'aria-hidden': 'true' },
      h('span', {}, '0'),
      h('span', {}, '50: always “equal”'),
      h('span', {}, '100'),
    ),
    h(
      'ul',
      { class: 'stats' },
      stat(`${figure(miss)}×`, 'your average miss'),
      stat(`${figure(equalMiss)}×`, 'the miss for always “equal”'),
      stat(`${rightCalls} of ${scored}`, 'winners or ties called'),
    ),
    h(
      'p',
      { class: 'small' },
      'Misses are averaged in log ratio, so twice too high is as bad as twice too low.',
      scored < rounds &&
        ` ${counted(rounds - scored, 'round')} could not be timed well enough, and did not count.`,
    ),
  ];
}

/**
 * @param {Game} game
 * @param {(index: number) => void} onReview
 */
function review({ pack, answered }, onReview) {
  const published = pack.publisher ? [capitalised(pack.publisher.name.replace(/^the /, ''))] : [];
  const columns = ['You guessed', 'This device', ...published, 'Off by'];
  const rows = answered.map(({ round, index, answer }) => {
    const [miss, ratio] = [missOf(callOf(answer)), publishedRatio(round)];
    const cells = [
      ratioInWords(answer.guess),
      answer.measured ? verdictInWords(answer.measured.comparison) : 'not timed',
      ...published.map(() => (ratio ? ratioInWords(ratio) : 'none')),
      h('span', { class: `miss ${closeness(answer).name}` }, miss ? times(miss) : 'not scored'),
    ];
    const title = `${index + 1}. ${round.title}`;
    return h(
      'tr',
      {},
      h(
        'th',
        { scope: 'row' },
        button(title, () => onReview(index), { class: 'link' }),
      ),
      ...cells.map((cell, column) => h('td', { 'data-label': columns[column] }, cell)),
    );
  });
  const headings = ['Round', ...columns].map((name) => h('th', { scope: 'col' }, name));
  return h(
    'table',
    { class: 'review' },
    h('thead', {}, h('tr', {}, ...headings)),
    h('tbody', {}, ...rows),
  );
}

/**
 * The end of the quiz.
 * @param {Game} game
 * @param {{ onReview: (index: number) => void, onRestart: () => void }} actions
 */
export function summary(game, { onReview, onRestart }) {
  const score = scoreOf(game.answered.map(({ answer }) => callOf(answer)));
  return h(
    'section',
    { class: 'summary' },
    h(
      'div',
      { class: 'score card' },
      h('h2', { class: 'eyebrow' }, 'Your score'),
      ...(score
        ? scoreLines(score, game.pack.rounds.length)
        : [
            h(
              'p',
              { class: 'standing' },
              'No round was timed well enough, so there is nothing to score.',
            ),
          ]),
      h(
        'div',
        { class: 'actions' },
        score && copyButton('Copy result', () => resultText(game, score), 'button primary'),
        button('Play again', onRestart),
      ),
    ),
    resultSharing(game),
    h('h2', {}, 'Play another'),
    offerCards(game.pack),
    h('h2', {}, 'Round by round'),
    h('div', { class: 'card' }, review(game, onReview)),
  );
}
