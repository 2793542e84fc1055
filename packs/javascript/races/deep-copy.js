export function setup({ random }) {
  const point = () => ({
    id: Math.floor(random() * 1000),
    tags: ['a', 'b'],
    isOn: random() < 0.5,
  });
  return Array.from(
    { length: 50 },
    point,
  );
}

export const cases = {
  JSON(state) {
    return JSON.parse(
      JSON.stringify(state),
    );
  },
  structuredClone(state) {
    return structuredClone(state);
  },
};
