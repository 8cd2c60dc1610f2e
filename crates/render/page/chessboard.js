// A chequered board in SVG, one unit to a square, with marks that can be redrawn.
import { draw, drawText, holds, spacingOf } from "./dom.js";
/** @import { Labels, Move, Square } from "./data.js" */

/**
 * @param {Labels} labels
 * @param {Square} square
 * @returns {string}
 */
export function nameOf({ files, ranks }, [row, col]) {
  return files[0] === "a" ? files[col] + ranks[row] : `${ranks[row]},${files[col]}`;
}

/**
 * @param {Move} move
 * @param {number} radius
 * @returns {Square[]} Where a disc could label its arrow: on it, or failing that beside it.
 */
function placesNear({ from, to }, radius) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const beside = (radius + 0.15) / Math.hypot(down, across);
  /** @type {(along: number, aside: number) => Square} */
  const at = (along, aside) => [
    from[0] + along * down - aside * across,
    from[1] + along * across + aside * down,
  ];
  return [0, beside, -beside].flatMap((aside) =>
    [0.5, 0.4, 0.6, 0.3, 0.7].map((along) => at(along, aside)),
  );
}

/**
 * @param {Move} move
 * @param {Square} place
 * @returns {number} How far the place is from its arrow.
 */
function distanceTo({ from, to }, [y, x]) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const along = Math.max(
    0,
    Math.min(1, ((y - from[0]) * down + (x - from[1]) * across) / (down ** 2 + across ** 2)),
  );
  return Math.hypot(from[0] + along * down - y, from[1] + along * across - x);
}

export class Chessboard {
  /** The height of the lettering, in squares. */
  #text;
  /** @type {Square[]} */
  #queens = [];

  /**
   * @param {Element} svg
   * @param {Labels} labels
   * @param {{isSmall?: boolean}} [options] A board that is drawn small gets larger lettering.
   */
  constructor(svg, labels, { isSmall = false } = {}) {
    const side = labels.files.length;
    this.#text = isSmall && side <= 16 ? Math.min(0.8, side / 12) : side / 24;
    this.svg = svg;
    this.labels = labels;
    svg.replaceChildren();
    const picture = draw(svg, "g", { "aria-hidden": "true", style: `--side: ${side}` });
    const margin = this.#letter(picture);
    svg.setAttribute("viewBox", `${-margin} -0.05 ${side + margin + 0.05} ${side + margin + 0.05}`);
    draw(picture, "rect", { class: "light", width: side, height: side });
    const dark = [];
    for (let row = 0; row < side; row++) {
      for (let col = 1 - (row % 2); col < side; col += 2) dark.push(`M${col} ${row}h1v1h-1z`);
    }
    draw(picture, "path", { class: "dark", d: dark.join("") });
    const marks = draw(picture, "g", { transform: "translate(0.5 0.5)" });
    this.under = draw(marks, "g");
    this.over = draw(marks, "g");
    this.badges = draw(marks, "g");
  }

  /**
   * Names as many rows and columns as there is room for.
   * @param {Element} picture
   * @returns {number} The margin that the names take.
   */
  #letter(picture) {
    const [{ files, ranks }, text] = [this.labels, this.#text];
    const side = files.length;
    // A letter cannot be counted on from its neighbours as a number can, so none is left out.
    const [size, spacing] = side <= 26 ? [Math.min(text, 0.8), 1] : [text, spacingOf(1.6 * text)];
    const margin = (side < 10 ? 1.45 : 1.7) * size;
    for (let line = 0; line < side; line += spacing) {
      drawText(
        picture,
        [-0.53 * margin, Math.max(line + 0.5, size / 2)],
        size,
        ranks[line],
        "coordinate",
      );
      drawText(picture, [line + 0.5, side + 0.75 * size], size, files[line], "coordinate");
    }
    return margin;
  }

  /**
   * Clears the marks and draws a position.
   * @param {Square[]} queens
   * @param {Square[]} [marked]
   * @returns {void}
   */
  show(queens, marked = []) {
    this.#queens = queens;
    for (const layer of [this.under, this.over, this.badges]) layer.replaceChildren();
    for (const [y, x] of queens) {
      draw(this.over, "use", {
        href: "#crown",
        class: holds(marked, [y, x]) ? "queen marked" : "queen",
        x,
        y,
      });
    }
    const names = queens.map((queen) => nameOf(this.labels, queen)).join(" ");
    const contents = names ? `queens on ${names}` : "no queens";
    this.svg.ariaLabel = `A board of side ${this.labels.files.length}, with ${contents}`;
  }

