const number = new Float64Array(1);
const halves = new Int32Array(number.buffer);

/**
 * A hash of all the data that a value reaches, to see whether a case has changed it, and the count of
 * its parts. A copy could not stand in for that: an input may hold functions, or a million links.
 * @param {unknown} root
 */
export function fingerprint(root) {
  let [hash, parts] = [0, 0];
  /** @param {number} word */
  const add = (word = 0) => {
    hash = Math.imul(hash ^ word, 0x9e3779b1) + 1;
    hash ^= hash >>> 15;
  };
  /** @type {Map<object, number>} */
  const places = new Map();

  /** @param {unknown} value */
  function visit(value) {
    parts += 1;
    if (typeof value === 'number') {
      number[0] = value;
      add(halves[0]);
      add(halves[1]);
    } else if (typeof value === 'object' && value !== null) {
      if (!places.has(value)) places.set(value, places.size);
      add(places.get(value));
    } else if (typeof value !== 'function') {
      const text = String(value);
      parts += text.length >> 3;
      for (let at = 0; at < text.length; at++) add(text.charCodeAt(at));
      add(-1);
    }
  }

  visit(root);
  // A map's iterator also reaches what is added while it runs.
  for (const object of places.keys()) {
    const view = object instanceof ArrayBuffer ? new DataView(object) : object;
    if (ArrayBuffer.isView(view)) {
      parts += view.byteLength >> 3;
      const bytes = view.byteLength
        ? new Uint8Array(view.buffer, view.byteOffset, view.byteLength)
        : [];
      for (let at = 0; at < bytes.length; at++) add(bytes[at]);
    } else if (object instanceof Date) visit(object.getTime());
    else if (Array.isArray(object) || object instanceof Set) for (const item of object) visit(item);
    else {
      for (const [key, value] of object instanceof Map ? object : Object.entries(object)) {
        visit(key);
        visit(value);
      }
    }
    add(-2);
  }
  return { hash, parts };
}
