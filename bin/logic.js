import { Refusal } from './status.js';

/**
 * @param {string | undefined} _file None, or `-`, means standard input.
 * @param {{ json?: boolean }} _options
 */
export async function logic(_file, _options) {
  throw new Refusal('logic is not built yet.');
}
