// A chequered board in SVG, one unit to a square, with marks that can be redrawn.
import { draw, drawText, holds } from "./dom.js";
/** @import { Labels, Square } from "./data.js" */

/**
 * @param {Labels} labels
 * @param {Square} square
 * @returns {string}
 */
export function nameOf({ files, ranks }, [row, col]) {
  return files.length <= 26 ? files[col] + ranks[row] : `${row},${col}`;
}

export class Chessboard {
  /**
   * @param {Element} svg
   * @param {Labels} labels
   */
  constructor(svg, labels) {
    const side = labels.files.length;
    const text = Math.min(0.6, side / 24);
    this.svg = svg;
    this.labels = labels;
    svg.replaceChildren();
    svg.setAttribute("viewBox", `${-1.7 * text} -0.05 ${side + 1.7 * text + 0.05} ${side + 1.7 * text + 0.05}`);
    const picture = draw(svg, "g", { "aria-hidden": "true" });
    draw(picture, "rect", { class: "light", width: side, height: side });
    const dark = [];
    for (let row = 0; row < side; row++) {
      for (let col = 1 - (row % 2); col < side; col += 2) dark.push(`M${col} ${row}h1v1h-1z`);
      drawText(picture, [-0.9 * text, row + 0.5], text, labels.ranks[row], "coordinate");
      drawText(picture, [row + 0.5, side + 0.85 * text], text, labels.files[row], "coordinate");
    }
    draw(picture, "path", { class: "dark", d: dark.join("") });
    const marks = draw(picture, "g", { transform: "translate(0.5 0.5)" });
    this.under = draw(marks, "g");
    this.over = draw(marks, "g");
    this.badges = draw(marks, "g");
  }

  /**
   * Clears the marks and draws a position.
   * @param {Square[]} queens
   * @param {Square[]} [marked]
   * @returns {void}
   */
  show(queens, marked = []) {
    for (const layer of [this.under, this.over, this.badges]) layer.replaceChildren();
    for (const [y, x] of queens) {
      draw(this.over, "use", { href: "#crown", class: holds(marked, [y, x]) ? "queen marked" : "queen", x, y });
    }
    const names = queens.map((queen) => nameOf(this.labels, queen)).join(" ");
    this.svg.ariaLabel = `A board of side ${this.labels.files.length}, with ${names ? `queens on ${names}` : "no queens"}`;
  }

  /** @param {Square} square @param {string} style @returns {void} */
  tint([row, col], style) {
    draw(this.under, "rect", { class: `tint ${style}`, x: col - 0.5, y: row - 0.5, width: 1, height: 1 });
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
    draw(this.under, "path", { class: `cross ${style}`, d: `M${col - 0.15} ${row - 0.15}l0.3 0.3m0 -0.3l-0.3 0.3` });
  }

  /** @param {Square} from @param {Square} to @param {string} [style] @returns {void} */
  link([y1, x1], [y2, x2], style = "") {
    draw(this.under, "line", { class: `link ${style}`, x1, y1, x2, y2 });
  }

  /**
   * @param {Square} from
   * @param {Square} to
   * @param {{style?: string, isPlayed?: boolean, number?: number}} [options] A move that is played
   *   has its queen at the head, and any other at the tail.
   * @returns {void}
   */
  arrow(from, to, { style = "", isPlayed = false, number } = {}) {
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.hypot(down, across);
    const [tail, tip] = isPlayed ? [0, length - 0.36] : [0.36, length];
    const neck = tip - 0.3;
    draw(this.over, "polygon", {
      class: `arrow ${style}`,
      points: `${tail},-0.06 ${neck},-0.06 ${neck},-0.19 ${tip},0 ${neck},0.19 ${neck},0.06 ${tail},0.06`,
      transform: `translate(${from[1]} ${from[0]}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
    });
    if (number === undefined) return;
    const radius = Math.max(0.19, this.labels.files.length / 48);
    const along = Math.min(0.6 + 1.5 * radius, (tail + neck) / 2) / length;
    // A short arrow has no room for its number, which goes beside it.
    const aside = neck - tail < 2.5 * radius ? (radius + 0.15) / length : 0;
    const [x, y] = [from[1] + along * across + aside * down, from[0] + along * down - aside * across];
    draw(this.badges, "circle", { class: "badge", cx: x, cy: y, r: radius });
    drawText(this.badges, [x, y], (number < 10 ? 1.45 : 1.2) * radius, String(number));
  }
}
