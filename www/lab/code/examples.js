/** @type {Record<string, string>} */
const TEXTS = import.meta.glob('./examples/*.js', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Links name them by these ids. */
export const EXAMPLES = Object.entries({
  sum: 'A loop or reduce',
  lookup: 'includes or a Set, by size',
  sort: 'Sorting in place',
  strings: 'Three ways to build a string',
  promises: 'await or Promise.all',
  rounding: 'Answers that round differently',
  twins: 'The same code twice',
}).map(([id, title]) => ({ id, title, text: TEXTS[`./examples/${id}.js`] ?? '' }));
