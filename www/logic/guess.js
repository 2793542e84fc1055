import { button, h } from '../ui/dom.js';
import { card } from './parts.js';

/** @import { LogicOverview } from '../engine/logic/core.js' */

/**
 * Pairs of a variable and the position of its guessed value.
 * @typedef {[number, number][]} Guess
 */

/** In place of a position: the clues do not give this variable one value. */
const UNDECIDED = -1;
const MOST_QUESTIONS = 24;

/**
 * @param {LogicOverview} overview
 * @param {number} index
 */
function variableAt({ variables, domains }, index) {
  const { name = '', quote = undefined, domain = 0 } = variables[index] ?? {};
  return {
    name: quote === undefined ? name : `Statement ${name}`,
    values: domains[domain]?.values ?? [],
  };
}

/**
 * @param {LogicOverview} overview
 * @param {(guess: Guess) => void} onReveal
 */
export function guessCard(overview, onReveal) {
  const questions = overview.sought.slice(0, MOST_QUESTIONS).map((variable) => {
    const { name, values } = variableAt(overview, variable);
    const select = h(
      'select',
      { id: `logic-guess-${variable}` },
      h('option', { value: '' }, '…'),
      ...values.map((text, value) => h('option', { value }, text)),
      h('option', { value: UNDECIDED }, 'Cannot be told'),
    );
    return { variable, select, row: h('div', {}, h('label', { for: select.id }, name), select) };
  });
  function reveal() {
    const answered = questions.filter(({ select }) => select.value !== '');
    onReveal(answered.map(({ variable, select }) => [variable, Number(select.value)]));
  }
  /** The values that ticks in the grid gave last time. @type {Map<number, string>} */
  let given = new Map();
  /** @param {import('../engine/logic/core.js').LogicFact[]} ticked */
  function takeTicks(ticked) {
    const now = new Map(ticked.map(({ variable, values }) => [variable, String(values[0])]));
    for (const { variable, select } of questions) {
      if (now.get(variable) !== given.get(variable)) select.value = now.get(variable) ?? '';
    }
    given = now;
  }
  const element = card(
    'Your guess',
    h('p', {}, 'Fill in as much as you can work out, or none of it.'),
    h('div', { class: 'logic-questions' }, ...questions.map(({ row }) => row)),
    button('Reveal', reveal, { class: 'button primary' }),
  );
  return { element, takeTicks };
}

/**
 * @param {LogicOverview} overview
 * @param {Guess} guess
 */
export function guessOutcome(overview, guess) {
  if (guess.length === 0) return undefined;
  const misses = guess.flatMap(([variable, guessed]) => {
    const { name, values } = variableAt(overview, variable);
    const possible = overview.possible[variable] ?? [];
    const right = possible.length === 1 ? possible[0] : UNDECIDED;
    if (guessed === right) return [];
    const [said, truth] = [guessed, right ?? UNDECIDED].map(
      (value) => values[value] ?? 'cannot be told',
    );
    return [h('li', {}, `${name}: ${truth}. You said “${said}”.`)];
  });
  const score =
    guess.length === 1
      ? `Your guess was ${misses.length ? 'wrong' : 'right'}.`
      : `You got ${guess.length - misses.length} of ${guess.length} right.`;
  return h(
    'div',
    { class: 'logic-score' },
    h('strong', {}, score),
    misses.length > 0 && h('ul', {}, ...misses),
  );
}
