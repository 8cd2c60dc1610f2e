// Draws the covering game: the floor, its tiles, the tile in hand, and whatever is pointed out.
import { draw } from "../../render/page/dom.js";
import { FloorBoard } from "../../render/page/floor.js";
import { SquareGrid } from "./grid.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { Laid, Tile } from "./calls.js" */
/** @import { Gestures } from "./grid.js" */

/** @typedef {{style: string, squares: Square[]}} Patch Squares that are marked as one. */

/** @param {string} style @param {Square[]} squares @returns {Patch} */
export function patch(style, squares) {
  return { style, squares };
}

/** The four turns of a tile, clockwise, each as the corner of its box that it lacks. */
export const TURNS = [0, 1, 3, 2];

/** @param {Tile} tile @returns {Square[]} The bend, and then its two arms. */
export function squaresOfTile({ elbow: [row, col], missing }) {
  return [
    [row, col],
    [row + (missing < 2 ? -1 : 1), col],
    [row, col + (missing % 2 ? 1 : -1)],
  ];
}

/** @param {number} missing @returns {string} */
export function armsOf(missing) {
  return `arms ${missing < 2 ? "up" : "down"} and ${missing % 2 ? "right" : "left"}`;
}

/**
 * Draws a small tile, with a dot on its bend.
 * @param {Element} host
 * @param {number} missing
 * @returns {void}
 */
export function drawTileIcon(host, missing) {
  const icon = draw(host, "svg", { viewBox: "-0.1 -0.1 2.2 2.2", "aria-hidden": "true" });
  const elbow = /** @type {Square} */ ([missing < 2 ? 1 : 0, 1 - (missing % 2)]);
  for (const [y, x] of squaresOfTile({ elbow, missing })) {
    draw(icon, "rect", { x, y, width: 1, height: 1, style: `fill: var(--tile-${missing})` });
  }
  draw(icon, "circle", { cx: elbow[1] + 0.5, cy: elbow[0] + 0.5, r: 0.2 });
}

export class TilesBoard {
  #svg;
  #gestures;
  /** @type {{board: FloorBoard, grid: SquareGrid} | undefined} */
  #drawn;
  /** @type {Laid | undefined} */
  #floor;

  /** @param {Element} svg @param {Gestures} gestures */
  constructor(svg, gestures) {
    this.#svg = svg;
    this.#gestures = gestures;
  }

  /**
   * @param {Laid} floor
   * @param {Patch[]} patches
   * @param {(tile: Tile) => number} numberOf
   * @returns {void}
   */
  show(floor, patches, numberOf) {
    if (floor !== this.#floor) this.#lay((this.#floor = floor), numberOf);
    this.#drawn?.board.marks.replaceChildren();
    for (const { style, squares } of patches) this.#drawn?.board.mark(squares, style);
  }

  /** @param {Laid} floor @param {(tile: Tile) => number} numberOf @returns {void} */
  #lay({ rows, cols, holes, tiles }, numberOf) {
    // The cells last as long as the size does, so that the keyboard's place is kept.
    if (this.#drawn?.board.rows !== rows || this.#drawn.board.cols !== cols) {
      const board = new FloorBoard(this.#svg, { rows, cols, first: [0, 0], holes });
      this.#drawn = { board, grid: new SquareGrid(this.#svg, rows, cols, this.#gestures) };
    }
    const { board, grid } = this.#drawn;
    const pieces = tiles.map((tile) => ({
      label: String(numberOf(tile)),
      colour: tile.missing,
      squares: squaresOfTile(tile),
      labelSquares: [tile.elbow],
    }));
    board.dig(holes);
    board.lay(pieces);
    const contents = new Map(holes.map((hole) => [String(hole), "hole"]));
    for (const { label, squares } of pieces)
      for (const square of squares) contents.set(String(square), `tile ${label}`);
    grid.describe(
      (square) =>
        `Row ${square[0]}, column ${square[1]}, ${contents.get(String(square)) ?? "bare"}`,
    );
  }
}
