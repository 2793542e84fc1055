/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ERASERS = ['Backspace', 'Delete', '0', '.', ' '];

/**
 * The cell that a key moves to. Arrows wrap around the edges.
 * @param {KeyboardEvent} event
 * @param {number} cell
 */
export function cellAfter({ key }, cell) {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  if (key === 'Home') return row * 9;
  if (key === 'End') return row * 9 + 8;
  const step = ARROWS[key];
  return step && ((row + step[0] + 9) % 9) * 9 + ((column + step[1] + 9) % 9);
}

/**
 * What a key writes: a digit, or `.` to erase.
 * @param {KeyboardEvent} event
 */
export function symbolOf({ key, code }) {
  // By position too, since the top row of an AZERTY keyboard types letters and signs.
  const digit = /^[1-9]$/.test(key) ? key : /^Digit([1-9])$/.exec(code)?.[1];
  return digit ?? (ERASERS.includes(key) ? '.' : undefined);
}
