// Runs in the sandbox: loads a race file, and holds its session.

import { hostSession } from '../../../lib/race/host.js';
import * as timer from '../../../pkg/timer/core.js';
import { exposeInSandbox } from '../sandbox/inside.js';

/** What a file sees as its own address. The files that were added to the page lie beside it. */
const ADDRESS = 'file:///race.js';

/** @param {Map<string, ArrayBuffer>} files */
function serveFiles(files) {
  self.fetch = async (resource) => {
    const address = new URL(resource instanceof Request ? resource.url : resource, ADDRESS);
    if (address.protocol !== 'file:') throw new TypeError('The sandbox has no network.');
    const name = decodeURIComponent(address.pathname.split('/').at(-1) ?? '');
    const bytes = files.get(name);
    if (!bytes)
      throw new TypeError(`“${name}” is not here. Drop it on the page, or use “Add a file”.`);
    return new Response(bytes, { headers: { 'content-type': 'application/wasm' } });
  };
}

const api = {
  /** @type {import('../../../lib/race/session.js').RaceSession | undefined} */
  session: undefined,

  /**
   * @param {object} race
   * @param {ArrayBuffer} race.timer
   * @param {string} race.source
   * @param {import('../../../lib/race/source.js').Outline} race.outline
   * @param {Map<string, ArrayBuffer>} race.files
   */
  async load({ timer: bytes, source, outline, files }) {
    await timer.default({ module_or_path: bytes });
    serveFiles(files);
    /** @type {Set<string>} */
    const copies = new Set();
    const loadCopy = () => {
      // On the first line, to keep the lines' numbers. The last makes each copy's text unique.
      const text = `import.meta.url = '${ADDRESS}'; ${source.replace(/^#!/, '//')}\n// ${copies.size}`;
      const url = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
      copies.add(url);
      return import(/* @vite-ignore */ url);
    };
    const session = hostSession(
      timer,
      loadCopy,
      { outline, isTheFile: (it) => copies.has(it) },
      send,
    );
    api.session = session;
    /** @param {unknown} thrown */
    const onStray = (thrown) => send({ fault: session.blame.errorFor(thrown).message });
    addEventListener('error', (event) => {
      event.preventDefault();
      onStray(event.error);
    });
    addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      onStray(event.reason);
    });
  },
};

const send = exposeInSandbox(api);
