/**
 * Returns a function that shuffles a puzzle's bands, stacks, rows, columns and digits, and may
 * transpose it. None of that changes how many solutions it has.
 * @param {number} seed
 */
export function permuter(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  /**
   * @template T
   * @param {T[]} items
   */
  const shuffled = (items) =>
    items
      .map((item) => ({ item, key: random() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  const lines = () => shuffled([0, 3, 6]).flatMap((band) => shuffled([band, band + 1, band + 2]));

  /** @param {string} puzzle */
  return (puzzle) => {
    const [rows, columns, digits] = [lines(), lines(), shuffled([...'123456789'])];
    const [rowStep, columnStep] = random() < 0.5 ? [9, 1] : [1, 9];
    const cells = rows.flatMap((row) =>
      columns.map((column) => puzzle[row * rowStep + column * columnStep]),
    );
    return cells.map((cell) => digits[Number(cell) - 1] ?? '.').join('');
  };
}
