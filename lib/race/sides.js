// A race file of two cases, as the two sides of a round. None of it runs here.

import { RaceError } from './errors.js';
import { outline, parsed } from './source.js';

/** @import { Node, Pattern, Program, Property } from 'acorn' */
/** @import { Listing } from '../../pkg/quiz/core.js' */

/**
 * @param {string} source
 * @param {Node} node
 */
function textOf(source, { start, end }) {
  const indent = /^[ \t]*/.exec(source.slice(source.lastIndexOf('\n', start - 1) + 1, start))?.[0];
  const lines = source.slice(start, end).split('\n');
  return lines
    .map((line) => (line.startsWith(indent ?? '') ? line.slice(indent?.length) : line))
    .join('\n');
}

/** @param {Program} program */
function declarationsIn(program) {
  return program.body.flatMap((statement) => {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    /** @type {{ id: Pattern, init?: Node | null }[]} */
    let named = [];
    if (node?.type === 'VariableDeclaration') named = node.declarations;
    if (node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration') named = [node];
    return named.flatMap(({ id, init }) =>
      id.type === 'Identifier' ? [{ name: id.name, init, statement }] : [],
    );
  });
}

/** @param {Property} property */
const nameOf = ({ key }) =>
  key.type === 'Identifier' ? key.name : String('value' in key && key.value);

/**
 * Each case's text with the top-level declarations that it names, the first case on the left. It
 * throws unless there are two, and both can be read without running the file.
 * @param {string} source
 * @returns {{ left: Listing, right: Listing, sizes: number[] | 'computed' | undefined }}
 */
export function sidesOf(source) {
  const { importLine } = outline(source);
  if (importLine) throw new RaceError(`Line ${importLine} imports a module, which a round cannot.`);
  const declarations = declarationsIn(parsed(source, 'module'));
  /** @param {string} wanted */
  const declared = (wanted) =>
    /** @type {import('acorn').Expression | undefined} */ (
      declarations.find(({ name }) => name === wanted)?.init
    );
  const cases = declared('cases');
  const written = cases?.type === 'ObjectExpression' ? cases.properties : undefined;
  if (!written?.every((it) => it.type === 'Property' && !it.computed)) {
    throw new RaceError(
      'A round shows each case’s code, so both must be written out in “export const cases = { … }”.',
    );
  }
  if (written.length !== 2) {
    throw new RaceError(`A round takes two cases, and this race has ${written.length}.`);
  }

  /** @param {Property} property */
  function listingOf(property) {
    const unused = new Map(declarations.map(({ name, statement }) => [name, statement]));
    unused.delete('cases');
    const texts = [{ name: nameOf(property), source: textOf(source, property) }];
    const shown = new Set();
    for (const text of texts) {
      for (const [word] of text.source.matchAll(/(?<![\w$]|[^.]\.)[\p{L}_$][\p{L}\d_$]*/gu)) {
        const statement = unused.get(word);
        if (!statement || shown.has(statement)) continue;
        shown.add(statement);
        texts.push({ name: word, source: textOf(source, statement) });
      }
    }
    const [own, ...helpers] = texts;
    return { id: nameOf(property), name: nameOf(property), source: own?.source ?? '', helpers };
  }

  const [left, right] = /** @type {[Property, Property]} */ (written);
  return { left: listingOf(left), right: listingOf(right), sizes: sizesIn(declared('sizes')) };
}

/** @param {import('acorn').Expression | undefined} node */
function sizesIn(node) {
  if (!node) return undefined;
  const items = node.type === 'ArrayExpression' ? node.elements : [null];
  const sizes = items.map((item) => (item?.type === 'Literal' ? item.value : undefined));
  return sizes.every((size) => typeof size === 'number') ? sizes : 'computed';
}
