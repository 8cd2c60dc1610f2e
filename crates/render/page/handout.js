// Every case on one sheet: a worksheet if they are questions, and otherwise its key.
import { Chessboard } from "./chessboard.js";
import { byId } from "./dom.js";
import { listMoves } from "./plan.js";
import { Sheet } from "./sheet.js";
/** @import { Case } from "./data.js" */

/** @param {Case[]} cases @returns {void} */
export function showHandout(cases) {
  const longest = Math.max(...cases.map(({ labels }) => labels.files.length));
  const sheet = new Sheet(byId("handout-boards"), Math.max(15, 1.3 * longest));
  byId("handout-task").textContent = cases.find(({ task }) => task)?.task ?? "";
  for (const { caption, note, task, labels, plan: { positions, moves } } of cases) {
    const remark = [task ? "Fewest moves: ______" : listMoves(moves), note].filter(Boolean).join("\n");
    new Chessboard(sheet.add(caption, remark), labels, { isSmall: true }).showPlan(positions[0], moves);
  }
}