  /** @param {Square} square @param {string} style @returns {void} */
  tint([row, col], style) {
    draw(this.under, "rect", {
      class: `tint ${style}`,
      x: col - 0.5,
      y: row - 0.5,
      width: 1,
      height: 1,
    });
  }

  /** @param {Square} square @param {string} [style] @returns {void} */
  ring([cy, cx], style = "") {
    draw(this.under, "circle", { class: `ring ${style}`, cx, cy, r: 0.44 });
  }

  /** @param {Square} square @returns {void} */
  dot([cy, cx]) {
    draw(this.under, "circle", { class: "dot", cx, cy, r: 0.13 });
  }

  /** @param {Square} square @param {string} [style] @returns {void} */
  cross([row, col], style = "") {
    draw(this.under, "path", {
      class: `cross ${style}`,
      d: `M${col - 0.15} ${row - 0.15}l0.3 0.3m0 -0.3l-0.3 0.3`,
    });
  }

  /** @param {Square} from @param {Square} to @param {string} [style] @returns {void} */
  link([y1, x1], [y2, x2], style = "") {
    draw(this.under, "line", { class: `link ${style}`, x1, y1, x2, y2 });
  }

  /**
   * Draws an arrow that stops short of a queen at either end.
   * @param {Square} from
   * @param {Square} to
   * @param {string} [style]
   * @returns {void}
   */
  arrow(from, to, style = "") {
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.hypot(down, across);
    const tip = holds(this.#queens, to) ? length - 0.36 : length;
    const neck = tip - 0.3;
    const tail = holds(this.#queens, from) ? Math.min(0.36, neck) : 0;
    draw(this.over, "polygon", {
      class: `arrow ${style}`,
      points: `${tail},-0.06 ${neck},-0.06 ${neck},-0.19 ${tip},0 ${neck},0.19 ${neck},0.06 ${tail},0.06`,
      transform: `translate(${from[1]} ${from[0]}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
    });
  }

  /**
   * Marks each move that jumps, and the square that it jumps over.
   * @param {Move[]} moves
   * @returns {void}
   */
  markJumps(moves) {
    for (const { from, to, blocker } of moves) {
      if (!blocker) continue;
      this.arrow(from, to, "warning");
      this.ring(blocker, "warning");
    }
  }

  /**
   * Draws a position with the arrows of a whole plan. Each number goes where it is furthest from the
   * queens, the heads, the other arrows and the other numbers.
   * @param {Square[]} queens
   * @param {Move[]} moves
   * @param {Square[]} [marked]
   * @returns {void}
   */
  showPlan(queens, moves, marked = moves.map(({ from }) => from)) {
    this.show(queens, marked);
    for (const { from, to } of moves) this.arrow(from, to);
    if (moves.length < 2) return;
    const radius = Math.max(0.19, Math.min(0.5, this.#text / 2));
    const taken = [...queens, ...moves.map(({ to }) => to)];
    /** @type {(place: Square) => boolean} */
    const isOnBoard = (place) =>
      place.every((at) => at >= radius - 0.5 && at <= this.labels.files.length - 0.5 - radius);
    moves.forEach((move, index) => {
      const others = moves.filter((other) => other !== move);
      /** @type {(place: Square) => number} */
      const roomAt = ([y, x]) =>
        Math.min(
          0.4 + radius,
          ...taken.map(([row, col]) => Math.hypot(row - y, col - x)),
          ...others.map((other) => 0.3 + distanceTo(other, [y, x])),
        );
      const [y, x] = placesNear(move, radius)
        .filter(isOnBoard)
        .reduce((best, place) => (roomAt(place) > roomAt(best) ? place : best));
      taken.push([y, x]);
      draw(this.badges, "circle", { class: "badge", cx: x, cy: y, r: radius });
      drawText(this.badges, [x, y], (index < 9 ? 1.45 : 1.2) * radius, String(index + 1));
    });
  }
}
