import { parseArgs } from 'node:util';
import { Stop } from '../scripts/setup/shell.js';

/**
 * @template {import('node:util').ParseArgsConfig} T
 * @param {T} config
 * @param {string} usage
 */
export function readArguments(config, usage) {
  try {
    return parseArgs(config);
  } catch {
    throw new Stop(`usage: ${usage}`);
  }
}
