// Positions to and from the address. Its text is only ever split up here; the libraries judge it.
import { recall, remember } from "../../render/page/address.js";
import { nameOf } from "../../render/page/chessboard.js";
import { Refusal, rules } from "./engine.js";
/** @import { Laid, Position, Queens } from "./calls.js" */

export const LONGEST_FLOOR = 32;

/**
 * A change of address costs the browser more than a whole move does, so the move is painted first.
 * @param {Record<string, string>} changes
 * @returns {void}
 */
function rememberAfterPaint(changes) {
  requestAnimationFrame(() => setTimeout(() => remember(changes)));
}

/** @param {string} name @returns {string[]} */
function wordsOf(name) {
  return (recall(name) ?? "").split(" ").filter(Boolean);
}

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

/**
 * @param {string} fallback The board for a link that has none.
 * @returns {Promise<{start: Queens, moves: string[]}>}
 */
export async function recallQueens(fallback) {
  return { start: await rules.ask("read", recall("board") ?? fallback), moves: wordsOf("moves") };
}

/** @param {Queens} start @param {Position} position @returns {void} */
export function rememberQueens({ side, queens }, { labels, moves }) {
  // Only a whole board can be read back.
  const board = queens.length === side ? queens.map((queen) => nameOf(labels, queen)).join(" ") : "";
  rememberAfterPaint({ board, moves: moves.map(({ name }) => name.slice(1)).join(" "), target: "" });
}

/**
 * @param {Laid} fallback The floor for a link that has none.
 * @returns {Laid}
 */
export function recallFloor(fallback) {
  if (["floor", "holes", "tiles"].every((name) => recall(name) === null)) return fallback;
  const [rows, cols] = numbersOf(recall("floor") ?? "8x8", /^(\d{1,6})x(\d{1,6})$/, "6x9");
  if (Math.min(rows, cols) < 2 || Math.max(rows, cols) > LONGEST_FLOOR) {
    throw new Refusal(`The playground takes floors with sides 2 to ${LONGEST_FLOOR}, not ${rows}×${cols}.`);
  }
  const holes = [...new Set(wordsOf("holes"))].map((word) => numbersOf(word, /^(\d{1,6})\.(\d{1,6})$/, "2.5"));
  const tiles = wordsOf("tiles").map((word) => numbersOf(word, /^(\d{1,6})\.(\d{1,6})\.([0-3])$/, "3.3.0"));
  return {
    rows,
    cols,
    holes: holes.map(([row, col]) => [row, col]),
    tiles: tiles.map(([row, col, missing]) => ({ elbow: [row, col], missing })),
  };
}

/** @param {Laid} floor @returns {void} */
export function rememberFloor({ rows, cols, holes, tiles }) {
  rememberAfterPaint({
    floor: `${rows}x${cols}`,
    holes: holes.map((hole) => hole.join(".")).join(" "),
    tiles: tiles.map(({ elbow, missing }) => [...elbow, missing].join(".")).join(" "),
  });
}
