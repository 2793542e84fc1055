export function setup({ random }) {
  const id = () =>
    `user-${Math.floor(random() * 1e9)}`;
  return Array.from({ length: 300 }, id);
}

export const cases = {
  object(ids) {
    const open = {};
    let closed = 0;
    for (const id of ids) open[id] = true;
    for (const id of ids) {
      if (id in open) closed++;
      delete open[id];
    }
    return closed;
  },
  Map(ids) {
    const open = new Map();
    let closed = 0;
    for (const id of ids)
      open.set(id, true);
    for (const id of ids) {
      if (open.has(id)) closed++;
      open.delete(id);
    }
    return closed;
  },
};
