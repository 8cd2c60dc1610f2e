// The types of the calls in `src/lib.rs`. Only the type checker reads this file.
/** @import { Case, Floor, Labels, Move, Square } from "../../render/page/data.js" */

/** @typedef {{side: number, queens: Square[]}} Queens */
/** @typedef {{start: Queens, moves: string[]}} Game */

/**
 * @typedef {object} Position
 * @property {Queens} board
 * @property {Labels} labels
 * @property {Move[]} moves Those played.
 * @property {Square[][]} reach For each queen, the squares that it can move to.
 * @property {[Square, Square][]} attacks
 * @property {boolean} isSolved
 */

/** @typedef {{lowerBound: number, jumpMoves: number | null, plan: Move[]}} Answer */
/** @typedef {{elbow: Square, missing: number}} Tile */
/** @typedef {{rows: number, cols: number, holes: Square[], tiles: Tile[]}} Laid */
/**
 * @typedef {{rest: Tile[]} | {reason: string, forced: Tile[], squares: Square[], rooms: Square[]}}
 *   Outlook
 */

/**
 * For each call, its request and its reply.
 * @typedef {object} Calls
 * @property {[string, Queens]} read
 * @property {[{text: string, first: number | null}, {board: Queens, note: string | null} | null]}
 *   paste Null if `first` must be given.
 * @property {[{side: number, wanted: {moves: number} | "trap", seed: number}, Queens]} deal
 * @property {[Game, Position]} position
 * @property {[{board: Queens, index: number, from: Square, to: Square}, {reason: string | null,
 *   blocker: Square | null}]} check
 * @property {[Queens, Answer]} solve
 * @property {[Queens, Case[]]} explain
 * @property {[Queens, Queens]} complete
 * @property {[Queens, string | null]} count
 * @property {[number, {steps: number, isWhole: boolean, solved: number[]}]} trace
 * @property {[{side: number, step: number}, {queens: Square[], removed: Square | null, attacked:
 *   Square[]}]} traceStep
 * @property {[Laid, null]} fit
 * @property {[Laid, {holes: Square[], tiles: Tile[]}]} resize
 * @property {[Laid, Outlook]} cover
 * @property {[Laid, {lifted: Tile[], tiles: Tile[]}]} rescue
 * @property {[Laid, string | null]} countCovers
 * @property {[Laid, Floor]} recursion
 */

export {};
