// The ways to get a new board: dealt, set up by hand, or pasted.
import { control, counted, holds } from "../../render/page/dom.js";
import { offerNumbers, spelled } from "./desk.js";
import { Refusal, rules } from "./engine.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { Queens } from "./calls.js" */
/** @import { QueensGame } from "./queens-game.js" */

/** With more rows than this to fill, counting the ways is no longer instant. */
const MOST_ROWS_COUNTED = 12;

export class QueensSetup {
  #game;
  #desk;

  /** @param {QueensGame} game */
  constructor(game) {
    const { desk } = game;
    this.#game = game;
    this.#desk = desk;
    offerNumbers(desk.menu("side"), 4, 16, (side) => `${side}×${side}`);
    this.#offerMoves(game.start.side);
    desk.menu("side").addEventListener("change", () => desk.turn(() => this.#resize()));
    desk.onPress("deal", () => this.#deal({ moves: Number(desk.menu("wanted").value) }));
    desk.onPress("trap", () => this.#deal("trap"));
    desk.onPress("edit", () => (game.editor ? this.#finishEditing() : this.#edit(game.position.board)));
    desk.onPress("clear", () => this.#edit({ side: game.start.side, queens: [] }));
    desk.onPress("complete", () => this.#later(async () => this.#edit(await game.search.ask("complete", game.start))));
    desk.onPress("read", () => this.#paste(null));
    for (const first of [0, 1]) desk.onPress(`from-${first}`, () => this.#paste(first));
  }

  /** @param {number} side @returns {void} */
  #offerMoves(side) {
    const menu = this.#desk.menu("wanted");
    // A few 8×8 boards need a move for every queen, and the dealer knows where they are.
    const most = side === 8 ? side : side - 1;
    const wanted = Math.min(Number(menu.value) || 3, most);
    offerNumbers(menu, 1, most, (moves) => counted(moves, "move"));
    menu.value = String(wanted);
    this.#desk.menu("side").value = String(side);
  }

  /**
   * Runs a search outside the turns, in place of any that is running.
   * @param {() => unknown} act
   * @returns {void}
   */
  #later(act) {
    this.#game.search.abandon();
    this.#desk.attempt(act);
  }

  /** @returns {unknown} */
  #resize() {
    const side = Number(this.#desk.menu("side").value);
    this.#offerMoves(side);
    return this.#game.editor ? this.#edit({ side, queens: [] }) : this.#deal({ moves: Number(this.#desk.menu("wanted").value) });
  }

  /** @param {{moves: number} | "trap"} wanted @returns {void} */
  #deal(wanted) {
    const request = { side: Number(this.#desk.menu("side").value), wanted, seed: Math.floor(Math.random() * 2 ** 32) };
    this.#later(async () => this.#begin(await this.#game.search.ask("deal", request)));
  }

  /** @param {number | null} first What the text's numbers count from. @returns {Promise<void>} */
  async #paste(first) {
    const [problem, choice] = [this.#desk.part("unread"), this.#desk.part("origin")];
    problem.textContent = "";
    choice.hidden = true;
    try {
      const board = await rules.ask("paste", { text: control("queens-text", HTMLTextAreaElement).value, first });
      if (board) return await this.#begin(board);
      problem.textContent = "Do these numbers count from 0 or from 1?";
      choice.hidden = false;
      this.#desk.reveal("origin");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  }

  /** @param {Queens} board @returns {Promise<void>} */
  #begin(board) {
    this.#setEditing(false);
    this.#desk.reveal("board");
    this.#offerMoves(board.side);
    return this.#game.play(board, []);
  }

  /** @param {boolean} isEditing @returns {void} */
  #setEditing(isEditing) {
    this.#game.editor = isEditing ? (square) => this.#toggle(square) : null;
    this.#desk.button("edit").textContent = isEditing ? "Play this board" : "Set up by hand";
    this.#desk.button("edit").classList.toggle("primary", isEditing);
    this.#desk.button("clear").hidden = this.#desk.button("complete").hidden = !isEditing;
    // Without the game's own controls, those of the set-up fit on a phone below the board.
    this.#desk.part("score").hidden = this.#desk.part("actions").hidden = isEditing;
  }

  /** @param {Square} square @returns {Promise<void>} */
  #toggle(square) {
    const { side, queens } = this.#game.start;
    const others = queens.filter((queen) => !holds([square], queen));
    return this.#edit({ side, queens: holds(queens, square) ? others : [...queens, square] });
  }

  /** @param {Queens} board @returns {Promise<void>} */
  async #edit(board) {
    const { side, queens } = board;
    if (!this.#game.editor) this.#desk.reveal("board");
    this.#setEditing(true);
    await this.#game.play(board, []);
    const text = `${queens.length} of ${side} queens. Pick a square to add or remove one.`;
    const isOpen = queens.length < side && this.#game.position.attacks.length === 0;
    this.#desk.say(text);
    this.#desk.button("complete").disabled = !isOpen;
    if (!isOpen || side - queens.length > MOST_ROWS_COUNTED) return;
    this.#later(async () => {
      const count = await this.#game.search.ask("count", board);
      if (count) this.#desk.say(`${text} Ways to add the others so that no two attack: ${spelled(count)}.`);
    });
  }

  /** @returns {Promise<void>} */
  #finishEditing() {
    const { side, queens } = this.#game.position.board;
    this.#game.search.abandon();
    if (queens.length !== side) throw new Refusal(`A board of side ${side} needs ${side} queens, but this one has ${queens.length}.`);
    return this.#begin({ side, queens });
  }
}
