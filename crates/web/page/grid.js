// Lets a person point at the squares of a board: by mouse, by touch, by keyboard or through a
// screen reader. It lays a clear cell over each square.
import { draw, holds } from "../../render/page/dom.js";
/** @import { Square } from "../../render/page/data.js" */

/**
 * @typedef {object} Gestures
 * @property {(square: Square) => void} pick A click, a tap, Enter or Space.
 * @property {(square: Square | null) => void} [point] The mouse or the focus is on this square.
 * @property {(square: Square) => boolean} grabs Whether a drag can start here. A finger then does
 *   not scroll the page.
 * @property {(stroke: Square[], isFirst: boolean) => void} drag Each square that the drag has passed, once.
 * @property {(to: Square) => void} [drop]
 */

/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class SquareGrid {
  /** @type {SVGRectElement[][]} */
  #cells = [];
  /** The squares passed since the last press. @type {Square[]} */
  #stroke = [];
  /** Where the pointer was last, in squares, while it drags. @type {DOMPoint | null} */
  #point = null;
  #gestures;
  #cursor;

  /**
   * @param {Element} svg
   * @param {number} rows
   * @param {number} cols
   * @param {Gestures} gestures
   */
  constructor(svg, rows, cols, gestures) {
    this.#gestures = gestures;
    const grid = draw(svg, "g", { role: "grid", class: "cells", "aria-label": "Squares" });
    for (let y = 0; y < rows; y++) {
      const line = draw(grid, "g", { role: "row" });
      this.#cells.push(Array.from({ length: cols }, (_, x) => this.#cell(line, [y, x])));
    }
    this.#cursor = this.#cells[0][0];
    this.#cursor.tabIndex = 0;
    grid.addEventListener("pointerleave", () => gestures.point?.(null));
    grid.addEventListener("touchmove", (event) => this.#point && event.preventDefault(), {
      passive: false,
    });
  }

  /**
   * Follows the pointer, on the board or off it, until it is let go.
   * @param {PointerEvent} press
   * @returns {void}
   */
  #follow(press) {
    /** @type {(event: PointerEvent) => DOMPoint} */
    const pointOf = ({ clientX, clientY }) =>
      new DOMPoint(clientX, clientY).matrixTransform(this.#cursor.getScreenCTM()?.inverse());
    const ended = new AbortController();
    const options = { signal: ended.signal };
    this.#point = pointOf(press);
    addEventListener(
      "pointermove",
      (event) => event.pointerId === press.pointerId && this.#extend(pointOf(event)),
      options,
    );
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(
        type,
        (event) => {
          const { x, y } = pointOf(event);
          const [row, col] = [Math.floor(y), Math.floor(x)];
          ended.abort();
          this.#point = null;
          if (type === "pointerup" && this.#stroke.length > 1 && this.#cells[row]?.[col])
            this.#gestures.drop?.([row, col]);
        },
        options,
      );
    }
  }

  /**
   * A quick pointer jumps, so this adds the squares on the line to it.
   * @param {DOMPoint} to
   * @returns {void}
   */
  #extend(to) {
    const [from, stroke, known] = [this.#point ?? to, this.#stroke, this.#stroke.length];
    const parts = Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y));
    for (let part = 1; part <= parts; part++) {
      const [row, col] = [
        from.y + ((to.y - from.y) * part) / parts,
        from.x + ((to.x - from.x) * part) / parts,
      ].map(Math.floor);
      if (this.#cells[row]?.[col] && !holds(stroke, [row, col])) stroke.push([row, col]);
    }
    this.#point = to;
    if (stroke.length > known) this.#gestures.drag([...stroke], known === 1);
  }

  /** @param {(square: Square) => string} labelOf @returns {void} */
  describe(labelOf) {
    this.#cells.forEach((line, row) =>
      line.forEach((cell, col) => (cell.ariaLabel = labelOf([row, col]))),
    );
  }

  /** @param {Element} line @param {Square} square @returns {SVGRectElement} */
  #cell(line, square) {
    const [row, col] = square;
    const { pick, point, grabs } = this.#gestures;
    const cell = draw(line, "rect", {
      role: "gridcell",
      tabindex: -1,
      x: col,
      y: row,
      width: 1,
      height: 1,
    });
    // A drag that ends where it began is a click too. A screen reader's click has no `detail`.
    cell.addEventListener(
      "click",
      ({ detail }) => (!detail || this.#stroke.length < 2) && pick(square),
    );
    cell.addEventListener("pointerdown", (event) => {
      if (this.#point) return;
      this.#stroke = [square];
      if (event.button === 0 && grabs(square)) this.#follow(event);
    });
    cell.addEventListener(
      "pointerenter",
      ({ pointerType }) => pointerType !== "touch" && point?.(square),
    );
    cell.addEventListener("focus", () => {
      this.#cursor.tabIndex = -1;
      this.#cursor = cell;
      cell.tabIndex = 0;
      if (cell.matches(":focus-visible")) point?.(square);
    });
    cell.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (arrow) this.#cells[row + arrow[0]]?.[col + arrow[1]]?.focus();
      else if (event.key === "Enter" || event.key === " ") pick(square);
      else return;
      event.preventDefault();
    });
    return cell;
  }
}
