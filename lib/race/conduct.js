// The course of a race file's races, from whichever thread watches over them.

import { driveRace } from '../timing.js';
import { thousands } from '../words.js';
import { RaceError } from './errors.js';

/** @import { RaceSession, SizeResult } from './session.js' */

export const MOST_SECONDS = 600;

/** @typedef {'open' | 'tryCases' | 'startRace' | 'runBurst' | 'dropBurst' | 'finishRace'} Step */

/**
 * @typedef {object} Conduct
 * @property {number | undefined} [seconds] How long to measure each size.
 * @property {string | undefined} [expected] A case to set against all the others.
 * @property {{ size: number | undefined } | undefined} [only] Races one size, which a file with several must name.
 * @property {(share: number, words: string) => void} [onProgress]
 * @property {import('../timing.js').Driving['isFairDuring']} [isFairDuring]
 */

/** @typedef {{ warnings: string[], results: SizeResult[] }} Findings */

/**
 * @param {(number | undefined)[]} sizes
 * @param {number | undefined} wanted
 */
function oneOf(sizes, wanted) {
  if (sizes.includes(wanted)) return wanted;
  if (wanted === undefined && sizes.length === 1) return sizes[0];
  const has = sizes.includes(undefined) ? 'no sizes' : `the sizes ${sizes.join(', ')}`;
  const asks = wanted === undefined ? 'names no size' : `asks for size ${wanted}`;
  throw new RaceError(`The round ${asks}, but its race has ${has}.`);
}

/**
 * @param {{ [Name in Step]: (...args: Parameters<RaceSession[Name]>) => Promise<Awaited<ReturnType<RaceSession[Name]>>> }} session
 * @param {Conduct} conduct
 * @returns {Promise<Findings>}
 */
export async function conductRaces(session, conduct) {
  const { seconds, expected, only, onProgress, isFairDuring } = conduct;
  onProgress?.(0, 'comparing the answers');
  const { names, sizes: allSizes, warnings } = await session.open();
  const sizes = only ? [oneOf(allSizes, only.size)] : allSizes;
  if (expected !== undefined && !names.includes(expected)) {
    throw new RaceError(`No case is named “${expected}”. The cases are ${names.join(', ')}.`);
  }
  for (const size of sizes) await session.tryCases(size);

  const results = [];
  for (const [at, size] of sizes.entries()) {
    const place =
      sizes.length > 1 ? `size ${thousands(size ?? 0)} (${at + 1} of ${sizes.length}): ` : '';
    onProgress?.(at / sizes.length, `${place}warming up`);
    await driveRace(session, await session.startRace(size, seconds), {
      isFairDuring,
      onOutlook({ share, leftMs, isExtended }) {
        const left = `${Math.ceil(leftMs / 1000)} s`;
        const words = isExtended
          ? `too close to call yet, so up to ${left} more`
          : `about ${left} to go`;
        onProgress?.((at + share) / sizes.length, place + words);
      },
    });
    results.push(await session.finishRace(expected));
  }
  return {
    warnings: [...new Set([...warnings, ...results.flatMap((it) => it.warnings)])],
    results,
  };
}

/**
 * What `ninefold race --json` prints.
 * @param {Findings} findings
 * @returns {import('../index.js').RaceReport}
 */
export function reportOf({ warnings, results }) {
  return {
    version: 1,
    warnings,
    results: results.map(({ size, cases, comparisons }) => ({ size, cases, comparisons })),
  };
}
