// Starts the page of one solution, or of a sheet of them.
import { Chessboard } from "../chessboard.js";
import { byId, draw, make, readData } from "../dom.js";
import { Sheet } from "../sheet.js";
/** @import { Boards } from "../data.js" */

const { labels, legend, forbidden, solutions } = /** @type {Boards} */ (readData("data"));
const host = byId("solutions");
const sheet = solutions[0].caption ? new Sheet(make(host, "div"), Math.max(11, 1.3 * labels.files.length)) : null;
if (!sheet) host.className = "view alone";
byId("legend").textContent = legend;
for (const { caption, queens, added } of solutions) {
  const svg = sheet?.add(caption ?? "") ?? draw(host, "svg", { class: "board", role: "img" });
  const board = new Chessboard(svg, labels, { isSmall: Boolean(sheet) });
  board.show(queens, added);
  for (const square of forbidden) board.cross(square);
}
