// Whether two answers are equal, and where they first are not.

import { createCustomEqual } from 'fast-equals';
import { inspect } from 'loupe';

/**
 * The library pairs up members by trying each against each, which takes minutes for a large Set or
 * Map. So it is given only those that cannot simply be looked up.
 */
export const deepEqual = createCustomEqual({
  circular: true,
  createCustomConfig: ({ areMapsEqual, areObjectsEqual, areSetsEqual }) => ({
    areObjectsEqual(a, b, state) {
      // Any two of these would pass for equal.
      const isSealed = (/** @type {object} */ it) =>
        ![Object, undefined].includes(/** @type {any} */ (it.constructor)) &&
        Object.keys(it).length === 0;
      if (isSealed(a) && isSealed(b))
        throw new Error(`a ${a.constructor.name} has no public fields`);
      return areObjectsEqual(a, b, state);
    },
    areSetsEqual(a, b, state) {
      const only = (/** @type {Set<unknown>} */ set, other = a) =>
        new Set([...set].filter((member) => !other.has(member)));
      return areSetsEqual(only(a, b), only(b, a), state);
    },
    areMapsEqual(a, b, state) {
      const only = (/** @type {Map<unknown, unknown>} */ map, other = a) =>
        new Map([...map].filter(([key]) => !other.has(key)));
      const agree = [...a].every(
        ([key, value]) => !b.has(key) || state.equals(value, b.get(key), key, key, a, b, state),
      );
      return agree && areMapsEqual(only(a, b), only(b, a), state);
    },
  }),
});

/** How much of two long strings is shown before their first difference. */
const CONTEXT = 20;

/** @param {unknown} value */
export function shown(value) {
  return inspect(value, { truncate: 70, depth: 2 }).slice(0, 200);
}

/**
 * The first part in which two values of one kind differ.
 * @param {any} a
 * @param {any} b
 * @returns {{ step: string, a: unknown, b: unknown } | undefined}
 */
function differingPart(a, b) {
  if (typeof a === 'string' && typeof b === 'string') {
    let at = 0;
    while (at < a.length && a[at] === b[at]) at++;
    const from = at - CONTEXT;
    return from > 0 ? { step: `.slice(${from})`, a: a.slice(from), b: b.slice(from) } : undefined;
  }
  const isObject = (/** @type {unknown} */ value) => Object(value) === value;
  if (!isObject(a) || !isObject(b) || a.constructor !== b.constructor) return undefined;
  const method = a instanceof Set ? 'has' : a instanceof Map ? 'get' : undefined;
  const isList = Array.isArray(a) || ArrayBuffer.isView(a);
  const keysOf = (/** @type {any} */ value) =>
    value.keys && (method || isList) ? value.keys() : Object.keys(value);
  for (const keys of [keysOf(a), keysOf(b)]) {
    for (const key of keys) {
      // Objects in a Set, or as keys, are never the very same ones on both sides.
      if (isObject(key)) return undefined;
      const [inA, inB] = [a, b].map((value) => (method ? value[method](key) : value[key]));
      if (inA === inB || deepEqual(inA, inB)) continue;
      const step = method ? `.${method}(${shown(key)})` : isList ? `[${key}]` : `.${key}`;
      return { step, a: inA, b: inB };
    }
  }
  return undefined;
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export function firstDifference(a, b) {
  let found = { path: '', a, b };
  // Bounded, since a value may contain itself.
  for (let depth = 0; depth < 8; depth++) {
    const part = differingPart(found.a, found.b);
    if (!part) break;
    found = { path: found.path + part.step, a: part.a, b: part.b };
  }
  return found;
}
