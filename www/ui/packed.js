// A text packed into an address: a version, a full stop, and the deflated text in base64url.

const VERSION = '1';
/** Far more than a puzzle or a race may have. A short link could otherwise unpack to fill the memory. */
const MOST_BYTES = 500_000;

/** @param {ArrayBuffer} buffer */
export function base64urlOf(buffer) {
  const base64 = btoa(Array.from(new Uint8Array(buffer), (it) => String.fromCharCode(it)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} base64url */
export function bytesOf(base64url) {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** @param {string} text */
export async function pack(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return `${VERSION}.${base64urlOf(await new Response(deflated).arrayBuffer())}`;
}

/**
 * Throws a message for the user.
 * @param {string} packed
 * @param {string} thing What it should hold, as in "a puzzle".
 */
export async function unpack(packed, thing) {
  // Punctuation from the sentence round a link often comes along with it.
  const [, version, data = ''] = /^(\d+)\.([\w-]*)/.exec(packed) ?? [];
  if (version && version !== VERSION) {
    throw new Error('This link was made by a newer Ninefold. Reload the page to get it.');
  }
  const text = await inflate(data).catch((cause) => {
    throw new Error('This link is damaged or cut short. Ask for it again.', { cause });
  });
  if (text === undefined) throw new Error(`This link holds more text than ${thing} can have.`);
  return text;
}

/** @param {string} data */
async function inflate(data) {
  const deflated = new Blob([bytesOf(data)]);
  const reader = deflated.stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    parts.push(read.value);
    length += read.value.length;
    if (length > MOST_BYTES) return reader.cancel().then(() => undefined);
  }
  return new Blob(parts).text();
}
