// A Set finds things at once, but has
// to be built. When does that pay?
export const sizes = [4, 32, 256, 2048];

export function setup({ size, random }) {
  const pick = () =>
    Math.floor(random() * size * 2);
  const list = () =>
    Array.from({ length: size }, pick);
  return { known: list(), asked: list() };
}

export const cases = {
  includes({ known, asked }) {
    return asked.filter((x) =>
      known.includes(x),
    );
  },
  Set({ known, asked }) {
    const set = new Set(known);
    return asked.filter((x) =>
      set.has(x),
    );
  },
};
