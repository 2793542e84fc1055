// The packs that come with the site. Each is downloaded when it is opened.

import covers from '../../../pkg/packs/covers.json';
import { downloadOf } from '../compile.js';

/** @type {Record<string, string>} */
const ADDRESSES = import.meta.glob(
  '../../../pkg/packs/*/{pack.json,compiled.json,core.js,core_bg.wasm}',
  { query: '?url&no-inline', import: 'default', eager: true },
);

export const COVERS = covers;

/**
 * @param {string} id
 * @param {string} file
 */
export function addressOf(id, file) {
  return new URL(ADDRESSES[`../../../pkg/packs/${id}/${file}`] ?? '', location.href).href;
}

/** @param {string} address */
async function jsonAt(address) {
  return new Response(await downloadOf(address)).json();
}

/**
 * @param {string} id One of the covers'.
 * @returns {Promise<import('./pack.js').Pack>}
 */
export const loadPack = (id) => jsonAt(addressOf(id, 'pack.json'));

/**
 * Each contender's compiled code, by its id.
 * @param {string} id
 * @returns {Promise<Record<string, import('./pack.js').CompiledFunction[]>>}
 */
export const loadCompiled = (id) => jsonAt(addressOf(id, 'compiled.json'));
