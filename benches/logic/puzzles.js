// Puzzles made for the benchmark, each with the answer that it was made from.

const SIDE = 6;
const CATEGORIES = ['owners', 'colours', 'pets', 'drinks', 'sports', 'cars'];

/** @type {[string, (first: number, second: number) => boolean][]} */
const RELATIONS = [
  ['is', (first, second) => first === second],
  ['is not', (first, second) => first !== second],
  ['is before', (first, second) => first < second],
  ['is next to', (first, second) => Math.abs(first - second) === 1],
  ['is just after', (first, second) => first === second + 1],
];

/**
 * The Park–Miller generator.
 * @param {number} seed
 */
function dice(seed) {
  let state = seed;
  return (/** @type {number} */ limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/**
 * Six categories of six, in a row of six houses. True clues are added until one solution is left,
 * and then dropped wherever they can be, since the fewest clues make the hardest search.
 * @param {number} seed
 * @param {(text: string) => boolean} isUnique
 */
export function gridPuzzle(seed, isUnique) {
  const below = dice(seed);
  const lists = CATEGORIES.map((category) => {
    const free = Array.from({ length: SIDE }, (_, house) => house + 1);
    const items = [...'ABCDEF'].map((letter) => ({
      name: category.slice(0, -1) + letter,
      house: free.splice(below(free.length), 1)[0] ?? 0,
    }));
    return { line: `${category}: ${items.map(({ name }) => name).join(', ')}`, items };
  });
  const items = lists.flatMap((list) => list.items);
  /** @param {string[]} clues */
  const textOf = (clues) =>
    [
      `houses in order: 1 to ${SIDE}`,
      ...lists.map(({ line }) => line),
      `Each of ${CATEGORIES.join(', ')} has a different one of houses.`,
      ...clues,
    ].join('\n');

  /** @returns {string} */
  function trueClue() {
    const [words, holds] = RELATIONS[below(RELATIONS.length)] ?? [];
    for (;;) {
      const [first, second] = [items[below(items.length)], items[below(items.length)]];
      if (first && second && first !== second && holds?.(first.house, second.house)) {
        return `Fact: ${first.name} ${words} ${second.name}.`;
      }
    }
  }

  /** @type {string[]} */
  let clues = [];
  do clues = [...new Set([...clues, ...Array.from({ length: 30 }, trueClue)])];
  while (!isUnique(textOf(clues)));
  for (const clue of [...clues]) {
    const others = clues.filter((other) => other !== clue);
    if (isUnique(textOf(others))) clues = others;
  }
  const values = Object.fromEntries(items.map(({ name, house }) => [name, String(house)]));
  return { text: textOf(clues), solutions: [{ values, statements: [] }] };
}

/**
 * Statement k says that exactly k are false. Only the last but one is true, and one alone is a paradox.
 * @param {number} count
 */
export function exactCounts(count) {
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  return {
    text: numbers.map((k) => `${k}. Exactly ${k} of these statements are false.`).join('\n'),
    solutions: count === 1 ? [] : [{ values: {}, statements: numbers.map((k) => k === count - 1) }],
  };
}
