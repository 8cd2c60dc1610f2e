// Steps through a cover: tile by tile, and for the classic cover level by level.
import { recall, remember } from "./address.js";
import { byId, counted } from "./dom.js";
import { FloorBoard } from "./floor.js";
import { Player } from "./player.js";
/** @import { Call, Floor, Piece } from "./data.js" */

/**
 * An order in which the tiles appear.
 * @typedef {object} Order
 * @property {number} turns
 * @property {(piece: Piece, index: number) => number} turnOf From 1.
 * @property {(turn: number, pieces: Piece[]) => string} describe
 */

/** @param {Call} call @returns {string} */
function quadrantOf({ level, side }) {
  return level === 1 ? "the whole board" : `a quadrant of side ${side}`;
}

/** @param {Floor} floor @returns {Order} */
function byTile({ pieces }) {
  return {
    turns: pieces.length,
    turnOf: (_, index) => index + 1,
    describe: (turn, [{ label, call }]) =>
      call
        ? `Tile ${label} goes at the centre of ${quadrantOf(call)}, ` +
          `and avoids the part with ${call.isStandIn ? "its stand-in" : "the hole"}.`
        : `Tile ${label} is laid, with ${counted(pieces.length - turn, "tile")} to go.`,
  };
}

/** @param {Floor} floor @returns {Order} */
function byLevel({ levels }) {
  return {
    turns: levels,
    turnOf: ({ call }) => call?.level ?? 0,
    describe: (level, [piece]) =>
      piece
        ? `Level ${level} of ${levels}: one tile at the centre of ` +
          (level === 1 ? "the whole board." : `each quadrant of side ${piece.call?.side}.`)
        : `Level ${level} of ${levels} places no tile in this window.`,
  };
}

export class CoverView {
  #player = new Player(byId("cover-player"));

  /** @param {Floor} floor @returns {void} */
  show(floor) {
    const board = new FloorBoard(byId("cover-floor"), floor);
    const shapes = board.lay(floor.pieces);
    byId("cover-caption").textContent = `${floor.caption}: ${counted(floor.pieces.length, "tile")}`;
    byId("cover-orders").hidden = byId("cover-method").hidden = floor.levels === 0;
    /** @param {boolean} isByLevel @returns {void} */
    const start = (isByLevel) => {
      remember({ order: isByLevel ? "level" : "" });
      byId("by-tile").ariaPressed = String(!isByLevel);
      byId("by-level").ariaPressed = String(isByLevel);
      const order = isByLevel ? byLevel(floor) : byTile(floor);
      // The step after the last turn shows the finished cover without marks.
      this.#player.load(order.turns + 1, (step) =>
        this.#showStep(board, floor.pieces, shapes, order, step),
      );
    };
    byId("by-tile").onclick = () => start(false);
    byId("by-level").onclick = () => start(true);
    start(floor.levels > 0 && recall("order") === "level");
  }

  /**
   * Shows the tiles whose turn has come, and marks the quadrants of those whose turn it is.
   * @param {FloorBoard} board
   * @param {Piece[]} pieces
   * @param {SVGGElement[][]} shapes
   * @param {Order} order
   * @param {number} step
   * @returns {void}
   */
  #showStep(board, pieces, shapes, { turns, turnOf, describe }, step) {
    board.marks.replaceChildren();
    pieces.forEach((piece, index) =>
      shapes[index].forEach((part) => part.toggleAttribute("hidden", turnOf(piece, index) > step)),
    );
    const current = pieces.filter((piece, index) => turnOf(piece, index) === step);
    for (const { call, squares } of current) {
      if (call) board.frame(call.corner, call.side);
      else board.mark(squares, "current");
      if (call?.isStandIn) board.standIn(call.hole);
    }
    const ends =
      step === 0
        ? "Nothing is covered yet. Step with the buttons, the arrow keys or Page Down."
        : "The cover is complete.";
    byId("cover-status").textContent = step === 0 || step > turns ? ends : describe(step, current);
  }
}
