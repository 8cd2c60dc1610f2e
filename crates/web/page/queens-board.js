// Draws the queens' game: the position, who attacks whom, and whatever the last action pointed out.
import { Chessboard, nameOf } from "../../render/page/chessboard.js";
import { holds } from "../../render/page/dom.js";
import { SquareGrid } from "./grid.js";
/** @import { Move, Square } from "../../render/page/data.js" */
/** @import { Position } from "./calls.js" */
/** @import { Gestures } from "./grid.js" */

/**
 * @typedef {object} QueenMarks
 * @property {Square} [held] The queen that has been picked up.
 * @property {Move[]} [advice] A hint, or a whole plan.
 * @property {{from: Square, to: Square, blocker: Square | null}} [refused]
 */

export class QueensBoard {
  #svg;
  #gestures;
  /** @type {{board: Chessboard, grid: SquareGrid} | undefined} */
  #drawn;

  /** @param {Element} svg @param {Gestures} gestures */
  constructor(svg, gestures) {
    this.#svg = svg;
    this.#gestures = gestures;
  }

  /** @param {Position} position @param {QueenMarks} marks @returns {void} */
  show({ board: { side, queens }, labels, moves, reach, attacks }, { held, advice = [], refused }) {
    // The cells last as long as the side does, so that the keyboard's place is kept.
    if (this.#drawn?.board.labels.files.length !== side) {
      this.#drawn = { board: new Chessboard(this.#svg, labels), grid: new SquareGrid(this.#svg, side, side, this.#gestures) };
    }
    const { board, grid } = this.#drawn;
    const open = held ? reach[queens.findIndex((queen) => holds([held], queen))] : [];
    if (held) board.show(queens, [held]);
    else board.showPlan(queens, advice);
    for (const { from, to } of moves.slice(-1)) for (const square of [from, to]) board.tint(square, "");
    if (advice.length === 0 && !refused) for (const [one, other] of attacks) board.link(one, other, "attack");
    if (held) board.ring(held);
    for (const square of open) board.dot(square);
    if (refused) board.arrow(refused.from, refused.to, "warning");
    if (refused?.blocker) board.ring(refused.blocker, "warning");
    const attacked = attacks.flat();
    grid.describe((square) => {
      const queen = holds(attacked, square) ? ", queen under attack" : ", queen";
      return nameOf(labels, square) + (holds(queens, square) ? queen : holds(open, square) ? ", in reach" : "");
    });
  }
}
