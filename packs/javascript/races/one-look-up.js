export function setup({ random }) {
  const id = () =>
    Math.floor(random() * 400);
  return {
    ids: Array.from({ length: 200 }, id),
    wanted: [id(), id(), id()],
  };
}

export const cases = {
  Set({ ids, wanted }) {
    const set = new Set(ids);
    return wanted.filter((id) =>
      set.has(id),
    );
  },
  includes({ ids, wanted }) {
    return wanted.filter((id) =>
      ids.includes(id),
    );
  },
};
