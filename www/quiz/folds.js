// The rest of a reveal, each part folded away.

import { capitalised } from '../../lib/words.js';
import { publishedRatio } from '../engine/packs/pack.js';
import { funnelCard } from '../racing/funnel.js';
import { caveats, timeBars } from '../racing/measurement.js';
import { ratioInWords } from '../racing/ratio.js';
import { samplesChart } from '../racing/samples-chart.js';
import { fold, h, prose } from '../ui/dom.js';
import { compiledPair } from './compiled.js';
import { reasonFor } from './reveal.js';

/** @import { Played } from './reveal.js' */
/** @import { Child } from '../ui/dom.js' */

/**
 * @param {Played} played
 * @returns {Child[] | undefined}
 */
function publishedResult({ pack: { publisher }, round }) {
  const { published } = round;
  const ratio = publishedRatio(round);
  if (!publisher || !ratio) return undefined;
  return [
    h('p', { class: 'published-verdict' }, capitalised(ratioInWords(ratio))),
    Array.isArray(published) && timeBars(published, (seconds) => `${seconds} s`),
    h('p', { class: 'small' }, publisher.method),
  ];
}

/**
 * @param {Played} played
 * @param {Child} rerun
 */
export function foldsFor(played, rerun) {
  const { pack, round, answer } = played;
  const { measured } = answer;
  const funnel = measured && funnelCard(measured);
  const published = publishedResult(played);
  /**
   * @param {string} name
   * @param {string} title
   * @param {() => Child[]} draw
   */
  const part = (name, title, draw) =>
    fold(title, () => [h('div', { class: 'stack' }, ...draw())], { class: `fold card ${name}` });
  return [
    reasonFor(round.when, measured?.comparison) &&
      part('mechanism', 'More on why', () => [h('p', {}, ...prose(round.why))]),
    round.counts && part('compiled', 'The compiled code', () => compiledPair(pack, round)),
    measured &&
      part('samples', 'How it was measured', () => [
        samplesChart(measured.comparison, answer.guess),
        ...caveats(measured).remarks,
      ]),
    published && part('published', capitalised(pack.publisher?.name ?? ''), () => published),
    funnel && part('exits', 'Where candidates leave', () => [funnel]),
    rerun && part('rerun', 'Does the order matter?', () => [rerun]),
  ];
}
