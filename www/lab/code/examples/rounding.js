export function setup({ random }) {
  return Array.from(
    { length: 1000 },
    random,
  );
}

export const cases = {
  hypot(xs) {
    let sum = 0;
    for (const x of xs)
      sum += Math.hypot(x, 1);
    return sum;
  },
  sqrt(xs) {
    let sum = 0;
    for (const x of xs)
      sum += Math.sqrt(x * x + 1);
    return sum;
  },
};

// The two round differently, so say
// what counts as equal.
export const same = (a, b) =>
  Math.abs(a - b) < 1e-9;
