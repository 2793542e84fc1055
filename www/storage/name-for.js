/**
 * The same short name for the same text.
 * @param {string} text
 */
export function nameFor(text) {
  // FNV-1a. The browser's own hashes are not there on a plain http address.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
