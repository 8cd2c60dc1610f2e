// The subset DP for one target, filling in a set at a time.
import { Chessboard, nameOf } from "./chessboard.js";
import { byId, counted, make, reveal } from "./dom.js";
import { costOf, showMatching, showMatrix, squaresOf } from "./matrix.js";
import { Player } from "./player.js";
/** @import { Labels, Square, Target } from "./data.js" */

const EMPTY_SET = "The empty set { } costs 0: no queens, no squares and no moves.";

/** One target's table, with names for what is in it. */
class Table {
  /**
   * @param {Labels} labels
   * @param {Target} target
   * @param {{least: string, last: string}} entries
   */
  constructor(labels, target, entries) {
    this.target = target;
    this.entries = entries;
    this.squares = squaresOf(target);
    this.names = this.squares.map((square) => nameOf(labels, square));
  }

  /** @param {number} set @returns {number[]} The rows of its squares. */
  rows(set) {
    return this.squares.map(([row]) => row).filter((row) => (set >> row) & 1);
  }

  /** @param {number} set @returns {string} */
  name(set) {
    return `{${this.rows(set)
      .map((row) => this.names[row])
      .join(" ")}}`;
  }

  /** @param {number} set @returns {number} */
  least(set) {
    return parseInt(this.entries.least[set], 36);
  }

  /** @param {number} set @returns {number} The row that the set's last queen takes. */
  last(set) {
    return parseInt(this.entries.last[set], 36);
  }

  /**
   * @param {number} set It is not empty.
   * @param {string} queen The name of its last queen's square.
   * @param {number} cost Of that queen's cheapest choice.
   * @returns {string} How the set comes by its cost.
   */
  explain(set, queen, cost) {
    const rest = set ^ (1 << this.last(set));
    const goes = cost > 0 ? `goes to ${this.names[this.last(set)]}` : "stays";
    return (
      `${this.name(set)} costs ${this.least(set)}. ` +
      `At best the queen on ${queen} ${goes} for ${cost}, ` +
      `and ${this.name(rest)} costs ${this.least(rest)}.`
    );
  }
}

/**
 * @param {number} side
 * @param {boolean} isListed Whether the board's targets are.
 * @returns {string}
 */
function whyNoTable(side, isListed) {
  if (isListed)
    return (
      "A page of this many boards holds the DP only for the cheaper targets. " +
      "A page of this board alone holds them all."
    );
  return (
    "The DP is shown only up to side 10. Its table has an entry for each set of a target’s squares (rings), so it " +
    `doubles with each queen: side ${side} has ${(2n ** BigInt(side)).toLocaleString("en")} sets, ` +
    "too many to step through. “Targets” shows what the DP would find, the cheapest matching."
  );
}

export class SubsetsView {
  #player = new Player(byId("dp-player"));

