// The `queentile` command, whose answers the checks compare with, and seeded boards to ask it about.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
/** @import { Square } from "../crates/render/page/data.js" */

/**
 * @param {string} name
 * @returns {string} A path that `cargo xtask` passes in.
 */
export function given(name) {
  const path = process.env[name];
  if (!path) throw new Error(`${name} is not set: run this through \`cargo xtask\``);
  return path;
}

/**
 * @param {string} line Arguments, which are split at spaces.
 * @param {string} [input]
 * @returns {string} The standard output. It is empty where there is no solution.
 */
export function queentile(line, input = "") {
  const { status, stdout, stderr, error } = spawnSync(given("QUEENTILE"), line.split(" "), {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0 && status !== 1) throw new Error(`queentile ${line}: ${stderr || error}`);
  return stdout;
}

/**
 * @param {string[]} boards
 * @returns {{moves: number, lower_bound: number, jump_moves: number, plan: {from: Square, to:
 *   Square}[], target: number[]}[]}
 */
export function answersTo(boards) {
  return queentile("moves --format json", boards.join("\n"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/**
 * @param {number} seed
 * @returns {(below: number) => number} Park and Miller's generator.
 */
export function dice(seed) {
  let state = seed;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

/**
 * @param {number} rows
 * @param {number} cols
 * @param {number} count
 * @param {(below: number) => number} roll
 * @returns {Square[]} That many different squares.
 */
export function scatter(rows, cols, count, roll) {
  const chosen = new Set();
  while (chosen.size < count) chosen.add(roll(rows * cols));
  return [...chosen].map((index) => [Math.floor(index / cols), index % cols]);
}

/**
 * @param {number} rows
 * @param {number} cols
 * @param {Square[]} squares
 * @param {string} mark
 * @returns {string[]} The rows of a grid of dots, with `mark` on those squares.
 */
export function gridOf(rows, cols, squares, mark) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill("."));
  for (const [row, col] of squares) grid[row][col] = mark;
  return grid.map((row) => row.join(""));
}

/** @param {number} side @param {number} count @returns {string[]} Boards, each on one line. */
export function seededBoards(side, count) {
  const roll = dice(side);
  return Array.from({ length: count }, () =>
    gridOf(side, side, scatter(side, side, side, roll), "q").join("/"),
  );
}

/** @returns {string[]} The known 8×8 boards on which the classic answer is too low. */
export function traps() {
  const lines = readFileSync(new URL("../tests/data/moves-8x8.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const records = lines.filter((line) => !line.startsWith("#")).map((line) => line.split(" "));
  return records.filter(([, jump, chess]) => jump !== chess).map(([board]) => board);
}
