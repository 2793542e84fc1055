// What can be told from a race file's text, before any of it runs.

import { parse } from 'acorn';
import { counted } from '../words.js';
import { RaceError } from './errors.js';

export const MOST_CHARACTERS = 100_000;

/**
 * @typedef {object} Outline
 * @property {[name: string, line: number][]} cases Those that are written out in `cases`.
 * @property {[name: string, line: number][]} declarations Those at the top level.
 * @property {number | undefined} importLine Of the first import.
 */

/**
 * Throws the first syntax error, with its place. Engines do not all say where they stumbled.
 * @param {string} source
 * @param {'module' | 'script'} sourceType
 * @param {import('acorn').Token[]} [onToken] Gets the tokens.
 */
export function parsed(source, sourceType, onToken) {
  if (source.length > MOST_CHARACTERS) {
    throw new RaceError(`The code can be at most ${counted(MOST_CHARACTERS, 'character')} long.`);
  }
  try {
    return parse(source, { ecmaVersion: 'latest', sourceType, locations: true, onToken });
  } catch (error) {
    const { message, loc } = /** @type {Error & { loc?: import('acorn').Position }} */ (error);
    const cause = message.includes('sourceType')
      ? 'Leave out import and export'
      : message.replace(/ \(\d+:\d+\)$/, '');
    const place = loc ? ` on line ${loc.line}, character ${loc.column + 1}` : '';
    throw new RaceError(`Syntax error${place}: ${cause}.`);
  }
}

/** @param {import('acorn').Node} node */
const lineOf = (node) => node.loc?.start.line ?? 0;

/** @param {import('acorn').Property} property */
export const nameOf = ({ key }) =>
  key.type === 'Identifier' ? key.name : String('value' in key && key.value);

/**
 * @param {import('acorn').ObjectExpression} object
 * @returns {[string, number][]}
 */
function casesIn(object) {
  /** @type {Map<string, number>} */
  const lines = new Map();
  for (const property of object.properties) {
    if (property.type !== 'Property' || property.computed) continue;
    const { key } = property;
    const name = nameOf(property);
    // JavaScript would keep only the last.
    if (lines.has(name)) {
      const both = `lines ${lines.get(name)} and ${lineOf(key)}`;
      throw new RaceError(`Two cases are named “${name}”, on ${both}. Rename one.`);
    }
    lines.set(name, lineOf(key));
  }
  return [...lines];
}

/**
 * @param {string} source
 * @returns {Outline}
 */
export function outline(source) {
  /** @type {Outline} */
  const found = { cases: [], declarations: [], importLine: undefined };
  for (const statement of parsed(source, 'module').body) {
    if ('source' in statement && statement.source) found.importLine ??= lineOf(statement);
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (node?.type === 'FunctionDeclaration') found.declarations.push([node.id.name, lineOf(node)]);
    if (node?.type !== 'VariableDeclaration') continue;
    for (const { id, init } of node.declarations) {
      if (id.type !== 'Identifier') continue;
      found.declarations.push([id.name, lineOf(id)]);
      if (id.name === 'cases' && init?.type === 'ObjectExpression') found.cases = casesIn(init);
    }
  }
  return found;
}
