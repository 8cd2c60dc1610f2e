// The types of the calls in `src/lib.rs`. Only the type checker reads this file.
/** @import { Case, Floor, Labels, Move, Square } from "../../render/page/data.js" */

/** @typedef {{side: number, queens: Square[]}} Queens */

/**
 * @typedef {object} Position
 * @property {Queens} board
 * @property {Labels} labels
 * @property {Move[]} moves Those played.
 * @property {Square[][]} reach For each queen, the squares that it can move to.
 * @property {[Square, Square][]} attacks
 * @property {boolean} isSolved
 * @property {Answer | null} answer For a whole board that is small enough to solve at once.
 */

/** @typedef {{lowerBound: number, jumpMoves: number | null, plan: Move[]}} Answer */
/** @typedef {{elbow: Square, missing: number}} Tile */
/** @typedef {{rows: number, cols: number, holes: Square[], tiles: Tile[]}} Laid */
/** @typedef {{rest: Tile[]} | {reason: string, forced: Tile[], squares: Square[], rooms: Square[]}} Outlook */

/**
 * For each call, its request and its reply.
 * @typedef {object} Calls
 * @property {[string, Queens]} read
 * @property {[{text: string, first: number | null}, Queens | null]} paste Null if `first` must be given.
 * @property {[{side: number, wanted: {moves: number} | "trap", seed: number}, Queens]} deal
 * @property {[{start: Queens, moves: string[]}, Position]} position
 * @property {[{board: Queens, index: number, from: Square, to: Square}, {reason: string | null, blocker: Square | null}]} check
 * @property {[Queens, Answer]} solve
 * @property {[Queens, Case[]]} explain
 * @property {[{board: Queens, withPlan: boolean}, string]} boardPicture
 * @property {[Queens, Queens]} complete
 * @property {[Queens, string | null]} count
 * @property {[number, {steps: number, isWhole: boolean, solved: number[]}]} trace
 * @property {[{side: number, step: number}, {queens: Square[], removed: Square | null, attacked: Square[]}]} traceStep
 * @property {[Laid, number]} fit
 * @property {[Laid, Outlook]} cover
 * @property {[Laid, {kept: number, rest: Tile[]} | null]} rescue
 * @property {[Laid, string | null]} countCovers
 * @property {[Laid, Floor]} recursion
 * @property {[Laid, string]} floorPicture
 */

export {};
