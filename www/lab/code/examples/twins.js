// The same code twice. A timer that
// names a winner here is reporting its
// own noise.
export function setup({ random }) {
  return Float64Array.from(
    { length: 1000 },
    random,
  );
}

export const cases = {
  one(xs) {
    let sum = 0;
    for (const x of xs) sum += x * x;
    return sum;
  },
  other(xs) {
    let sum = 0;
    for (const x of xs) sum += x * x;
    return sum;
  },
};
