export function setup({ random }) {
  return Array.from(
    { length: 2000 },
    random,
  );
}

export const cases = {
  comparator(times) {
    const copy = [...times];
    copy.sort((a, b) => a - b);
    return copy[copy.length >> 1];
  },
  'typed array'(times) {
    const copy = new Float64Array(times);
    copy.sort();
    return copy[copy.length >> 1];
  },
};
