// Starts the page of a floor that has no steps: a question, one level, or a handed-in cover.
import { byId, readData } from "../dom.js";
import { FloorBoard } from "../floor.js";
/** @import { Floor } from "../data.js" */

const floor = /** @type {Floor} */ (readData("data"));
const board = new FloorBoard(byId("floor"), floor);
board.lay(floor.pieces);
board.mark(floor.faults, "fault");
byId("handout-name").hidden = !readData("is-question");
byId("caption").textContent = floor.caption;
byId("caption").classList.toggle("note", floor.faults.length > 0);

const side = floor.quadrantSide;
if (side) {
  // These frames would cut every tile in three, so they go below the tiles.
  board.pieces.before(board.marks);
  for (let row = -(floor.skipped[0] % side); row < floor.rows; row += side) {
    for (let col = -(floor.skipped[1] % side); col < floor.cols; col += side)
      board.frame([row, col], side);
  }
}
