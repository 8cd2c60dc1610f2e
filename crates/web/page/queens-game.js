// The game of fewest moves: picking up and moving queens, hints and undo.
import { nameOf } from "../../render/page/chessboard.js";
import { counted, holds, make } from "../../render/page/dom.js";
import { listMoves } from "../../render/page/plan.js";
import { Desk } from "./desk.js";
import { Engine, rules } from "./engine.js";
import { rememberQueens } from "./links.js";
import { QueensBoard } from "./queens-board.js";
import { showScore, verdictOn } from "./queens-score.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { Answer, Position, Queens } from "./calls.js" */
/** @import { QueenMarks } from "./queens-board.js" */

export class QueensGame {
  desk = new Desk("queens");
  search = new Engine();
  /** While a board is being set up, this takes the picks. @type {((square: Square) => unknown) | null} */
  editor = null;
  /** Told of each new position. */
  onChange = () => {};
  /** @type {QueenMarks} */
  #marks = {};
  /** @type {Map<string, Answer>} */
  #answers = new Map();
  #board = new QueensBoard(this.desk.part("board"), {
    pick: (square) => this.desk.turn(() => (this.editor ? this.editor(square) : this.#pick(square))),
    drop: (from, to) => this.desk.turn(() => !this.editor && holds(this.position.board.queens, from) && this.#move(from, to)),
  });

  /** @param {Queens} start @param {Position} position */
  constructor(start, position) {
    const { desk } = this;
    this.start = start;
    this.position = position;
    desk.onPress("undo", () => this.play(this.start, this.#names().slice(0, -1)));
    desk.onPress("restart", () => this.play(this.start, []));
    desk.onPress("hint", () => this.#advise(false));
    desk.onPress("plan", () => (this.#isPlanShown() ? this.#unmark() : this.#advise(true)));
    desk.onPress("save", () => {
      const drawing = { board: this.position.board, withPlan: this.#isPlanShown() };
      desk.attempt(async () => desk.save(await this.search.ask("boardPicture", drawing)));
    });
    this.#refresh();
  }

  /**
   * Goes to the position after `moves`, and starts the search for what it needs.
   * @param {Queens} start
   * @param {string[]} moves
   * @returns {Promise<void>}
   */
  async play(start, moves) {
    this.position = await rules.ask("position", { start, moves });
    this.start = start;
    rememberQueens(start, this.position);
    this.#refresh();
    this.onChange();
  }

  /** @returns {string[]} */
  #names() {
    return this.position.moves.map(({ name }) => name);
  }

  /** @returns {boolean} */
  #isPlanShown() {
    return this.desk.button("plan").ariaPressed === "true";
  }

  /** @returns {void} */
  #refresh() {
    const { desk, position } = this;
    const isPlaying = !this.editor && !position.isSolved;
    if (position.answer) this.#answers.set(JSON.stringify(position.board), position.answer);
    this.search.abandon();
    desk.button("undo").disabled = desk.button("restart").disabled = position.moves.length === 0;
    desk.button("hint").disabled = desk.button("plan").disabled = !isPlaying;
    desk.part("moves").replaceChildren();
    this.#names().forEach((name, index) => make(desk.part("moves"), "li", {}, `${index + 1}. ${name}`));
    showScore(desk, position, this.#answers.get(JSON.stringify(this.start)));
    this.#unmark();
  }

  /** Shows the position with nothing pointed out, and says how the game stands. @returns {void} */
  #unmark() {
    const { desk, position } = this;
    this.#mark({});
    if (this.editor) return;
    desk.say("Working out the fewest moves.");
    desk.attempt(async () => desk.say(...verdictOn(position, ...(await this.#score()))));
  }

  /** @returns {Promise<[first: Answer, now: Answer]>} */
  async #score() {
    const { start, position } = this;
    const answers = /** @type {[Answer, Answer]} */ ([await this.#solve(start), await this.#solve(position.board)]);
    showScore(this.desk, position, ...answers);
    return answers;
  }

  /** @param {Queens} board @returns {Promise<Answer>} */
  async #solve(board) {
    const key = JSON.stringify(board);
    const answer = this.#answers.get(key) ?? (await this.search.ask("solve", board));
    this.#answers.set(key, answer);
    return answer;
  }

  /** @param {QueenMarks} marks @param {boolean} [isPlan] @returns {void} */
  #mark(marks, isPlan = false) {
    this.#marks = marks;
    this.#board.show(this.position, marks);
    this.desk.button("plan").ariaPressed = String(isPlan);
  }

  /** @param {boolean} isWhole Whether to show the whole plan, or its first move. @returns {void} */
  #advise(isWhole) {
    this.desk.attempt(async () => {
      const [, { plan }] = await this.#score();
      if (plan.length === 0) return;
      this.#mark({ advice: isWhole ? plan : plan.slice(0, 1) }, isWhole);
      this.desk.say(isWhole ? `From here, ${counted(plan.length, "move")}: ${listMoves(plan)}.` : `Try ${plan[0].name}.`);
    });
  }

  /** @param {Square} square @returns {Promise<void>} */
  async #pick(square) {
    const { held } = this.#marks;
    const { board, labels } = this.position;
    if (held && holds([held], square)) return this.#unmark();
    if (held && !holds(board.queens, square)) return this.#move(held, square);
    if (!holds(board.queens, square)) return this.desk.say("Pick a queen first, and then the square to move it to.");
    this.#mark({ held: square });
    this.desk.say(`Now pick a square for the queen on ${nameOf(labels, square)}. The dots show where it can go.`);
  }

  /** @param {Square} from @param {Square} to @returns {Promise<void>} */
  async #move(from, to) {
    const { board, labels, moves, reach } = this.position;
    const open = reach[board.queens.findIndex((queen) => holds([from], queen))];
    if (holds(open, to)) return this.play(this.start, [...this.#names(), `${nameOf(labels, from)}-${nameOf(labels, to)}`]);
    const { reason, blocker } = await rules.ask("check", { board, index: moves.length, from, to });
    this.#mark({ held: from, refused: { from, to, blocker } });
    this.desk.say(reason ?? "", "warning");
  }
}
