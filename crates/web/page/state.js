// The one value that the playground is drawn from. An action makes a new value; nothing else does.
import { Needs, Refusal } from "./engine.js";
import { rememberChange } from "./links.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { Calls, Game, Laid, Queens } from "./calls.js" */
/** @import { Searcher } from "./engine.js" */

/**
 * @typedef {object} State
 * @property {string} view
 * @property {Game} game
 * @property {Queens | null} setup A board that is being set up by hand. The game waits behind it.
 * @property {number} wanted The moves that a dealt board is to need.
 * @property {Square | null} held The queen in hand.
 * @property {Room} floor
 * @property {Room[]} earlier The floors that Undo goes back to.
 * @property {Square[]} stroke The squares that a drag is painting. The floor changes when it ends.
 * @property {Laid | null} deadEnd The floor on which a hint named tiles to lift, while they are lifted.
 * @property {string} tool What picking a square of the floor does.
 * @property {number} missing The turn of the tile in hand.
 * @property {Square | null} pointed The square of the floor that has the mouse or the focus.
 * @property {"" | "hint" | "plan" | "classic"} advice What was asked for. It is shown once it is found.
 * @property {Remark | null} remark
 * @property {Job | null} job
 * @property {boolean} isStopped Whether the player has stopped the search.
 * @property {string} problem What could not be read in the link.
 */

/**
 * @typedef {object} Remark What there is to say of the last action.
 * @property {string} text
 * @property {string} [tone]
 * @property {Square} [to] Where the queen in hand could not go.
 * @property {Square[]} [squares] Those at fault.
 * @property {boolean} [asksOrigin] Whether a pasted board could count from 0 or from 1.
 */

/**
 * @typedef {Laid & {chosen?: Square[]}} Room After a change of size, a floor remembers the holes
 *   that were chosen for it, so that they can come back.
 */

/**
 * @typedef {Partial<State> & {isNewEntry?: boolean}} Change A new entry in the browser's history
 *   is for a change that puts work aside, so that Back returns to it.
 */
/** @typedef {(state: State) => Change} Action It may throw a `Refusal`. */
/**
 * @typedef {{doing: string, side?: number, outcome: (needs: Needs) => Change | undefined}} Job A
 *   search that will change the position.
 */

/**
 * What a new position or view starts with. So no search can change a position that it was not asked
 * for.
 */
export const FRESH = /** @satisfies {Change} */ ({
  held: null,
  stroke: [],
  deadEnd: null,
  advice: "",
  remark: null,
  job: null,
  isStopped: false,
  problem: "",
});

const STOPPED = "The search was stopped, and claims nothing.";

/** @param {State} state @returns {Change} */
export function stopSearch({ job }) {
  return { job: null, isStopped: true, ...(job && warn(STOPPED)) };
}

/** @param {State["advice"]} advice @returns {Change} */
export function seekAdvice(advice) {
  return { advice, job: null, isStopped: false };
}

/**
 * Starts a job, unless it is the one under way.
 * @template {keyof Calls} N
 * @param {State} state
 * @param {{doing: string, side?: number}} about
 * @param {[N, Calls[N][0]]} call
 * @param {(reply: Calls[N][1]) => Change} finish
 * @returns {Change}
 */
export function startJob({ job }, about, [name, request], finish) {
  /** @type {Job["outcome"]} */
  const outcome = (needs) => {
    const reply = needs.get(name, request);
    return needs.refusal ? warn(needs.refusal) : reply ? finish(reply) : undefined;
  };
  return {
    job: job?.doing === about.doing ? job : { ...about, outcome },
    advice: "",
    isStopped: false,
  };
}

/** @param {string} text @param {Partial<Remark>} [marks] @returns {Change} */
export function warn(text, marks) {
  return { remark: { text, tone: "warning", ...marks } };
}

/**
 * @param {State} state
 * @param {Needs} needs
 * @param {string} doing
 * @returns {[text: string, tone: string]} Why a reply is not there.
 */
export function excuse({ isStopped }, { refusal }, doing) {
  if (refusal) return [refusal, "warning"];
  return isStopped ? [STOPPED, "warning"] : [`Searching for ${doing}…`, ""];
}

/**
 * @param {() => Change} make
 * @param {(message: string) => Change} otherwise
 * @returns {Change} What `make` gives, or `otherwise` if it is refused.
 */
export function attempt(make, otherwise) {
  try {
    return make();
  } catch (error) {
    if (error instanceof Refusal) return otherwise(error.message);
    throw error;
  }
}

export class Store {
  /** @type {(state: State, needs: Needs) => void} */
  draw = () => {};

  /** @param {State} state @param {Searcher} searcher */
  constructor(state, searcher) {
    this.state = state;
    this.searcher = searcher;
    searcher.onNews = () => this.update({});
  }

  /**
   * Does what the player asked, which ends the remark on what they did before.
   * @param {Action} action
   * @returns {void}
   */
  act(action) {
    this.update({ remark: null, ...attempt(() => action(this.state), warn) });
  }

  /**
   * Makes the new value, and brings the address and the page into line with it.
   * @param {Change} change
   * @returns {void}
   */
  update({ isNewEntry = false, ...change }) {
    const [before, needs] = [this.state, new Needs()];
    const hasMoved = /** @type {const} */ (["view", "game", "setup", "floor"]).some(
      (part) => part in change && change[part] !== before[part],
    );
    this.state = { ...before, ...(hasMoved && FRESH), ...change };
    if (hasMoved) rememberChange(before, this.state, isNewEntry);
    const outcome = this.state.job?.outcome(needs);
    if (outcome) this.update({ ...outcome, job: null });
    else this.draw(this.state, needs);
  }
}
