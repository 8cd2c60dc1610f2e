// "How it works": the pages' own views, filled for the positions in the two games.
import { recall } from "../../render/page/address.js";
import { CaseViews } from "../../render/page/case.js";
import { CoverView } from "../../render/page/cover.js";
import { byId } from "../../render/page/dom.js";
import { Tabs } from "../../render/page/tabs.js";
import { BacktrackingView } from "./backtracking.js";
import { write } from "./desk.js";
import { ask } from "./engine.js";
import { LONGEST_QUICK } from "./queens-view.js";
import { excuse } from "./state.js";
/** @import { Case } from "../../render/page/data.js" */
/** @import { Laid } from "./calls.js" */
/** @import { Needs } from "./engine.js" */
/** @import { State } from "./state.js" */

const TOPICS = ["plan", "classic", "backtracking", "targets", "dp", "cover"];
const NEED_NO_PLAN = ["backtracking", "cover"];

export class Lessons {
  #tabs = new Tabs(
    byId("how"),
    "topic",
    TOPICS,
    (id) => (byId(id).hidden = !this.#drawn.shown && !NEED_NO_PLAN.includes(id)),
  );
  #case = new CaseViews();
  #cover = new CoverView();
  #backtracking = new BacktrackingView();
  /**
   * What the views hold, so that a look at a game and back does not start them again.
   * @type {{shown?: Case, floor?: Laid}}
   */
  #drawn = {};

  /** @param {State} state @param {Needs} needs @returns {void} */
  draw(state, needs) {
    if (state.view !== "how") {
      write(byId("how-problem"), "");
      return this.#tabs.hide();
    }
    const [{ game, floor }, drawn] = [state, this.#drawn];
    const { board, labels } = ask("position", game);
    const shown = needs.get("explain", board, board.side <= LONGEST_QUICK)?.[0];
    this.#drawn = { shown, floor };
    write(byId("how-problem"), shown ? "" : excuse(state, needs, "the plan")[0]);
    this.#tabs.offer((id) => (shown ? CaseViews.fills(shown, id) : id !== "classic"));
    this.#tabs.show(recall("topic"));
    this.#backtracking.show(labels);
    if (shown && shown !== drawn.shown)
      this.#case.show({ ...shown, caption: shown.caption.replace("Case 1", "From this position") });
    if (floor === drawn.floor) return;
    const square = ask("recursion", floor);
    const isOwn =
      square.rows === floor.rows && square.cols === floor.cols && floor.holes.length === 1;
    byId("cover-note").textContent = isOwn
      ? ""
      : "The recursion needs a square of side 2, 4, 8 and so on, with one hole. " +
        "Your floor is not one, so here is one like it.";
    this.#cover.show(square);
  }
}
