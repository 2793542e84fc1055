// One race by one tool, in a process of its own: `node tools.js TOOL WORKLOAD RATIO [SECONDS]`.

import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { raceFileOf } from './workloads.js';

/**
 * @typedef {object} Outcome
 * @property {'left' | 'right' | 'same' | 'unsure'} verdict
 * @property {number} ratio
 * @property {number} seconds
 * @property {number} peakMb
 */

const [tool = '', workload = '', ratio = '1', seconds] = process.argv.slice(2);
const source = raceFileOf(workload, Number(ratio));

/** The cases on one input, as functions that take nothing and keep their answers. */
async function plainCases() {
  const { setup, cases } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const input = setup({ random: Math.random });
  const isAsync = workload === 'async';
  return { isAsync, first: () => cases.first(input), second: () => cases.second(input) };
}

/**
 * @param {boolean} hasWinner
 * @param {number} found
 */
function verdictOf(hasWinner, found) {
  return { verdict: hasWinner ? (found > 1 ? 'left' : 'right') : 'same', ratio: found };
}

/** @type {Record<string, () => Promise<{ verdict: string, ratio: number } | undefined>>} */
const TOOLS = {
  async Ninefold() {
    const { raceInWorker } = await import('../../bin/race/thread.js');
    const file = { url: pathToFileURL('workload.js').href, source };
    const conduct = { seconds: seconds ? Number(seconds) : undefined };
    return (await raceInWorker(file, conduct, console.error)).results[0]?.comparisons[0];
  },

  /** A winner is margins of error that do not overlap. */
  async tinybench() {
    const { Bench } = await import('tinybench');
    const { isAsync, first, second } = await plainCases();
    const bench = new Bench()
      .add('first', first, { async: isAsync })
      .add('second', second, { async: isAsync });
    const [a, b] = (await bench.run()).map(({ result }) => /** @type {any} */ (result).latency);
    return verdictOf(Math.abs(a.mean - b.mean) > a.moe + b.moe, b.mean / a.mean);
  },

  /** Its summary always names a winner, so only means over 5% apart count as one. */
  async mitata() {
    const { do_not_optimize, measure } = await import('mitata');
    const { isAsync, first, second } = await plainCases();
    const a = await measure(
      isAsync ? async () => do_not_optimize(await first()) : () => do_not_optimize(first()),
    );
    const b = await measure(
      isAsync ? async () => do_not_optimize(await second()) : () => do_not_optimize(second()),
    );
    return verdictOf(Math.abs(Math.log(b.avg / a.avg)) > Math.log(1.05), b.avg / a.avg);
  },

  /** A winner is a single "fastest". It gets 1 s a case and not its usual 5, as the others do. */
  async 'Benchmark.js'() {
    const { Suite } = createRequire(import.meta.url)('benchmark');
    const { isAsync, first, second } = await plainCases();
    const suite = new Suite();
    for (const work of [first, second]) {
      const deferred = (/** @type {any} */ run) => work().then(() => run.resolve());
      suite.add({ fn: isAsync ? deferred : work, defer: isAsync, maxTime: 1 });
    }
    await new Promise((resolve) => suite.on('complete', resolve).run());
    return verdictOf(
      suite.filter('fastest').length === 1,
      suite[1].stats.mean / suite[0].stats.mean,
    );
  },
};

const found = await TOOLS[tool]?.();
const peakMb = process.resourceUsage().maxRSS / 1000;
console.log(JSON.stringify({ ...found, seconds: performance.now() / 1000, peakMb }));
