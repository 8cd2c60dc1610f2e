// A target's cost matrix: a row for each queen, and a column for each of the target's squares.
import { nameOf } from "./chessboard.js";
import { make } from "./dom.js";
/** @import { Chessboard } from "./chessboard.js" */
/** @import { Labels, Square, Target } from "./data.js" */

/** @param {Target} target @returns {Square[]} */
export function squaresOf(target) {
  return target.columns.map((col, row) => [row, col]);
}

/** @param {Target} target @param {number} queen @param {number} row @returns {number} */
export function costOf(target, queen, row) {
  return Number(target.matrix[queen * target.columns.length + row]);
}

/**
 * @param {HTMLElement} table
 * @param {Labels} labels
 * @param {Square[]} queens
 * @param {Target} target
 * @param {(queen: number, row: number) => string} styleOf
 * @returns {void}
 */
export function showMatrix(table, labels, queens, target, styleOf) {
  table.replaceChildren();
  table.classList.toggle("large", queens.length > 10);
  make(table, "caption", {}, "Moves from each queen (row) to each target square (column)");
  const head = make(table, "tr");
  make(head, "td");
  for (const square of squaresOf(target))
    make(make(head, "th", { scope: "col" }), "span", {}, nameOf(labels, square));
  queens.forEach((square, queen) => {
    const line = make(table, "tr");
    make(line, "th", { scope: "row" }, nameOf(labels, square));
    target.columns.forEach((_, row) =>
      make(line, "td", { class: styleOf(queen, row) }, String(costOf(target, queen, row))),
    );
  });
}

/**
 * Shows the target's cheapest matching, on a board and in its matrix.
 * @param {Chessboard} board
 * @param {HTMLElement} table
 * @param {Square[]} queens
 * @param {Target} target
 * @returns {void}
 */
export function showMatching(board, table, queens, target) {
  const squares = squaresOf(target);
  board.show(queens);
  target.matching.forEach((row, queen) => {
    const cost = costOf(target, queen, row);
    board.ring(squares[row]);
    if (cost > 0) board.link(queens[queen], squares[row], cost > 1 ? "twice" : "");
  });
  showMatrix(table, board.labels, queens, target, (queen, row) =>
    target.matching[queen] === row ? "chosen" : "",
  );
}
