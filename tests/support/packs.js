import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';

const jsonAt = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url)));

/** Every pack, as the page loads it. */
export const PACKS = jsonAt('pkg/packs/covers.json').map(({ id }) =>
  jsonAt(`pkg/packs/${id}/pack.json`),
);

export const packNamed = (id) => PACKS.find((pack) => pack.id === id);
export const fixture = (name) => jsonAt(`tests/fixtures/${name}.json`);

/** Where `class-v1.json` is stored. */
export const CLASS_KEY = 'class:yie6haxopp19';

/** As a link carries it, by Node's own zlib. */
export function packed(value) {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return `1.${deflateSync(text).toString('base64url')}`;
}

/** A stored measurement with this ratio, whose range reaches `spread` to either side. */
export function measurement(verdict, ratio, spread = 1.02) {
  const { measured } = fixture('pack-v2').answers[0];
  const figures = { verdict, ratio, low: ratio / spread, high: ratio * spread };
  return {
    ...measured,
    comparison: { ...measured.comparison, ...figures, rightNs: 2 * ratio, leftNs: 2 },
  };
}

/** What `open` takes for a pack that was played to the end, and stands at a round or the score. */
export function played(pack, measuredIn, at) {
  const answers = pack.rounds.map((round) => ({
    round: round.id,
    guess: 2,
    measured: measuredIn(round),
  }));
  return { stored: { [`ninefold:pack:${pack.id}`]: JSON.stringify({ version: 2, at, answers }) } };
}
