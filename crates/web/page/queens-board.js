// Draws the queens' game: the position, who attacks whom, and whatever the last action pointed out.
import { Chessboard, nameOf } from "../../render/page/chessboard.js";
import { holds } from "../../render/page/dom.js";
import { SquareGrid } from "./grid.js";
/** @import { Move, Square } from "../../render/page/data.js" */
/** @import { Position } from "./calls.js" */
/** @import { Gestures } from "./grid.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} QueenMarks
 * @property {Square | null} held The queen that has been picked up.
 * @property {Move[]} arrows A hint, or a whole plan.
 * @property {State["remark"]} remark It may be on a move of the held queen.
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
  show({ board: { side, queens }, labels, moves, reach, attacks }, { held, arrows, remark }) {
    // The cells last as long as the side does, so that the keyboard's place is kept.
    if (this.#drawn?.board.labels.files.length !== side) {
      this.#drawn = {
        board: new Chessboard(this.#svg, labels),
        grid: new SquareGrid(this.#svg, side, side, this.#gestures),
      };
    }
    const { board, grid } = this.#drawn;
    const open = held ? reach[queens.findIndex((queen) => holds([held], queen))] : [];
    board.showPlan(queens, arrows, held ? [held] : undefined);
    for (const { from, to } of moves.slice(-1))
      for (const square of [from, to]) board.tint(square, "");
    if (arrows.length === 0 && !remark?.to)
      for (const [one, other] of attacks) board.link(one, other, "attack");
    if (held) board.ring(held);
    for (const square of open) board.dot(square);
    if (held && remark?.to) board.arrow(held, remark.to, "warning");
    for (const blocker of remark?.squares ?? []) board.ring(blocker, "warning");
    board.markJumps(arrows);
    const attacked = attacks.flat();
    grid.describe((square) => {
      const queen = holds(attacked, square) ? ", queen under attack" : ", queen";
      return (
        nameOf(labels, square) +
        (holds(queens, square) ? queen : holds(open, square) ? ", in reach" : "")
      );
    });
  }
}
