export function setup({ random }) {
  return Array.from(
    { length: 10_000 },
    random,
  );
}

export const cases = {
  loop(xs) {
    let sum = 0;
    for (let i = 0; i < xs.length; i++)
      sum += xs[i];
    return sum;
  },
  reduce(xs) {
    return xs.reduce(
      (sum, x) => sum + x,
      0,
    );
  },
};
