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
 * @property {(stroke: Square[]) => void} drag Each square that the drag has passed, once. It is
 *   empty if the drag is cancelled, so this must change nothing that lasts.
 * @property {(stroke: Square[], to: Square | null) => void} drop The drag ends, on the board or off it.
 */

/** A press is a tap until it is this many pixels from where it began, and on another square. */
const LEAST_DRAG = 10;

/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class SquareGrid {
  /** @type {SVGRectElement[][]} */
  #cells = [];
  /** Whether a pointer is down on a square from which it can drag. */
  #isGrabbed = false;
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
    grid.addEventListener("touchmove", (event) => this.#isGrabbed && event.preventDefault(), {
      passive: false,
    });
  }

  /**
   * Follows one pointer, on the board or off it, until it is let go or another comes down.
   * @param {PointerEvent} press
   * @param {Square} first
   * @returns {void}
   */
  #follow(press, first) {
    const { pick, grabs, drag, drop } = this.#gestures;
    const [stroke, ended] = [[first], new AbortController()];
    let [last, isTap] = [this.#pointOf(press), true];
    this.#isGrabbed = grabs(first);

    /** @param {PointerEvent} event @returns {void} */
    const move = (event) => {
      const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (isTap && distance < LEAST_DRAG) return;
      const point = this.#pointOf(event);
      isTap &&= String(this.#squareAt(point)) === String(first);
      if (!this.#isGrabbed) return;
      if (this.#extend(stroke, last, point)) drag([...stroke]);
      last = point;
    };
    const end = () => {
      ended.abort();
      this.#isGrabbed = false;
    };
    /** @param {PointerEvent} event @returns {void} */
    const release = (event) => {
      end();
      if (stroke.length > 1) drop(stroke, this.#squareAt(this.#pointOf(event)));
      else if (isTap) pick(first);
    };
    const cancel = () => {
      end();
      if (stroke.length > 1) drag([]);
    };

    // The press itself is past the capture phase, so it does not cancel itself.
    const options = { signal: ended.signal, capture: true };
    const isOurs = (/** @type {PointerEvent} */ { pointerId }) => pointerId === press.pointerId;
    addEventListener("pointermove", (event) => isOurs(event) && move(event), options);
    addEventListener("pointerup", (event) => isOurs(event) && release(event), options);
    addEventListener("pointercancel", cancel, options);
    addEventListener("pointerdown", cancel, options);
    // On a phone, a long press is a right click.
    addEventListener("contextmenu", () => (isTap = false), options);
  }

  /** @param {PointerEvent} event @returns {DOMPoint} Where it is, in squares. */
  #pointOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#cursor.getScreenCTM()?.inverse());
  }

  /** @param {{x: number, y: number}} point @returns {Square | null} */
  #squareAt({ x, y }) {
    const [row, col] = [Math.floor(y), Math.floor(x)];
    return this.#cells[row]?.[col] ? [row, col] : null;
  }

  /**
   * A quick pointer jumps, so this adds all the squares on the line between two of its points.
   * @param {Square[]} stroke
   * @param {DOMPoint} from
   * @param {DOMPoint} to
   * @returns {boolean} Whether any of them is new.
   */
  #extend(stroke, from, to) {
    const [known, across, down] = [stroke.length, to.x - from.x, to.y - from.y];
    const parts = Math.ceil(4 * Math.hypot(across, down));
    for (let part = 1; part <= parts; part++) {
      const along = part / parts;
      const square = this.#squareAt({ x: from.x + along * across, y: from.y + along * down });
      if (square && !holds(stroke, square)) stroke.push(square);
    }
    return stroke.length > known;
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
    const { pick, point } = this.#gestures;
    const cell = draw(line, "rect", {
      role: "gridcell",
      tabindex: -1,
      x: col,
      y: row,
      width: 1,
      height: 1,
    });
    // A click with no `detail` comes from a screen reader, and had no pointer to follow.
    cell.addEventListener("click", ({ detail }) => !detail && pick(square));
    cell.addEventListener("pointerdown", (event) => {
      if (event.isPrimary && event.button === 0) this.#follow(event, square);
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
