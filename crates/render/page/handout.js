// Every case on one sheet: a worksheet if they are questions, and otherwise its key.
import { Chessboard } from "./chessboard.js";
import { byId, make } from "./dom.js";
import { listMoves } from "./plan.js";
import { Sheet } from "./sheet.js";
/** @import { Case } from "./data.js" */

/** @param {Case[]} cases @returns {void} */
export function showHandout(cases) {
  const longest = Math.max(...cases.map(({ labels }) => labels.files.length));
  const sheet = new Sheet(byId("handout-boards"), Math.max(15, 1.3 * longest));
  byId("handout-task").textContent = cases.find(({ task }) => task)?.task ?? "";
  byId("handout-name").hidden = !byId("handout-task").textContent;
  for (const {
    caption,
    note,
    task,
    labels,
    plan: { positions, moves },
  } of cases) {
    const svg = sheet.add(caption, [listMoves(moves), note].filter(Boolean).join("\n"));
    new Chessboard(svg, labels, { isSmall: cases.length > 1 }).showPlan(positions[0], moves);
    // A plan has at most about one move for each queen, and four moves fill a line.
    const blanks = [
      "Fewest moves:",
      "Moves:",
      ...Array(Math.ceil(labels.files.length / 4) - 1).fill(""),
    ];
    for (const label of task ? blanks : [])
      make(svg.parentElement ?? svg, "p", { class: "blank" }, label);
  }
}
