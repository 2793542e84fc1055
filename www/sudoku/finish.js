import { counted } from '../../lib/words.js';
import { levelNames } from '../engine/sudoku/core.js';
import { copyButton } from '../ui/copy.js';
import { button, h } from '../ui/dom.js';
import { clockTime } from './clock.js';
import { linkTo } from './link.js';
import { ratingOf } from './reports.js';
import { savedGames, withPlay } from './saved.js';

/** @import { Attempt, Grade, Level } from '../engine/sudoku/core.js' */

/**
 * The player's own work, with a time that covers all of it.
 * @param {Attempt} attempt
 */
const isResult = ({ revealed, untimed }) => !revealed && !untimed;

/**
 * @param {string} givens
 * @param {number} seconds
 * @param {Level} level
 */
function standing(givens, seconds, level) {
  const earlier = savedGames()
    .filter((other) => other.level === level && other.givens !== givens)
    .filter((other) => other.givens.includes('.'))
    .flatMap((other) =>
      withPlay(other, (play) => (play.sheet().status.solved ? play.attempt() : [])),
    )
    .filter(isResult);
  if (earlier.length === 0) return `Your first ${level} puzzle here.`;
  const best = Math.min(...earlier.map(({ seconds }) => seconds));
  const record = seconds < best ? 'and this is your fastest' : `the fastest in ${clockTime(best)}`;
  return `That makes ${earlier.length + 1} ${level} puzzles solved, ${record}.`;
}

/**
 * @param {import('./state.js').Session} session
 * @param {Grade | undefined} grade
 * @param {import('./commands.js').Perform} perform
 */
export function finishCard({ givens, attempt }, grade, perform) {
  const { seconds, hints, revealed, untimed } = attempt;
  const onNew = (/** @type {Level} */ level) => perform({ kind: 'newPuzzle', level });
  const level = grade?.level ?? 'medium';
  const harder = levelNames()[levelNames().indexOf(level) + 1];
  const time = clockTime(seconds);
  const help = hints === 0 ? 'no hints' : counted(hints, 'hint');
  const cheer = hints === 0 && !untimed ? 'Solved, with no hints!' : 'Solved!';
  const figures = [
    [time, 'time'],
    [String(hints), hints === 1 ? 'hint' : 'hints'],
  ];
  if (grade) figures.push([grade.rating.toFixed(1), grade.estimate ? 'rating, about' : 'rating']);
  const boast = () =>
    `I solved this sudoku${grade ? `, rated ${ratingOf(grade)},` : ''} in ${time} with ${help}. ${linkTo(givens)}`;
  return h(
    'section',
    { class: 'finish card stack', 'aria-label': 'Result' },
    h('h2', {}, revealed ? 'Solved, with a look at the solution' : cheer),
    untimed
      ? h('p', {}, 'The timer did not see all of this game, so it sets no record.')
      : h(
          'ul',
          { class: 'stats' },
          ...figures.map(([value, name]) => h('li', {}, h('strong', {}, value), name)),
        ),
    grade &&
      isResult(attempt) &&
      h('p', {}, `${standing(givens, seconds, level)} Hardest step: ${grade.technique}.`),
    h(
      'div',
      { class: 'actions' },
      button('Play another', () => onNew(level), { class: 'button primary' }),
      harder && button(`Try ${harder}`, () => onNew(harder)),
      isResult(attempt) && copyButton('Copy your result', boast, 'button quiet'),
    ),
  );
}
