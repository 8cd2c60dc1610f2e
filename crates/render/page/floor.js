// A floor in SVG, one unit to a square: bare squares, holes, coordinates, and pieces laid on it.
import { counted, draw, drawText, holds, spacingOf } from "./dom.js";
/** @import { Piece, Square } from "./data.js" */

/** As a part of the floor's longer side. A smaller label could not be read, and is left out. */
const SMALLEST_LABEL = 1 / 160;

/** @param {Square[]} squares @returns {string} A path that fills them. */
function areaOf(squares) {
  return squares.map(([row, col]) => `M${col} ${row}h1v1h-1z`).join("");
}

/** @param {Square[]} squares @returns {string} A path along the edges that they do not share. */
function outlineOf(squares) {
  const inside = new Set(squares.map(String));
  /** @type {(row: number, col: number, edge: string) => string} */
  const unless = (row, col, edge) => (inside.has(`${row},${col}`) ? "" : edge);
  /** @type {(square: Square) => string} */
  const edges = ([row, col]) =>
    unless(row - 1, col, `M${col} ${row}h1`) +
    unless(row + 1, col, `M${col} ${row + 1}h1`) +
    unless(row, col - 1, `M${col} ${row}v1`) +
    unless(row, col + 1, `M${col + 1} ${row}v1`);
  return squares.map(edges).join("");
}

/**
 * @param {Piece} piece
 * @param {(square: Square) => boolean} isShown
 * @returns {Square | undefined} The left one of two of its squares that are side by side.
 */
function pairIn({ squares }, isShown) {
  return squares.find(
    ([row, col]) =>
      holds(squares, [row, col + 1]) && isShown([row, col]) && isShown([row, col + 1]),
  );
}

