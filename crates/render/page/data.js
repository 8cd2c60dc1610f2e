// The types of what `src/page` writes into a page. Only the type checker reads this file.

/** @typedef {[row: number, col: number]} Square */
/** @typedef {{files: string[], ranks: string[]}} Labels */
/** @typedef {{from: Square, to: Square, name: string, blocker?: Square | null}} Move */

/**
 * @typedef {object} Plan
 * @property {Square[][]} positions Before each move, and after the last.
 * @property {[Square, Square][][]} attacks For each position, the queens that attack each other. A
 *   question has none.
 * @property {Move[]} moves
 * @property {{name: string, arrow: [Square, Square] | null} | null} refused The next move, which is illegal.
 * @property {string[]} unreached The moves that come after that one.
 * @property {Square[]} faults What is wrong in the last position.
 */

/**
 * @typedef {object} Target
 * @property {number[]} columns
 * @property {number} cost
 * @property {string} matrix A digit for each queen and each of the target's rows.
 * @property {number[]} matching The row for each queen.
 * @property {{least: string, last: string} | null} table For each set, a base-36 digit for its
 *   cost, and one for the row that its last queen takes.
 */

/**
 * @typedef {object} Working
 * @property {Target[]} targets
 * @property {number} best
 * @property {boolean} isListed Whether these are all the targets.
 * @property {number[]} sets In the order filled. Bit `row` stands for the target's square in that row.
 */

/**
 * @typedef {object} Case
 * @property {"answer" | "question" | "unsolvable" | "attempt"} kind
 * @property {string} caption
 * @property {string} note
 * @property {string} task What a question asks.
 * @property {Labels} labels
 * @property {Plan} plan
 * @property {Plan | null} classic
 * @property {string} jumps Which moves of the classic plan are blocked, in sentences.
 * @property {Working | null} working
 */

/**
 * @typedef {object} Boards
 * @property {string} legend
 * @property {Square[]} forbidden
 * @property {Diagram[]} boards
 */

/**
 * @typedef {object} Diagram
 * @property {Labels} labels
 * @property {string | null} caption
 * @property {string} note The verdict on a placement.
 * @property {boolean} isSolved
 * @property {Square[]} queens
 * @property {Square[]} added
 * @property {[Square, Square][]} attacks
 */

/**
 * @typedef {{level: number, side: number, corner: Square, hole: Square, isStandIn: boolean}} Call
 */
/**
 * @typedef {{label: string, colour: number, squares: Square[], labelSquares: Square[], call?: Call
 *   | null}} Piece
 */

/**
 * @typedef {object} Floor
 * @property {string} caption
 * @property {number} rows
 * @property {number} cols
 * @property {Square} first The numbers of the top row and the left column.
 * @property {Square} skipped The rows above a window, and the columns to its left.
 * @property {Square[]} holes
 * @property {Piece[]} pieces
 * @property {Square[]} faults
 * @property {number | null} quadrantSide
 * @property {number} levels
 */

export {};
