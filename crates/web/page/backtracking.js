// Steps through the backtracking that finds the targets.
import { Chessboard, nameOf } from "../../render/page/chessboard.js";
import { counted } from "../../render/page/dom.js";
import { Player } from "../../render/page/player.js";
import { columnsInWords } from "../../render/page/targets.js";
import { Desk } from "./desk.js";
import { ask } from "./engine.js";
/** @import { Labels } from "../../render/page/data.js" */

export class BacktrackingView {
  #desk = new Desk("backtracking");
  #player = new Player(this.#desk.part("player"));
  /** The steps that find a target. @type {number[]} */
  #solved = [];
  #side = 0;

  constructor() {
    const player = this.#player;
    this.#desk.onPress("skip", () =>
      player.seek(this.#solved.find((step) => step > player.step) ?? player.last),
    );
  }

  /** @param {Labels} labels @returns {void} */
  show(labels) {
    const side = labels.files.length;
    if (side === this.#side) return;
    const { steps, isWhole, solved } = ask("trace", side);
    const board = new Chessboard(this.#desk.part("board"), labels);
    this.#side = side;
    this.#solved = solved;
    this.#desk.part("caption").textContent = isWhole
      ? `Backtracking finds the ${solved.length} targets`
      : "Backtracking finds the targets";
    this.#desk.part("note").textContent = isWhole
      ? ""
      : `These are the first ${counted(steps, "step")} of the search for side ${side}.`;
    this.#player.stops = solved;
    this.#player.load(steps, (step) => this.#showStep(board, step, isWhole));
  }

  /** @param {Chessboard} board @param {number} step @param {boolean} isWhole @returns {void} */
  #showStep(board, step, isWhole) {
    const { queens, removed, attacked } = ask("traceStep", { side: this.#side, step });
    const found = this.#solved.filter((at) => at <= step).length;
    const isTarget = this.#solved.includes(step);
    const placed = removed || isTarget ? undefined : queens.at(-1);
    board.show(queens, isTarget ? queens : placed ? [placed] : []);
    for (const square of attacked) {
      board.tint(square, "attacked");
      board.cross(square, "faint");
    }
    if (removed) board.ring(removed, "warning");
    this.#desk.show({ step: step.toLocaleString("en"), found });
    const isLast = step === this.#player.last;
    if (isLast && isWhole)
      this.#desk.say(
        `The search is over: the top row has no square left to try. It found ${counted(found, "target")}.`,
        "good",
      );
    else if (isLast) this.#desk.say("The search goes on, but no more steps are shown.");
    else if (isTarget)
      this.#desk.say(
        `Every row has a queen. This is target ${found}. ${columnsInWords(queens.map(([, col]) => col))}`,
        "good",
      );
    else if (removed)
      this.#desk.say(
        `There is nothing more to try below ${nameOf(board.labels, removed)}, so that queen is taken back.`,
        "warning",
      );
    else if (placed)
      this.#desk.say(
        `A queen goes on ${nameOf(board.labels, placed)}, the first square of its row that is safe and not yet tried.`,
      );
    else this.#desk.say("The board is empty. Step with the buttons, the arrow keys or Page Down.");
  }
}
