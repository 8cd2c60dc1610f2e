// "How it works": the pages' own views, filled for the positions in the two games.
import { recall } from "../../render/page/address.js";
import { CaseViews } from "../../render/page/case.js";
import { CoverView } from "../../render/page/cover.js";
import { byId } from "../../render/page/dom.js";
import { Tabs } from "../../render/page/tabs.js";
import { BacktrackingView } from "./backtracking.js";
import { Engine, Refusal, Superseded, rules } from "./engine.js";
/** @import { Case } from "../../render/page/data.js" */
/** @import { Laid, Position } from "./calls.js" */

const TOPICS = ["plan", "classic", "backtracking", "targets", "dp", "cover"];

export class Lessons {
  #tabs = new Tabs(byId("how"), "topic", TOPICS);
  #case = new CaseViews();
  #cover = new CoverView();
  #backtracking = new BacktrackingView();
  #search = new Engine();
  /** What the views hold, so that a look at a game and back does not start them again. @type {{position?: Position, shown?: Case, floor?: Laid}} */
  #filled = {};
  #isOpen = false;

  /** @returns {void} */
  close() {
    this.#isOpen = false;
    this.#search.abandon();
    this.#tabs.hide();
    byId("how-problem").textContent = "";
  }

  /** @param {Position} position @param {Laid} floor @returns {Promise<void>} */
  async open(position, floor) {
    this.#isOpen = true;
    try {
      await Promise.all([this.#backtracking.show(position.labels), this.#showRecursion(floor)]);
      await this.#showCase(position);
    } catch (error) {
      if (error instanceof Superseded) return;
      if (!(error instanceof Refusal)) throw error;
      byId("how-problem").textContent = `There is no plan to show. ${error.message}`;
    }
    if (!this.#isOpen) return;
    const { shown } = this.#filled;
    this.#tabs.offer((id) => ["backtracking", "cover"].includes(id) || Boolean(shown && CaseViews.fills(shown, id)));
    this.#tabs.show(recall("topic"));
  }

  /** @param {Position} position @returns {Promise<void>} */
  async #showCase(position) {
    if (position === this.#filled.position) return;
    this.#filled = { floor: this.#filled.floor };
    const [shown] = await this.#search.ask("explain", position.board);
    this.#case.show({ ...shown, caption: shown.caption.replace("Case 1", "From this position") });
    Object.assign(this.#filled, { position, shown });
  }

  /** @param {Laid} floor @returns {Promise<void>} */
  async #showRecursion(floor) {
    if (floor === this.#filled.floor) return;
    const shown = await rules.ask("recursion", floor);
    const isOwn = shown.rows === floor.rows && shown.cols === floor.cols && floor.holes.length === 1;
    byId("cover-note").textContent = isOwn ? "" : "The recursion needs a square of side 2, 4, 8 and so on, with one hole. Your floor is not one, so here is one like it.";
    this.#cover.show(shown);
    this.#filled.floor = floor;
  }
}
