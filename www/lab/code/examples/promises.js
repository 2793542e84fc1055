// Cases may be async.
export function setup({ random }) {
  return Array.from(
    { length: 100 },
    random,
  );
}

const double = async (x) => x * 2;

export const cases = {
  async 'one by one'(xs) {
    const doubled = [];
    for (const x of xs)
      doubled.push(await double(x));
    return doubled;
  },
  'Promise.all': (xs) =>
    Promise.all(xs.map(double)),
};
