import { parsed } from '../../../lib/race/source.js';
import { thousands } from '../../../lib/words.js';
import { inspectSquare } from '../../engine/quiz/core.js';
import { codeBlock } from '../../racing/code.js';
import { coloured } from '../../racing/colouring.js';
import { ratioWithRange } from '../../racing/measurement.js';
import { explain, smallSquare } from '../../racing/square.js';
import { draftField } from '../../storage/draft-field.js';
import { button, fill, h } from '../../ui/dom.js';
import { editor } from '../../ui/editor.js';
import { messageOf } from '../../ui/messages.js';
import { labStore, NEW_LAB } from '../state.js';
import { runAudit } from './auditing.js';
import { checkerChoice, orderChoice, rustRacer } from './choices.js';
import { runRace } from './racing.js';
import { rankingChart } from './ranking-chart.js';
import { EXAMPLE, SUMS_FIRST } from './scripts.js';

/** @import { Comparison } from '../../engine/quiz/core.js' */
/** @import { Racer } from './choices.js' */

/**
 * @param {string} name
 * @param {string} source
 * @returns {Racer}
 */
function scriptRacer(name, source) {
  return { name, language: 'JavaScript', contender: { name, source } };
}

/** @param {string} square */
function counterExample(square) {
  const inspection = inspectSquare(Uint8Array.from(square, Number));
  const mistake =
    inspection.finding === 'right'
      ? `It rejects ${square}, which is magic.`
      : `It accepts ${square}, which is not magic.`;
  return h(
    'div',
    { class: 'counter-example' },
    smallSquare(square),
    h(
      'p',
      {},
      h('strong', { class: 'problem' }, 'Your checker is wrong. '),
      `${mistake} ${explain(inspection)[1]}`,
    ),
  );
}

/**
 * @param {Comparison} comparison
 * @param {Racer} rival
 */
function duel(comparison, { name, language }) {
  const outcome = {
    left: 'Faster than',
    right: 'Slower than',
    same: 'Level with',
    unsure: 'Unsure against',
  };
  return h(
    'p',
    { class: 'duel', 'data-verdict': comparison.verdict },
    h('strong', {}, `${outcome[comparison.verdict]} “${name}” in ${language}. `),
    ratioWithRange(comparison, 'yours', `“${name}”`),
  );
}

/**
 * @param {import('../../ui/job.js').Job} job
 * @returns {import('../view.js').Panel}
 */
export function ownPanel(job) {
  const rival = checkerChoice('Rust rival', 'sums_first');
  const order = orderChoice();
  const verification = h('div', { class: 'verification', role: 'status' });
  const results = h('div', { class: 'results', 'aria-live': 'polite' });
  const code = editor('Your checker, in JavaScript', () => {
    // Nothing known about the old text holds for the new.
    job.clear();
    fill(verification);
    fill(results);
  });
  const draft = draftField(code.field, labStore, NEW_LAB);

  /**
   * @param {'quick' | 'full'} extent
   * @returns {Promise<Racer | undefined>} The visitor's checker, if it passed.
   */
  async function verify(extent) {
    fill(verification);
    const source = code.field.value;
    try {
      parsed(source, 'script');
    } catch (error) {
      return void job.fail(messageOf(error));
    }

    const racer = scriptRacer('yours', source);
    const findings = await runAudit(job, racer.contender, extent);
    if (!findings) return undefined;
    if (findings.counterExample) {
      // A wrong checker's times mean nothing.
      fill(results);
      return void fill(verification, counterExample(findings.counterExample));
    }
    const squares = thousands(findings.checked);
    const [headline, detail] =
      extent === 'full'
        ? ['Proved.', `It is right on all ${squares} candidates.`]
        : ['No mistake found', `in ${squares} tricky squares. Only trying them all is proof.`];
    fill(verification, h('p', {}, h('strong', { class: 'good' }, headline), ` ${detail}`));
    return racer;
  }

  async function start() {
    fill(results);
    const rivals = [scriptRacer('sums first', SUMS_FIRST), rustRacer(rival.value())];
    const own = await verify('quick');
    const raced = own && (await runRace(job, [own, ...rivals], order.value()));
    if (!raced) return;
    const { pairs, standings } = raced.result;
    const duels = rivals.map(
      (racer, index) => pairs[index] && duel(pairs[index].comparison, racer),
    );
    fill(results, raced.card(rankingChart([own, ...rivals], standings), ...duels));
    results.scrollIntoView({ block: 'nearest' });
  }

  function restoreExample() {
    if (confirm('Replace your code with the example?')) code.replace(EXAMPLE);
  }

  const parts = [
    h(
      'div',
      { class: 'card columns' },
      h(
        'div',
        {},
        h(
          'div',
          { class: 'card-head' },
          h('h3', { class: 'eyebrow' }, 'Your checker'),
          button('Back to the example', restoreExample, { class: 'button quiet' }),
        ),
        code.element,
        draft.element,
      ),
      h(
        'div',
        { class: 'stack' },
        h(
          'p',
          {},
          'Write ',
          h('code', {}, 'isMagic'),
          ' in JavaScript. It is checked for mistakes, then raced against a JavaScript “sums first” and a Rust checker. Your draft stays in this browser.',
        ),
        h('div', { class: 'fields' }, rival.element, order.element),
        h(
          'div',
          { class: 'actions' },
          button('Verify and race', start, { class: 'button primary' }),
          button('Prove on all 387 million', () => verify('full')),
        ),
        job.element,
        verification,
      ),
    ),
    results,
    h(
      'details',
      { class: 'checker card helper' },
      h('summary', {}, 'The JavaScript “sums first”'),
      codeBlock(coloured(SUMS_FIRST, 'javascript')),
    ),
  ];
  return { parts, follow: draft.follow };
}
