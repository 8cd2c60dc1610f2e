// Positions to and from the address. Its text is only ever split up here; the libraries judge it.
import { lastingNames, recall, recallNames, remember } from "../../render/page/address.js";
import { nameOf } from "../../render/page/chessboard.js";
import { counted, holds } from "../../render/page/dom.js";
import { Refusal, ask } from "./engine.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { Game, Laid, Queens, Tile } from "./calls.js" */
/** @import { State } from "./state.js" */

export const LONGEST_FLOOR = 32;
const FIRST_BOARD = "a8 e7 h7 h6 f5 c4 g3 b2";
const GAME_NAMES = ["board", "moves", "setup", "placed", "floor", "holes", "tiles"];
const LINK_NAMES = [...GAME_NAMES, "view", "topic", "target", "order"];
lastingNames.push(...GAME_NAMES);

/**
 * @param {string} word
 * @param {RegExp} form With a group for each number.
 * @param {string} example
 * @returns {number[]}
 */
function numbersOf(word, form, example) {
  const found = form.exec(word);
  if (!found) throw new Refusal(`“${word.slice(0, 40)}” should look like ${example}.`);
  return found.slice(1).map(Number);
}

/** @param {string} word @returns {Square} */
function squareIn(word) {
  return /** @type {Square} */ (numbersOf(word, /^(\d{1,6})\.(\d{1,6})$/, "2.5"));
}

/** @param {string} word @returns {Tile} */
function tileIn(word) {
  const [row, col, missing] = numbersOf(word, /^(\d{1,6})\.(\d{1,6})\.([0-3])$/, "3.3.0");
  return { elbow: [row, col], missing };
}

/**
 * @param {Laid} floor
 * @returns {Laid} The same floor. It is refused if a hole or a tile does not fit.
 */
export function fitted(floor) {
  ask("fit", floor);
  return floor;
}

/** Reads as much of the address as it can, and keeps a note on the rest. */
export class Link {
  notes = strayNames()
    .slice(0, 1)
    .map((name) => `This link’s “${name.slice(0, 40)}” means nothing here, and is left out.`);

  /** @returns {string} */
  view() {
    const has = (/** @type {string[]} */ ...names) => names.some((name) => recall(name) !== null);
    const usual =
      has("floor", "holes", "tiles") && !has("board", "moves", "setup") ? "tiles" : "queens";
    return ["queens", "tiles", "how"].find((view) => view === recall("view")) ?? usual;
  }

  /** @returns {Game} */
  game() {
    const start = this.#whole("board", FIRST_BOARD, (text) => ask("read", text));
    if (!start) return { start: ask("read", FIRST_BOARD), moves: [] };
    return this.#list(
      "moves",
      "move",
      (moves) => ask("position", { start, moves }) && { start, moves },
    );
  }

  /** @returns {Queens | null} */
  setup() {
    /** @type {(side: number, queens: Square[]) => Queens} */
    const board = (side, queens) => ask("position", { start: { side, queens }, moves: [] }).board;
    const empty =
      recall("setup") &&
      this.#whole("setup", "", (text) => board(numbersOf(text, /^(\d{1,6})$/, "8")[0], []));
    return empty
      ? this.#list("placed", "queen", (words) => board(empty.side, words.map(squareIn)))
      : null;
  }

  /** @returns {Laid} */
  floor() {
    const size = this.#whole("floor", "8x8", (text) => {
      const [rows, cols] = numbersOf(text, /^(\d{1,6})x(\d{1,6})$/, "6x9");
      if (Math.min(rows, cols) >= 2 && Math.max(rows, cols) <= LONGEST_FLOOR) return { rows, cols };
      throw new Refusal(
        `The playground takes floors with sides 2 to ${LONGEST_FLOOR}, not ${rows}×${cols}.`,
      );
    });
    if (!size || ["floor", "holes", "tiles"].every((name) => recall(name) === null))
      return { rows: 8, cols: 8, holes: [[2, 5]], tiles: [] };
    /** @type {(squares: Square[]) => Square[]} */
    const distinct = (squares) => [
      ...new Map(squares.map((square) => [String(square), square])).values(),
    ];
    const bare = this.#list("holes", "hole", (words) =>
      fitted({ ...size, holes: distinct(words.map(squareIn)), tiles: [] }),
    );
    return this.#list("tiles", "tile", (words) => fitted({ ...bare, tiles: words.map(tileIn) }));
  }

  /**
   * @template T
   * @param {string} name
   * @param {string} usual
   * @param {(text: string) => T} read
   * @returns {T | null}
   */
  #whole(name, usual, read) {
    try {
      return read(recall(name) ?? usual);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.notes.push(`This link’s ${name} cannot be used, so here is another. ${error.message}`);
      return null;
    }
  }

  /**
   * Reads up to the first fault.
   * @template T
   * @param {string} name
   * @param {string} noun
   * @param {(words: string[]) => T} read
   * @returns {T}
   */
  #list(name, noun, read) {
    const words = (recall(name) ?? "").split(" ").filter(Boolean);
    for (let count = words.length, fault = ""; ; count--) {
      try {
        const value = read(words.slice(0, count));
        if (fault)
          this.notes.push(
            `${count} of ${counted(words.length, noun)} in this link could be used. ${fault}`,
          );
        return value;
      } catch (error) {
        if (!(error instanceof Refusal) || count === 0) throw error;
        fault = error.message;
      }
    }
  }
}

/** @returns {string[]} Such as the one that a social network adds to a link. */
function strayNames() {
  return recallNames().filter((name) => !LINK_NAMES.includes(name));
}

/** @param {number[][]} lists @returns {string} */
function wordsOf(lists) {
  return lists.map((list) => list.join(".")).join(" ");
}

/** @param {Queens | null} setup @returns {Record<string, string | number>} */
function choicesOf(setup) {
  return { setup: setup?.side ?? "", placed: wordsOf(setup?.queens ?? []) };
}

/**
 * Writes what has changed.
 * @param {State} before
 * @param {State} after
 * @param {boolean} isNewEntry
 * @returns {void}
 */
export function rememberChange(before, { game, setup, floor }, isNewEntry) {
  for (const name of strayNames()) remember({ [name]: "" });
  if (game !== before.game) {
    // A set-up that has become the game is not one to come back to.
    if (before.setup?.queens.every((queen) => holds(game.start.queens, queen)))
      remember(choicesOf(setup));
    const { labels } = ask("position", game);
    const board = game.start.queens.map((queen) => nameOf(labels, queen)).join(" ");
    remember({ board, moves: game.moves.join(" "), target: "", ...choicesOf(setup) }, isNewEntry);
  } else if (setup !== before.setup) {
    remember(choicesOf(setup), isNewEntry);
  }
  if (floor !== before.floor) {
    const tiles = wordsOf(floor.tiles.map(({ elbow, missing }) => [...elbow, missing]));
    const size = `${floor.rows}x${floor.cols}`;
    remember({ floor: size, holes: wordsOf(floor.holes), tiles }, isNewEntry);
  }
}