export class FloorBoard {
  /**
   * @param {Element} svg
   * @param {{rows: number, cols: number, first: Square, holes: Square[]}} floor
   * @param {{isSmall?: boolean}} [options] A floor that is drawn small gets larger coordinates.
   */
  constructor(svg, { rows, cols, first, holes }, { isSmall = false } = {}) {
    this.svg = svg;
    this.rows = rows;
    this.cols = cols;
    this.first = first;
    svg.replaceChildren();
    const picture = draw(svg, "g", { "aria-hidden": "true" });
    const [left, top] = this.#number(
      picture,
      isSmall ? Math.min(0.55, Math.max(cols, 3) / 12) : Math.max(rows, cols, 4) / 28,
    );
    const [width, height] = [cols + left + 0.08, rows + top + 0.08];
    svg.setAttribute("viewBox", `${-left} ${-top} ${width} ${height}`);
    // A wide floor takes more of its view's width.
    svg.parentElement?.style.setProperty("--aspect", String(Math.max(1, width / height)));
    // An inner picture cuts off what lies outside a window.
    const clipped = draw(picture, "svg", { width: cols, height: rows });
    draw(clipped, "rect", { class: "bare", width: cols, height: rows });
    const across = Array.from({ length: rows }, (_, row) => `M0 ${row}h${cols}`);
    const down = Array.from({ length: cols }, (_, col) => `M${col} 0v${rows}`);
    draw(clipped, "path", { class: "grid", d: [...across, ...down].join("") });
    this.holes = draw(clipped, "g");
    this.pieces = draw(clipped, "g");
    this.marks = draw(clipped, "g", { class: "marks" });
    this.numbers = draw(clipped, "g");
    draw(picture, "rect", { class: "rim", width: cols, height: rows });
    this.dig(holes);
  }

  /** Replaces the holes. @param {Square[]} holes @returns {void} */
  dig(holes) {
    const crosses = holes.map(
      ([row, col]) => `M${col + 0.32} ${row + 0.32}l0.36 0.36m0 -0.36l-0.36 0.36`,
    );
    this.holes.replaceChildren();
    draw(this.holes, "path", { class: "hole", d: areaOf(holes) });
    draw(this.holes, "path", { class: "hole-cross", d: crosses.join("") });
    const size = `${counted(this.rows, "row")} and ${counted(this.cols, "column")}`;
    this.svg.ariaLabel = `A floor of ${size}, with ${counted(holes.length, "hole")}`;
  }

  /**
   * Numbers as many rows and columns as there is room for.
   * @param {Element} picture
   * @param {number} size Of the numbers, in squares.
   * @returns {[left: number, top: number]} The margins that the numbers take.
   */
  #number(picture, size) {
    const { rows, cols, first } = this;
    const width = 0.64 * size * String(Math.max(first[0] + rows, first[1] + cols) - 1).length;
    for (let row = 0; row < rows; row += spacingOf(1.2 * size)) {
      drawText(
        picture,
        [-(width + size) / 2, row + 0.5],
        size,
        String(first[0] + row),
        "coordinate",
      );
    }
    // The last number must not run off the edge.
    for (
      let col = 0;
      col + 0.5 + width / 2 <= cols || col === 0;
      col += spacingOf(width + 0.4 * size)
    ) {
      drawText(picture, [col + 0.5, -0.9 * size], size, String(first[1] + col), "coordinate");
    }
    return [width + size, 1.7 * size];
  }

  /**
   * Replaces the pieces, and clears the marks.
   * @param {Piece[]} pieces
   * @returns {SVGGElement[][]} The shape and the label of each.
   */
  lay(pieces) {
    for (const layer of [this.pieces, this.marks, this.numbers]) layer.replaceChildren();
    const longest = Math.max(this.rows, this.cols);
    const length = pieces.reduce((most, { label }) => Math.max(most, label.length), 1);
    // A window of a vast board has long numbers, which are legible only on several lines.
    const perLine = length <= 5 ? length : Math.ceil(length / Math.ceil(Math.sqrt(length / 2)));
    const tallest = Math.min(Math.max(0.46, longest / 28), 0.85 / Math.ceil(length / perLine));
    const [narrow, wide] = [1.2, 2.6].map((width) => Math.min(tallest, width / perLine));
    /** @type {(square: Square) => boolean} */
    const isShown = ([row, col]) => row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return pieces.map((piece) => {
      const { label, colour, squares, labelSquares } = piece;
      const shape = draw(this.pieces, "g", { class: "tile", "data-label": label });
      draw(shape, "path", { d: areaOf(squares), style: `fill: var(--tile-${colour})` });
      draw(shape, "path", { class: "outline", d: outlineOf(squares) });

      // Where one square is too small for a label, it is written across two.
      const pair = narrow < Math.min(wide, longest / 36) ? pairIn(piece, isShown) : undefined;
      const [size, places] = pair ? [wide, [[pair[0], pair[1] + 0.5]]] : [narrow, labelSquares];
      const style = `--tile: var(--tile-${colour})`;
      const number = draw(this.numbers, "g", { class: "number", style });
      const lines = label.match(new RegExp(`.{1,${perLine}}`, "gu")) ?? [];
      for (const [row, col] of size / longest >= SMALLEST_LABEL ? places : []) {
        const top = row + 0.5 - ((lines.length - 1) / 2) * size;
        lines.forEach((line, index) =>
          drawText(number, [col + 0.5, top + index * size], size, line),
        );
      }
      return [shape, number];
    });
  }

  /**
   * Tints some squares, and draws a line round them.
   * @param {Square[]} squares
   * @param {string} style
   * @returns {void}
   */
  mark(squares, style) {
    if (squares.length === 0) return;
    const shape = draw(this.marks, "g", { class: `patch ${style}` });
    draw(shape, "path", { d: areaOf(squares) });
    draw(shape, "path", { class: "outline", d: outlineOf(squares) });
  }

  /**
   * Frames a square part of the floor, which may reach far outside a window.
   * @param {Square} corner
   * @param {number} side
   * @returns {void}
   */
  frame([row, col], side) {
    const [x, y] = [Math.max(col, -1), Math.max(row, -1)];
    const [width, height] = [
      Math.min(col + side, this.cols + 1) - x,
      Math.min(row + side, this.rows + 1) - y,
    ];
    // It lies on the grid's lines, where no tile has its number.
    draw(this.marks, "rect", {
      class: "quadrant",
      x,
      y,
      width,
      height,
      "stroke-width": Math.min(0.1 * side, Math.max(this.rows, this.cols, 20) / 180),
    });
  }

  /** @param {Square} square @returns {void} */
  standIn([row, col]) {
    draw(this.marks, "circle", { class: "stand-in", cx: col + 0.5, cy: row + 0.5, r: 0.47 });
  }
}
