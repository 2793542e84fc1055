// Reads contenders' loops back out of a wasm module, as it ships.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** @import { Counts, CompiledFunction } from '../../www/engine/packs/pack.js' */

/** Deeper blocks are not indented further, so that two listings fit side by side on a phone. */
const DEEPEST = 6;

/** @type {Record<keyof Counts, RegExp>} */
const KINDS = {
  branches: /^(br_if|br_table|if)$/,
  selects: /^select$/,
  loads: /\.load/,
  calls: /^call/,
  simd: /^(v128|[if]\d+x\d+)\./,
};

/**
 * The last parts of a Rust path, which are the ones that a reader knows.
 * @param {string} symbol
 */
function shortName(symbol) {
  let path = symbol.replace(/\\([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  path = path.replace(/::h[0-9a-f]{16}.*|\[[0-9a-f]+\]|::\{+closure[^:]*/g, '');
  path = path.replace(/^<([\w:]+).* as .*>::/, '$1::');
  while (/<[^<>]*>/.test(path.slice(1))) path = path.replace(/(?<!^)(::)?<[^<>]*>/g, '');
  const parts = path.replace(/[<>]/g, '').split('::').slice(-2);
  // A type parameter's letter says nothing, and nor does a module named after its function.
  return [...new Set(parts)].filter((part) => part.length > 1).join('::');
}

/** @param {string[]} lines */
const opcodesOf = (lines) => lines.map((line) => line.trim().split(' ')[0] ?? '');

/**
 * A call that is followed by `unreachable` is a panic, such as a failed bounds check.
 * @param {string[]} opcodes
 * @param {number} at
 */
const isPanic = (opcodes, at) => opcodes[at] === 'call' && opcodes[at + 1] === 'unreachable';

/**
 * @param {CompiledFunction[]} functions
 * @returns {Counts}
 */
export function countsOf(functions) {
  const opcodes = opcodesOf(functions.flatMap(({ lines }) => lines));
  const kept = opcodes.filter((_, at) => !isPanic(opcodes, at));
  const count = (/** @type {RegExp} */ kind) => kept.filter((it) => kind.test(it)).length;
  return /** @type {Counts} */ (
    Object.fromEntries(Object.entries(KINDS).map(([name, kind]) => [name, count(kind)]))
  );
}

/** @param {Uint8Array} bytes */
async function textOf(bytes) {
  const wabt = await (await import('wabt')).default();
  const module = wabt.readWasm(bytes, { check: false });
  const text = module.toText({ foldExprs: false, inlineExport: false });
  module.destroy();
  return text;
}

/** @param {string} text */
function bodiesIn(text) {
  const functions = text.matchAll(/^ {2}\(func \(;(\d+);\).*\n((?: {4}.*\n)*)/gm);
  const linesOf = (body = '') =>
    body
      .replace(/\)\n$/, '')
      .split('\n')
      .filter((line) => !line.trimStart().startsWith('(local'))
      .map((line) => {
        const depth = Math.min(DEEPEST, (line.search(/\S/) - 4) / 2);
        const instruction = line.trim().replace(/\s*;; label = (@\d+)/, ' $1');
        // wabt gives a branch's label, and a float's decimal value, in a comment.
        const plain = instruction.replace(/\S+ \(;=?(.*?);\)/g, '$1');
        return ' '.repeat(Math.max(0, depth)) + plain;
      });
  return new Map([...functions].map(([, index, body]) => [Number(index), linesOf(body)]));
}

/**
 * A function's address is its place in the module's table.
 * @param {string} text
 */
function tableIn(text) {
  const segments = text.matchAll(/\(elem \(;\d+;\) \(i32\.const (\d+)\) func ([\d ]+)\)/g);
  return new Map(
    [...segments].flatMap(([, start, indices = '']) =>
      indices.split(' ').map((index, at) => [Number(start) + at, Number(index)]),
    ),
  );
}

/**
 * @param {string} dir Holds a built module, and the names that wasm-opt took out of it.
 */
export async function disassemble(dir) {
  const bytes = readFileSync(join(dir, 'core_bg.wasm'));
  const core = await import(pathToFileURL(join(dir, 'core.js')).href);
  await core.default({ module_or_path: bytes });
  const text = await textOf(bytes);
  const [bodies, table] = [bodiesIn(text), tableIn(text)];
  const names = readFileSync(join(dir, 'function-names.txt'), 'utf8').matchAll(/^(\d+):(.*)/gm);
  const symbols = new Map([...names].map(([, index, name = '']) => [Number(index), name]));
  const nameOf = (/** @type {number} */ index) => shortName(symbols.get(index) ?? String(index));

  /**
   * The function that a race calls, those of Ninefold's own that it reaches, and the library's
   * that they call, but for the allocator.
   * @param {string} id
   * @returns {CompiledFunction[]}
   */
  function loopOf(id) {
    const entry = table.get(core.loopAddress(id));
    if (entry === undefined) throw new Error(`the loop of ${id} is not in the module’s table`);
    const reached = new Set([entry]);
    for (const index of reached) {
      if (index !== entry && !/^<?ninefold/.test(symbols.get(index) ?? '')) continue;
      const lines = bodies.get(index) ?? [];
      const opcodes = opcodesOf(lines);
      for (const [at, line] of lines.entries()) {
        const callee = Number(/^ *call (\d+)$/.exec(line)?.[1]);
        const isShown = bodies.has(callee) && !/alloc/.test(symbols.get(callee) ?? '');
        if (isShown && !isPanic(opcodes, at)) reached.add(callee);
      }
    }
    // The optimiser merges functions that are the same, under either's name.
    const label = (/** @type {number} */ index) => (index === entry ? id : nameOf(index));
    return [...reached].map((index) => ({
      name: label(index),
      lines: (bodies.get(index) ?? []).map((line) =>
        line.replace(/(?<=call )\d+$/, (callee) => label(Number(callee))),
      ),
    }));
  }

  return { loopOf, listingOf: core.sourceListing };
}
