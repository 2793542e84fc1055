import { counted, figure } from '../../../lib/words.js';
import { checkerIds, sourceListing } from '../../engine/quiz/core.js';
import { codeCard } from '../../racing/code.js';
import { cardOf } from '../../racing/colouring.js';
import { smallSquare } from '../../racing/square.js';
import { button, fill, h } from '../../ui/dom.js';
import { runAudit } from './auditing.js';
import { checkerChoice } from './choices.js';

const ANSWERS = 8;

/**
 * @param {import('../../ui/job.js').Job} job
 * @returns {import('../view.js').Panel}
 */
export function sweepPanel(job) {
  const ids = checkerIds().filter((id) => id !== 'empty');
  const checker = checkerChoice('Checker', 'sums_first', ids);
  const found = h('div', { class: 'found' });
  const conclusion = h('p', { role: 'status' });
  const code = h('div');

  /** @param {string[]} squares */
  function showFound(squares) {
    const slots = Array.from({ length: ANSWERS }, (_, slot) => squares[slot]);
    fill(
      found,
      ...slots.map((square) => (square ? smallSquare(square) : h('div', { class: 'slot' }))),
    );
  }

  function reset() {
    job.cancel();
    showFound([]);
    fill(conclusion);
    fill(code, codeCard(cardOf(sourceListing(checker.value()), 'rust')));
  }

  async function start() {
    reset();
    const began = performance.now();
    const contender = { id: checker.value() };
    const findings = await runAudit(job, contender, 'full', ({ accepted }) => showFound(accepted));
    if (!findings) return;
    if (findings.counterExample) return job.fail(`It is wrong about ${findings.counterExample}.`);
    const seconds = figure((performance.now() - began) / 1000);
    fill(
      conclusion,
      h('strong', {}, `${counted(findings.accepted.length, 'magic square')} `),
      `among ${counted(findings.checked, 'candidate')}, in ${seconds} s. That includes making the candidates; to compare checkers, race them.`,
    );
  }

  checker.element.addEventListener('change', reset);
  reset();
  const parts = [
    h(
      'div',
      { class: 'card stack' },
      h(
        'p',
        {},
        'The original challenge: try all 387,420,489 candidates in order, and find the eight.',
      ),
      h(
        'div',
        { class: 'fields' },
        checker.element,
        button('Sweep', start, { class: 'button primary' }),
      ),
      job.element,
      found,
      conclusion,
    ),
    code,
  ];
  return { parts };
}
