// Steps through a list of moves: the true plan, the classic one, or one that was handed in.
import { Chessboard, nameOf } from "./chessboard.js";
import { byId, make, makeButton } from "./dom.js";
import { Player } from "./player.js";
/** @import { Labels, Move, Plan } from "./data.js" */

/**
 * @param {Move[]} moves
 * @returns {string} Them numbered, with no place inside one where a line could break.
 */
export function listMoves(moves) {
  return moves
    .map(({ name }, index) => `${index + 1}.\u00a0${name.replace("-", "\u2011")}`)
    .join(", ");
}

export class PlanView {
  #id;
  #player;

  /** @param {string} id The view, whose parts have ids that start with its own. */
  constructor(id) {
    this.#id = id;
    this.#player = new Player(this.#part("player"));
  }

  /**
   * @param {Labels} labels
   * @param {Plan} plan
   * @param {string} jumpStyle How to mark a move that passes over a queen.
   * @param {boolean} [startsAtEnd]
   * @returns {void}
   */
  show(labels, plan, jumpStyle, startsAtEnd = false) {
    const board = new Chessboard(this.#part("board"), labels);
    const items = this.#list(labels, plan, jumpStyle);
    const { moves, positions, attacks, refused, unreached, faults } = plan;
    const isIllegal = Boolean(jumpStyle) && moves.some(({ blocker }) => blocker);
    this.#player.load(
      items.length,
      (step) => {
        items.forEach((item, index) => (item.ariaCurrent = index === step - 1 ? "step" : null));
        const move = moves[step - 1];
        const isLast = step === items.length;
        board.show(positions[Math.min(step, moves.length)], move ? [move.to] : []);
        // A fault is orange too, and must stand alone.
        const showsFault = (move?.blocker && jumpStyle) || (isLast && refused);
        for (const [one, other] of showsFault ? [] : (attacks[step] ?? []))
          board.link(one, other, "attack");
        let status =
          step === 0
            ? "The starting position."
            : `Move ${step} of ${items.length + unreached.length}: ${(move ?? refused).name}.`;
        if (move) board.arrow(move.from, move.to, move.blocker ? jumpStyle : "");
        if (move?.blocker) {
          board.ring(move.blocker, jumpStyle);
          status += ` It jumps over the queen on ${nameOf(labels, move.blocker)}.`;
        }
        if (isLast) {
          for (const square of faults) board.ring(square, "warning");
          if (refused?.arrow) board.arrow(...refused.arrow, "warning");
          if (faults.length === 2) board.link(faults[0], faults[1], "warning");
          status += refused
            ? " It cannot be played."
            : faults.length
              ? " The ringed queens still attack each other."
              : " No two queens attack.";
          if (isIllegal) status += " But queens may not jump, so this plan does not count.";
        } else if (step === 0) {
          status += " Step with the buttons, the arrow keys or Page Down.";
        }
        this.#part("status").textContent = status;
      },
      startsAtEnd ? items.length : 0,
    );
    unreached.forEach((name, index) =>
      make(
        this.#part("moves"),
        "li",
        { class: "unreached" },
        `${items.length + index + 1}. ${name}, not reached`,
      ),
    );
  }

  /**
   * Lists the moves, each as a button that goes to it.
   * @param {Labels} labels
   * @param {Plan} plan
   * @param {string} jumpStyle
   * @returns {HTMLButtonElement[]}
   */
  #list(labels, { moves, refused }, jumpStyle) {
    const list = this.#part("moves");
    list.replaceChildren();
    /** @type {(name: string, index: number, remark: string, style: string) => HTMLButtonElement} */
    const item = (name, index, remark, style) => {
      const button = makeButton(make(list, "li"), `${index + 1}. ${name}${remark}`, () =>
        this.#player.seek(index + 1),
      );
      button.className = style;
      return button;
    };
    const played = moves.map(({ name, blocker }, index) =>
      blocker
        ? item(
            name,
            index,
            `, ${jumpStyle ? "blocked by" : "over"} ${nameOf(labels, blocker)}`,
            jumpStyle,
          )
        : item(name, index, "", ""),
    );
    return refused ? [...played, item(refused.name, moves.length, ", illegal", "warning")] : played;
  }

  /** @param {string} name @returns {HTMLElement} */
  #part(name) {
    return byId(`${this.#id}-${name}`);
  }
}
