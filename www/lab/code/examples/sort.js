// Sorting changes its input. The race
// notices, and makes a fresh one for
// every call.
export function setup({ random }) {
  return Array.from(
    { length: 1000 },
    random,
  );
}

export const cases = {
  comparator: (xs) =>
    xs.sort((a, b) => a - b),
  'typed array': (xs) => [
    ...Float64Array.from(xs).sort(),
  ],
};
