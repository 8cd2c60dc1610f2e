// Fills the views of `case.html` from one case, and keeps them on the same target.
import { recallIndex, remember } from "./address.js";
import { Chessboard } from "./chessboard.js";
import { byId, control, counted, make } from "./dom.js";
import { PlanView } from "./plan.js";
import { SubsetsView } from "./subsets.js";
import { TargetsView } from "./targets.js";
/** @import { Case, Working } from "./data.js" */

export class CaseViews {
  #plan = new PlanView("plan");
  #classic = new PlanView("classic");
  #targets = new TargetsView();
  #subsets = new SubsetsView();
  #menu = control("dp-target", HTMLSelectElement);

  constructor() {
    this.#menu.addEventListener("change", () =>
      this.#targets.player.seek(this.#menu.selectedIndex),
    );
  }

  /**
   * @param {Case} shown
   * @param {string} id
   * @returns {boolean} Whether the case has anything for this view.
   */
  static fills({ classic, working }, id) {
    return (
      { classic: Boolean(classic), targets: Boolean(working), dp: Boolean(working) }[id] ?? true
    );
  }

  /** @param {Case} shown @returns {void} */
  show(shown) {
    const { caption, note, task, labels, plan, classic, jumps, working } = shown;
    byId("plan-caption").textContent = caption;
    byId("plan-note").textContent = note;
    byId("plan-note").classList.toggle(
      "plain",
      shown.kind !== "unsolvable" && !plan.refused && plan.faults.length === 0,
    );
    byId("plan-steps").hidden = shown.kind === "question" || shown.kind === "unsolvable";
    byId("plan-task").textContent = task;
    this.#plan.show(labels, plan, "", shown.kind === "attempt");
    if (classic) {
      byId("classic-text").textContent =
        `The classic method lets queens jump, and so answers ${counted(classic.moves.length, "move")}. ${jumps} ` +
        `A complete search finds no legal plan that short, to any target. The true answer is ${plan.moves.length}.`;
      this.#classic.show(labels, classic, "warning");
      // Paper cannot step, so it gets every move at once.
      const whole = new Chessboard(byId("classic-whole"), labels);
      whole.showPlan(classic.positions[0], classic.moves);
      whole.markJumps(classic.moves);
    }
    if (working) this.#showWorking(shown, working);
  }

  /** @param {Case} shown @param {Working} working @returns {void} */
  #showWorking({ labels, plan }, working) {
    const { targets, best, sets, isListed } = working;
    const queens = plan.positions[0];
    this.#menu.hidden = !isListed;
    this.#menu.replaceChildren();
    targets.forEach(({ cost }, index) =>
      make(this.#menu, "option", {}, `Target ${index + 1}, cost ${cost}`),
    );
    this.#targets.show(
      labels,
      queens,
      working,
      recallIndex("target", targets.length) ?? best,
      (index) => {
        remember({ target: index === best ? "" : index + 1 });
        this.#menu.selectedIndex = index;
        this.#subsets.show(labels, queens, targets[index], sets);
      },
    );
  }
}
