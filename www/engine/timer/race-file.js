import { conductRaces } from '../../../lib/race/conduct.js';
import { outline } from '../../../lib/race/source.js';
import { watchdog } from '../../../lib/race/watchdog.js';
import { inSandbox } from '../sandbox/frame.js';
import { timerBytes } from './module.js';
import { soundFindings } from './sound.js';
import { staysVisibleDuring } from './visibility.js';
import scriptUrl from './worker.js?worker&url';

/**
 * Races a race file in the sandbox.
 * @param {{ source: string, files: Map<string, ArrayBuffer>, seconds?: number | undefined, only?: { size: number | undefined } }} race
 * @param {object} control
 * @param {AbortSignal} control.signal
 * @param {(share: number, words: string) => void} control.onProgress
 * @param {(line: string) => void} control.onPrinted
 */
export async function raceFile(
  { source, files, seconds, only },
  { signal, onProgress, onPrinted },
) {
  const found = outline(source);
  if (found.importLine) {
    throw new Error(
      `Line ${found.importLine} imports a module, and the page’s sandbox can load none. Paste that code in, or run the file with “ninefold race”.`,
    );
  }
  const timer = await timerBytes();
  return inSandbox(scriptUrl, signal, async (worker, signals, ended) => {
    const { hear, failure } = watchdog(onPrinted, ended);
    signals.onmessage = ({ data }) => hear(data);
    await worker.load({ timer, source, outline: found, files });
    const conduct = { seconds, only, onProgress, isFairDuring: staysVisibleDuring };
    return soundFindings(await Promise.race([conductRaces(worker.session, conduct), failure]));
  });
}
