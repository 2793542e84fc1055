export const ALL_CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/** The selected cells, and the one of them that the keyboard moves from. */
export class Selection {
  cells = new Set([0]);
  cursor = 0;
  /** For touch screens, which have no Shift key. */
  tapsAdd = () => false;
  /** Called when a press or a drag that began a selection ends. @type {() => unknown} */
  onTap = () => {};
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {number} cursor
   * @param {Iterable<number>} others
   */
  set(cursor, others = []) {
    this.cursor = cursor;
    this.cells = new Set([...others, cursor]);
    this.#onChange();
  }

  /**
   * Wraps around the edges.
   * @param {{ rows: number, columns: number, extend: boolean }} step
   */
  move({ rows, columns, extend }) {
    const row = (Math.floor(this.cursor / 9) + rows + 9) % 9;
    this.set(row * 9 + ((this.cursor + columns + 9) % 9), extend ? this.cells : []);
  }

  /**
   * In reading order, and no further than the first or last cell.
   * @param {1 | -1} step
   */
  advance(step) {
    this.set(Math.min(Math.max(this.cursor + step, 0), 80));
  }

  /** @param {number} cell */
  #toggle(cell) {
    const others = [...this.cells].filter((other) => other !== cell);
    const last = others.at(-1);
    this.set(this.cells.has(cell) && last !== undefined ? last : cell, others);
  }

  /**
   * A press selects a cell, and a drag adds those that it crosses.
   * @param {HTMLElement} board
   */
  followPointer(board) {
    /** @type {number | undefined} */
    let under;
    let isAdding = false;
    board.addEventListener('pointerdown', (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      under = cellAt(board, event, 0);
      if (under === undefined) return;
      board.setPointerCapture(event.pointerId);
      isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
      if (isAdding || this.tapsAdd()) this.#toggle(under);
      else this.set(under);
    });
    board.addEventListener('pointermove', (event) => {
      // The margin lets a finger wobble, or cross a corner, without picking up a neighbour.
      const cell = under === undefined || !event.isPrimary ? undefined : cellAt(board, event, 0.2);
      if (cell === undefined || cell === under) return;
      under = cell;
      this.set(cell, this.cells);
    });
    board.addEventListener('pointerup', (event) => {
      if (under !== undefined && event.isPrimary && !isAdding) this.onTap();
    });
    board.addEventListener('lostpointercapture', () => {
      under = undefined;
    });
  }
}

/**
 * @param {HTMLElement} board
 * @param {PointerEvent} event
 * @param {number} margin The share of a cell, at each edge, that does not count.
 */
function cellAt(board, { clientX, clientY }, margin) {
  const { left, top, width, height } = board.getBoundingClientRect();
  const [x, y] = [((clientX - left) / width) * 9, ((clientY - top) / height) * 9];
  const isInside = [x, y].every(
    (at) => at >= 0 && at < 9 && Math.abs((at % 1) - 0.5) <= 0.5 - margin,
  );
  return isInside ? Math.floor(y) * 9 + Math.floor(x) : undefined;
}
