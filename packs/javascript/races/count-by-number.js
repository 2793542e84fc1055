export function setup({ random }) {
  const age = () =>
    Math.floor(random() * 100);
  return Array.from(
    { length: 5000 },
    age,
  );
}

export const cases = {
  object(ages) {
    const counts = {};
    for (const age of ages)
      counts[age] =
        (counts[age] ?? 0) + 1;
    return counts[42];
  },
  Map(ages) {
    const counts = new Map();
    for (const age of ages)
      counts.set(
        age,
        (counts.get(age) ?? 0) + 1,
      );
    return counts.get(42);
  },
};
