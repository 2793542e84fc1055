export function setup({ random }) {
  const upTo = (n) =>
    Math.floor(random() * n);
  const [same, mix] = [[], []];
  for (let i = 0; i < 1000; i++) {
    const price = upTo(100);
    same.push({ [TAGS[0]]: 1, price });
    const tag = TAGS[upTo(16)];
    mix.push({ [tag]: 1, price });
  }
  return { same, mix };
}

const TAGS = [...'abcdefghijklmnop'];

export const cases = {
  'one shape'({ same }) {
    // Every item is { a, price }.
    let sum = 0;
    for (let i = 0; i < same.length; i++)
      sum += same[i].price;
    return sum;
  },
  'sixteen shapes'({ mix }) {
    // { a, price } to { p, price }.
    let sum = 0;
    for (let i = 0; i < mix.length; i++)
      sum += mix[i].price;
    return sum;
  },
};
