// Lets a person point at the squares of a board: by mouse, by touch, by keyboard or through a
// screen reader. It lays a clear cell over each square.
import { draw } from "../../render/page/dom.js";
/** @import { Square } from "../../render/page/data.js" */

/**
 * @typedef {object} Gestures
 * @property {(square: Square) => void} pick A click, a tap, Enter or Space.
 * @property {(square: Square | null) => void} [point] The mouse or the focus is on this square.
 * @property {(from: Square, over: Square) => void} [drag] `from` is the same array for a whole drag.
 * @property {(from: Square, to: Square) => void} [drop]
 */

/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class SquareGrid {
  /** @type {SVGRectElement[][]} */
  #cells = [];
  /** @type {Square | null} */
  #pressed = null;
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
  }

  /** @param {(square: Square) => string} labelOf @returns {void} */
  describe(labelOf) {
    this.#cells.forEach((line, row) => line.forEach((cell, col) => (cell.ariaLabel = labelOf([row, col]))));
  }

  /** @param {Element} line @param {Square} square @returns {SVGRectElement} */
  #cell(line, square) {
    const [row, col] = square;
    const { pick, point, drag, drop } = this.#gestures;
    const cell = draw(line, "rect", { role: "gridcell", tabindex: -1, x: col, y: row, width: 1, height: 1 });
    const draggedFrom = () => (this.#pressed && String(this.#pressed) !== String(square) ? this.#pressed : null);
    cell.addEventListener("click", () => pick(square));
    cell.addEventListener("pointerdown", (event) => {
      this.#pressed = event.button === 0 ? [row, col] : null;
      // A finger's events would otherwise all go to the first cell.
      if (cell.hasPointerCapture(event.pointerId)) cell.releasePointerCapture(event.pointerId);
    });
    cell.addEventListener("pointerenter", ({ buttons, pointerType }) => {
      if (buttons === 0) this.#pressed = null;
      const from = draggedFrom();
      if (from) drag?.(from, square);
      if (pointerType !== "touch") point?.(square);
    });
    cell.addEventListener("pointerup", () => {
      const from = draggedFrom();
      if (from) drop?.(from, square);
      this.#pressed = null;
    });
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
