export function setup({ random }) {
  const price = () =>
    Math.floor(random() * 1000);
  return Array.from(
    { length: 200 },
    price,
  );
}

export const cases = {
  spread(prices) {
    let all = [];
    for (const price of prices)
      all = [...all, price * 2];
    return all;
  },
  push(prices) {
    const all = [];
    for (const price of prices)
      all.push(price * 2);
    return all;
  },
};
