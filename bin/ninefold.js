#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { complain, Refusal } from './status.js';

const HELP = `Usage:
  ninefold [serve] [--port N]   Serve the site on this computer, and print its address
  ninefold solve [FILE...]      Solve sudokus from files or standard input (-)
  ninefold --help | --version

solve prints a line for each puzzle, in order: 81 digits, or a line that starts
"no solution", "multiple solutions" or "unreadable" and goes on to the cause.
It reads lines of 81 cells, grids, CSV and more, up to a line that says "end".

Exit status: 0 if every puzzle has one solution, 1 if one has none or several,
2 for input that cannot be read or a wrong call.`;

/** @param {string} path From the package's root. */
const inPackage = (path) => new URL(`../${path}`, import.meta.url);

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
        port: { type: 'string' },
      },
    });
  } catch (error) {
    const cause = /** @type {Error} */ (error).message.split(/\.\s/)[0];
    throw new Refusal(`${cause}. See ninefold --help.`);
  }
}

/** @param {string} path */
function requireBuilt(path) {
  if (!existsSync(inPackage(path))) throw new Refusal('not built yet. Run: npm run build');
}

/** @param {string | undefined} port */
async function serve(port) {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
    throw new Refusal(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  requireBuilt('dist/index.html');
  const { serveOnUsualPort, serveSite } = await import('./server.js');
  const serving = port === undefined ? serveOnUsualPort() : serveSite({ port: Number(port) });
  const { url } = await serving.catch(({ code }) => {
    throw new Refusal(`cannot use port ${port}: ${code === 'EADDRINUSE' ? 'it is taken' : code}.`);
  });
  console.log(url);
}

async function run() {
  const { values, positionals } = readArguments();
  const [command = 'serve', ...files] = positionals;
  if (values.help) return console.log(HELP);
  if (values.version) {
    return console.log(JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version);
  }
  if (command === 'serve') {
    if (files.length > 0) throw new Refusal('serve takes no files. See ninefold --help.');
    return serve(values.port);
  }
  if (command !== 'solve')
    throw new Refusal(`there is no command "${command}". See ninefold --help.`);
  if (values.port !== undefined) throw new Refusal('--port goes with serve. See ninefold --help.');
  requireBuilt('pkg/ninefold_bg.wasm');
  const { solve } = await import('./solve.js');
  await solve(files);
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
