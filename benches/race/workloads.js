// Race files whose true ratio is known: each case repeats one unit of work so many times.

/** The first case's repeats. A hundred lets the second do exactly 3% more. */
export const REPEATS = 100;

/**
 * `unit` may use `input` and `repeat`, and adds to `total`.
 * @type {Record<string, { setup: string, unit: string, isAsync?: boolean }>}
 */
const WORKLOADS = {
  arithmetic: {
    setup: 'Int32Array.from({ length: 200 }, () => random() * 1e9)',
    unit: 'for (let i = 0; i < input.length; i++) total = (Math.imul(total, 31) + input[i]) | 0;',
  },
  allocating: {
    setup: 'Array.from({ length: 50 }, random)',
    unit: 'total += input.map((x) => ({ x, repeat })).filter(({ x }) => x < 2).length;',
  },
  strings: {
    setup: "Array.from({ length: 10 }, () => random().toString(36).slice(2, 8)).join(' ')",
    unit: "total += input.toUpperCase().split(' ').reverse().join('-').indexOf('Z');",
  },
  Map: {
    setup: 'Array.from({ length: 30 }, () => Math.floor(random() * 1e6))',
    unit: `const map = new Map();
      for (const key of input) map.set(key, repeat);
      for (const key of input) total += map.get(key);`,
  },
  async: {
    setup: 'Array.from({ length: 5 }, random)',
    unit: 'for (const x of input) total += await x;',
    isAsync: true,
  },
  '100 ms': {
    setup: 'Int32Array.from({ length: 1000 }, () => random() * 1e9)',
    unit: 'for (let i = 0; i < 700_000; i++) total = (Math.imul(total, 31) + input[i & 511]) | 0;',
  },
};

export const SLOW = '100 ms';
export const FAST = Object.keys(WORKLOADS).filter((name) => name !== SLOW);

/**
 * The two cases are written out apart, so that an engine compiles each by itself.
 * @param {string} name
 * @param {number} ratio The second case's work ÷ the first's.
 */
export function raceFileOf(name, ratio) {
  const { setup, unit, isAsync } = WORKLOADS[name] ?? { setup: '', unit: '' };
  /** @param {number} repeats */
  const work = (repeats) => `${isAsync ? 'async ' : ''}(input) => {
    let total = 0;
    for (let repeat = 0; repeat < ${Math.round(repeats)}; repeat++) {
      ${unit}
    }
    return total;
  }`;
  return `export const setup = ({ random }) => ${setup};
export const cases = { first: ${work(REPEATS)}, second: ${work(REPEATS * ratio)} };
${ratio === 1 ? '' : 'export const same = () => true;'}`;
}
