// Starts the page of one solution, or of a sheet of them.
import { Chessboard } from "../chessboard.js";
import { byId, draw, make, readData } from "../dom.js";
/** @import { Boards } from "../data.js" */

const { labels, forbidden, solutions } = /** @type {Boards} */ (readData("data"));
const sheet = byId("boards");
sheet.className = solutions[0].caption ? "sheet" : "view alone";
for (const { caption, queens, added } of solutions) {
  const host = caption ? make(sheet, "figure") : sheet;
  if (caption) make(host, "figcaption", {}, caption);
  const board = new Chessboard(draw(host, "svg", { class: "board", role: "img" }), labels);
  board.show(queens, added);
  for (const square of forbidden) board.cross(square);
}
