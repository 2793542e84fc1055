// A race file of two cases, as the two sides of a round. None of it runs here.

import { RaceError } from './errors.js';
import { nameOf, outline, parsed } from './source.js';

/** @import { Node, Pattern, Program, Property } from 'acorn' */
/** @import { Listing } from '../../pkg/quiz/core.js' */

/** Beyond these, a reader is better served by the whole file, which is on show too. */
const MOST_HELPERS = 30;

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

/**
 * Each case's text with the top-level declarations that it names, the first case on the left. It
 * throws unless there are two, and both can be read without running the file.
 * @param {string} source
 * @returns {{ left: Listing, right: Listing, sizes: number[] | 'computed' | undefined }}
 */
export function sidesOf(source) {
  const { importLine } = outline(source);
  if (importLine) throw new RaceError(`Line ${importLine} imports a module, which a round cannot.`);
  /** @type {import('acorn').Token[]} */
  const tokens = [];
  const program = parsed(source, 'module', tokens);
  const declarations = declarationsIn(program);
  const mentions = tokens.filter(
    ({ type }, at) => type.label === 'name' && !/^\??\.$/.test(tokens[at - 1]?.type.label ?? ''),
  );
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
  const uses = mentions.filter(({ start, end }) => source.slice(start, end) === 'cases');
  const meddler = program.body.find(
    ({ type, start, end }) =>
      type.endsWith('Statement') && uses.some((use) => use.start >= start && use.end <= end),
  );
  if (meddler) {
    throw new RaceError(
      `Line ${meddler.loc?.start.line} may change “cases”, so the code on show might not be what runs. Write each case out in full.`,
    );
  }
  if (written.length !== 2) {
    throw new RaceError(`A round takes two cases, and this race has ${written.length}.`);
  }

  /** @param {Property} property */
  function listingOf(property) {
    const statements = new Map(declarations.map(({ name, statement }) => [name, statement]));
    statements.delete('cases');
    /** @type {Map<Node, string>} */
    const reached = new Map([[property, nameOf(property)]]);
    for (const [node] of reached) {
      if (reached.size > MOST_HELPERS) break;
      for (const { start, end } of mentions) {
        const word = start >= node.start && end <= node.end ? source.slice(start, end) : '';
        const statement = statements.get(word);
        if (statement && !reached.has(statement)) reached.set(statement, word);
      }
    }
    const [, ...helpers] = [...reached]
      .slice(0, MOST_HELPERS + 1)
      .map(([node, name]) => ({ name, source: textOf(source, node) }));
    const name = nameOf(property);
    return { id: name, name, source: textOf(source, property), helpers };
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
