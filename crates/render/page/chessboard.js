// A chequered board in SVG, one unit to a square, with marks that can be redrawn.
/* global draw */
/* exported Chessboard */

class Chessboard {
  /**
   * @param {Element} svg
   * @param {{files: string[], ranks: string[]}} labels
   * @param {number[][]} crown The outline of a queen.
   */
  constructor(svg, { files, ranks }, crown) {
    const side = files.length;
    const text = Math.min(0.55, side / 26);
    svg.replaceChildren();
    svg.setAttribute("viewBox", `${-2 * text} 0 ${side + 2 * text} ${side + 2 * text}`);
    draw(svg, "rect", { class: "light", width: side, height: side });
    for (let row = 0; row < side; row++) {
      for (let col = 1 - (row % 2); col < side; col += 2) {
        draw(svg, "rect", { class: "dark", x: col, y: row, width: 1, height: 1 });
      }
      draw(svg, "text", { x: -text, y: row + 0.5, "font-size": text }, ranks[row]);
      draw(svg, "text", { x: row + 0.5, y: side + text, "font-size": text }, files[row]);
    }
    this.marks = draw(svg, "g", { transform: "translate(0.5 0.5)" });
    this.crown = crown.join(" ");
  }

  /**
   * Clears the marks and draws a position.
   * @param {Square[]} queens
   * @param {Square} [marked]
   * @returns {void}
   */
  show(queens, marked) {
    this.marks.replaceChildren();
    for (const [row, col] of queens) {
      const style = row === marked?.[0] && col === marked[1] ? "queen marked" : "queen";
      draw(this.marks, "polygon", { class: style, points: this.crown, transform: `translate(${col} ${row})` });
    }
  }

  /** @param {Square} square @param {string} [style] @returns {void} */
  ring([row, col], style = "") {
    draw(this.marks, "circle", { class: `ring ${style}`, cx: col, cy: row, r: 0.44 });
  }

  /** @param {Square} from @param {Square} to @param {number} cost @returns {void} */
  link([y1, x1], [y2, x2], cost) {
    if (cost > 0) draw(this.marks, "line", { class: cost > 1 ? "link twice" : "link", x1, y1, x2, y2 });
  }

  /**
   * @param {Square} from
   * @param {Square} to
   * @param {number} gap How far short of the square's centre it stops.
   * @returns {void}
   */
  arrow(from, to, gap) {
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    const tip = Math.hypot(down, across) - gap;
    const neck = tip - 0.3;
    draw(this.marks, "polygon", {
      class: "arrow",
      points: `0,-0.06 ${neck},-0.06 ${neck},-0.18 ${tip},0 ${neck},0.18 ${neck},0.06 0,0.06`,
      transform: `translate(${from[1]} ${from[0]}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
    });
  }
}
