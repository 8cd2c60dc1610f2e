// Steps through the backtracking that finds the targets.
import { Chessboard, nameOf } from "../../render/page/chessboard.js";
import { counted } from "../../render/page/dom.js";
import { Player } from "../../render/page/player.js";
import { Desk } from "./desk.js";
import { rules } from "./engine.js";
/** @import { Labels } from "../../render/page/data.js" */

export class BacktrackingView {
  #desk = new Desk("backtracking");
  #player = new Player(this.#desk.part("player"));
  /** The steps that find a target. @type {number[]} */
  #solved = [];
  #side = 0;

  constructor() {
    const player = this.#player;
    this.#desk.onPress("skip", () => player.seek(this.#solved.find((step) => step > player.step) ?? player.last));
  }

  /** @param {Labels} labels @returns {Promise<void>} */
  async show(labels) {
    const side = labels.files.length;
    if (side === this.#side) return;
    const { steps, isWhole, solved } = await rules.ask("trace", side);
    const board = new Chessboard(this.#desk.part("board"), labels);
    this.#side = side;
    this.#solved = solved;
    this.#desk.part("caption").textContent = isWhole ? `Backtracking finds the ${solved.length} targets` : "Backtracking finds the targets";
    this.#desk.part("note").textContent = isWhole ? "" : `These are the first ${counted(steps, "step")} of the search for side ${side}.`;
    // While the slider is dragged, only the step that it has reached is worth working out.
    this.#player.load(steps, (step) => this.#desk.turn(() => step === this.#player.step && this.#showStep(board, step)));
  }

  /** @param {Chessboard} board @param {number} step @returns {Promise<void>} */
  async #showStep(board, step) {
    const { queens, removed, attacked } = await rules.ask("traceStep", { side: this.#side, step });
    const found = this.#solved.filter((at) => at <= step).length;
    const isTarget = this.#solved.includes(step);
    const placed = removed || isTarget ? undefined : queens.at(-1);
    board.show(queens, isTarget ? queens : placed ? [placed] : []);
    for (const square of attacked) {
      board.tint(square, "attacked");
      board.cross(square, "faint");
    }
    if (removed) board.ring(removed, "warning");
    this.#desk.part("step").textContent = step.toLocaleString("en");
    this.#desk.part("found").textContent = String(found);
    if (isTarget) this.#desk.say(`Every row has a queen. This is target ${found}.`, "good");
    else if (removed) this.#desk.say(`There is nothing more to try below ${nameOf(board.labels, removed)}, so that queen is taken back.`, "warning");
    else if (placed) this.#desk.say(`A queen goes on ${nameOf(board.labels, placed)}, the first square of its row that is safe and not yet tried.`);
    else this.#desk.say("The board is empty. Step with the buttons, the arrow keys or Page Down.");
  }
}
