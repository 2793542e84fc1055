// What a pack is. `docs/packs.md` describes each field of its `pack.json`.

/** @import { Order } from '../../../pkg/quiz/core.js' */

/** @typedef {Record<'branches' | 'selects' | 'loads' | 'calls' | 'simd', number>} Counts */
/** @typedef {{ name: string, lines: string[] }} CompiledFunction */
/** @typedef {{ html?: string[], plain?: string, marked?: boolean[] | undefined }} Code */
/** @typedef {{ name: string, code: Code, isOpen: boolean }} HelperCard */
/** @typedef {{ id: string, name: string, code: Code, helpers: HelperCard[] }} CodeCard */
/** @typedef {{ left?: string, right?: string, same?: string }} Reasons One for each verdict. */

/**
 * @typedef {object} RoundFile
 * @property {string} id
 * @property {string} title
 * @property {string} question Shown before the guess. In every text, backticks mark code.
 * @property {string} why Holds whoever wins.
 * @property {string} [mechanism]
 * @property {Reasons} [when]
 * @property {number | [number, number]} [published] A ratio, or the two times in seconds.
 * @property {string} [left] The id of a contender in Rust.
 * @property {string} [right]
 * @property {string} [file] A race file.
 * @property {string} [unit] As in "a check".
 * @property {string} [note] Stands under the code.
 * @property {{ question: string, when: Reasons }} [second] Asks again, of the other order.
 * @property {{ claims: string[], says: string }} [compiled]
 */

/**
 * @typedef {object} PackFile
 * @property {string} title
 * @property {string} blurb
 * @property {number} place
 * @property {'rust' | 'races' | 'checkers'} runs
 * @property {RoundFile[]} rounds
 * @property {number} [firstNumber] The first round's `data-round`.
 * @property {Order} [order] Of the input. It is random unless this says otherwise.
 * @property {string} [unit]
 * @property {string} [note]
 * @property {string} [credit]
 * @property {{ name: string, method: string }} [publisher]
 */

/**
 * What the build, or a pack that travels, adds to a round.
 * @typedef {object} RoundCode
 * @property {{ left: CodeCard, right: CodeCard }} [cards]
 * @property {Code} [wholeFile]
 * @property {{ left: Counts, right: Counts }} [counts]
 * @property {string} [cause] What the compiled code shows, if it does.
 * @property {string} [source] Of the race file.
 * @property {number | undefined} [size] Which of its sizes is raced.
 * @property {Record<string, string>} [files] Wasm that lies beside it, in base64.
 */

/** @typedef {Omit<RoundFile, 'compiled'> & RoundCode} Round */

/**
 * `packed` is the link's data, if the pack is someone else's.
 * @typedef {Omit<PackFile, 'rounds'> & { id: string, rounds: Round[], packed?: string }} Pack
 */

/**
 * @param {Pack} pack
 * @returns {[first: Order, second: Order]}
 */
export function ordersOf({ order }) {
  return order === 'inOrder' ? ['inOrder', 'random'] : ['random', 'inOrder'];
}

/**
 * Right time ÷ left time.
 * @param {Pick<Round, 'published'>} round
 */
export function publishedRatio({ published }) {
  return Array.isArray(published) ? published[1] / published[0] : published;
}
