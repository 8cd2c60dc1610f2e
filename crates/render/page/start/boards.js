// Starts the page of one solution, or of a sheet of solutions or placements.
import { Chessboard } from "../chessboard.js";
import { byId, draw, make, readData } from "../dom.js";
import { Sheet } from "../sheet.js";
/** @import { Boards } from "../data.js" */

const { legend, forbidden, boards } = /** @type {Boards} */ (readData("data"));
const host = byId("solutions");
const longest = Math.max(...boards.map(({ labels }) => labels.files.length));
const sheet = boards[0].caption ? new Sheet(make(host, "div"), Math.max(11, 1.3 * longest)) : null;
if (!sheet) host.className = "view alone";
byId("legend").textContent = legend;
for (const { labels, caption, note, isSolved, queens, added, attacks } of boards) {
  const svg =
    sheet?.add(caption ?? "", note, isSolved ? "note good" : "note") ??
    draw(host, "svg", { class: "board", role: "img" });
  const board = new Chessboard(svg, labels, { isSmall: Boolean(sheet) });
  board.show(queens, added);
  for (const square of forbidden) board.cross(square);
  for (const [one, other] of attacks) board.link(one, other, "attack");
}
