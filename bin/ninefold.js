#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { complain, Refusal, wholeNumber } from './status.js';

const HELP = `Usage:
  ninefold [serve] [--port N]      Serve the site on this computer, and print its address
  ninefold race FILE [--json] [--seconds N] [--expect CASE]
                                   Race the cases in a JavaScript module
  ninefold solve [FILE...]         Solve sudokus
  ninefold rate [FILE...]          Rate sudokus on Sudoku Explainer's scale
  ninefold generate [--level easy|medium|hard|diabolical] [--count N] [--seed N]
                                   Make sudokus; by default, one medium one
  ninefold logic [FILE] [--json]   Solve a logic puzzle, and explain the answer
  ninefold --help | --version

Without a file, or with -, a command reads standard input. solve and rate read
lines of 81 cells, grids, CSV and more, up to a line that says "end".

race runs the file, and all that it imports, with your own rights. The file has
  export const cases = { one(input) { ... }, other(input) { ... } };
and may export setup({ size, random }), sizes and same(a, b). --seconds measures
each size for that long. It exits with 1 if the answers differ or a case beats
the one that --expect names, and with 2 if the file cannot be run.

solve prints a line for each puzzle, in order: 81 digits, or a line that starts
"no solution", "multiple solutions" or "unreadable" and goes on to the cause.
rate prints the puzzle, its rating and its hardest technique, between tabs.
A rating above 4.4 is an estimate.

Exit status: 0 if every puzzle has its one answer, 1 if one has none or several,
2 for input that cannot be read or a wrong call.`;

/** @param {string} path From the package's root. */
const inPackage = (path) => new URL(`../${path}`, import.meta.url);

/** @param {string} cause */
const wrongCall = (cause) => new Refusal(`${cause}. See ninefold --help.`);

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
        port: { type: 'string' },
        level: { type: 'string' },
        count: { type: 'string' },
        seed: { type: 'string' },
        seconds: { type: 'string' },
        expect: { type: 'string' },
        json: { type: 'boolean' },
      },
    });
  } catch (error) {
    const [cause = ''] = /** @type {Error} */ (error).message.split(/\.\s/);
    throw wrongCall(cause);
  }
}

/** @param {string | undefined} port */
async function serve(port) {
  const number = port === undefined ? undefined : wholeNumber('port', port, 65535);
  const { serveOnUsualPort, serveSite } = await import('./server.js');
  const serving = number === undefined ? serveOnUsualPort() : serveSite({ port: number });
  const { url } = await serving.catch(({ code }) => {
    throw new Refusal(`cannot use port ${port}: ${code === 'EADDRINUSE' ? 'it is taken' : code}.`);
  });
  console.log(url);
}

const sudoku = () => import('./sudoku.js');

/** @typedef {ReturnType<typeof readArguments>['values']} Options */

/**
 * A command's code is imported only when it runs, since that starts its wasm.
 * @type {Record<string, {
 *   mostFiles: number,
 *   options: (keyof Options)[],
 *   run: (files: string[], options: Options) => Promise<void>,
 * }>}
 */
const COMMANDS = {
  serve: { mostFiles: 0, options: ['port'], run: (_, { port }) => serve(port) },
  race: {
    mostFiles: 1,
    options: ['json', 'seconds', 'expect'],
    run: async ([file], options) => (await import('./race.js')).race(file, options),
  },
  solve: { mostFiles: Infinity, options: [], run: async (files) => (await sudoku()).solve(files) },
  rate: { mostFiles: Infinity, options: [], run: async (files) => (await sudoku()).rate(files) },
  generate: {
    mostFiles: 0,
    options: ['level', 'count', 'seed'],
    run: async (_, options) => (await sudoku()).generate(options),
  },
  logic: {
    mostFiles: 1,
    options: ['json'],
    run: async ([file], options) => (await import('./logic.js')).logic(file, options),
  },
};

async function run() {
  const { values, positionals } = readArguments();
  const [name = 'serve', ...files] = positionals;
  if (values.help) return console.log(HELP);
  if (values.version) {
    return console.log(JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version);
  }
  const command = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!command) throw wrongCall(`there is no command "${name}"`);
  if (files.length > command.mostFiles) {
    throw wrongCall(`${name} takes ${command.mostFiles ? 'one file' : 'no files'}`);
  }
  const given = /** @type {(keyof Options)[]} */ (Object.keys(values));
  const stray = given.find((option) => !command.options.includes(option));
  if (stray) {
    const owners = Object.keys(COMMANDS).filter((it) => COMMANDS[it]?.options.includes(stray));
    throw wrongCall(`--${stray} goes with ${owners.join(' or ')}`);
  }
  if (!existsSync(inPackage('dist/index.html'))) {
    throw new Refusal('not built yet. Run: npm run build');
  }
  await command.run(files, values);
}

process.stdout.on('error', ({ code, message }) => {
  // A closed pipe means that the reader has all it wants.
  if (code !== 'EPIPE') complain(`cannot write: ${message}`);
  process.exit();
});

try {
  await run();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  complain(error.message);
}