  /**
   * @param {Labels} labels
   * @param {Square[]} queens
   * @param {Target} target
   * @param {number[]} sets In the order filled.
   * @returns {void}
   */
  show(labels, queens, target, sets) {
    const board = new Chessboard(byId("dp-board"), labels, { isSmall: Boolean(target.table) });
    byId("dp-sets").replaceChildren();
    byId("dp-tries").replaceChildren();
    for (const part of ["player", "matrix", "tries", "sets", "method"])
      byId(`dp-${part}`).hidden = !target.table;
    byId("dp").classList.toggle("tabled", Boolean(target.table));
    if (!target.table) {
      board.show(queens);
      for (const square of squaresOf(target)) board.ring(square);
      byId("dp-status").textContent = whyNoTable(queens.length, sets.length > 0);
      return;
    }
    const table = new Table(labels, target, target.table);
    const boxes = this.#layOut(
      table,
      sets,
      queens.map((queen) => nameOf(labels, queen)),
    );
    /** @param {number} set @returns {void} */
    const showSet = (set) => {
      const [rows, chosen] = [table.rows(set), table.last(set)];
      const queen = rows.length - 1;
      this.#showTries(table, set);
      board.show(queens, set ? [queens[queen]] : []);
      for (const row of rows) board.ring(table.squares[row]);
      /** @type {(other: number, row: number) => string} */
      const styleOf = (other, row) =>
        other !== queen || !rows.includes(row) ? "" : row === chosen ? "chosen" : "tried";
      showMatrix(byId("dp-matrix"), labels, queens, target, styleOf);
      const cost = set ? costOf(target, queen, chosen) : 0;
      if (cost > 0) board.link(queens[queen], table.squares[chosen], cost > 1 ? "twice" : "");
      byId("dp-status").textContent = set
        ? table.explain(set, nameOf(labels, queens[queen]), cost)
        : EMPTY_SET;
    };
    // The step after the last set traces back.
    this.#player.load(sets.length, (step) => {
      if (step < sets.length) showSet(sets[step]);
      else this.#traceBack(table, board, queens);
      // This comes last, because a longer message leaves the table less room.
      this.#fill(table, sets, boxes, Math.min(step, sets.length - 1));
    });
  }

  /**
   * Follows the winning choices from the whole target down to the empty set.
   * @param {Table} table
   * @param {Chessboard} board
   * @param {Square[]} queens
   * @returns {void}
   */
  #traceBack(table, board, queens) {
    showMatching(board, byId("dp-matrix"), queens, table.target);
    byId("dp-tries").replaceChildren();
    for (let set = 2 ** queens.length - 1; set > 0; set ^= 1 << table.last(set)) {
      const queen = nameOf(board.labels, queens[table.rows(set).length - 1]);
      make(
        byId("dp-tries"),
        "li",
        { class: "source" },
        `${table.name(set)}: ${queen} takes ${table.names[table.last(set)]}`,
      );
    }
    byId("dp-status").textContent =
      `The whole target costs ${table.target.cost}. Trace back: each set’s winning square goes to its last queen, ` +
      `and leaves a smaller set. This gives the matching in “Targets”.`;
  }

  /**
   * Lists each square that the set's last queen tries: its cost, plus that of the other squares.
   * @param {Table} table
   * @param {number} set
   * @returns {void}
   */
  #showTries(table, set) {
    const rows = table.rows(set);
    byId("dp-tries").replaceChildren();
    for (const row of rows) {
      const [cost, rest] = [costOf(table.target, rows.length - 1, row), set ^ (1 << row)];
      const text = `${table.names[row]}: ${cost} + ${table.least(rest)} from ${table.name(rest)}`;
      make(byId("dp-tries"), "li", { class: row === table.last(set) ? "source" : "tried" }, text);
    }
  }

  /**
   * Makes a box for each set, in a group for each size.
   * @param {Table} table
   * @param {number[]} sets
   * @param {string[]} queens Their names.
   * @returns {HTMLElement[]}
   */
  #layOut(table, sets, queens) {
    const groups = Array.from({ length: queens.length + 1 }, (_, size) => {
      const whose = size
        ? `, for the ${size === 1 ? "queen" : "queens"} on ${queens.slice(0, size).join(" ")}`
        : "";
      const group = make(byId("dp-sets"), "div");
      make(group, "h3", {}, `Sets of ${counted(size, "square")}${whose}`);
      return make(group, "ul", { class: "boxes", tabindex: 0 });
    });
    return sets.map((set) => {
      const box = make(groups[table.rows(set).length], "li", {}, table.name(set));
      make(box, "b", {}, String(table.least(set)));
      return box;
    });
  }

  /**
   * Shows the costs up to this step. It marks the set and those that it is worked out from, and
   * keeps the set and the winner among those in sight.
   * @param {Table} table
   * @param {number[]} sets
   * @param {HTMLElement[]} boxes
   * @param {number} step
   * @returns {void}
   */
  #fill(table, sets, boxes, step) {
    const set = sets[step];
    const styles = new Map(
      table
        .rows(set)
        .map((row) => [set ^ (1 << row), row === table.last(set) ? "source" : "tried"]),
    );
    styles.set(set, "current");
    boxes.forEach(
      (box, index) => (box.className = styles.get(sets[index]) ?? (index > step ? "waiting" : "")),
    );
    const size = Math.max(1, table.rows(set).length);
    [...byId("dp-sets").children].forEach((group, index) =>
      group.classList.toggle("far", index !== size && index !== size - 1),
    );
    for (const box of byId("dp-sets").querySelectorAll(".source, .current"))
      reveal(box.parentElement ?? box, box);
  }
}
