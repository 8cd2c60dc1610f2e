// The solvers as WebAssembly give the command's answers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  answersTo,
  dice,
  given,
  gridOf,
  queentile,
  scatter,
  seededBoards,
  traps,
} from "../command.js";
/** @import { Calls, Queens } from "../../crates/web/page/calls.js" */

const folder = given("QUEENTILE_MODULE");
const glue = new Function(
  `${readFileSync(join(folder, "web.js"), "utf8")}; return wasm_bindgen;`,
)();
glue.initSync({ module: readFileSync(join(folder, "web_bg.wasm")) });

/**
 * @template {keyof Calls} N
 * @param {N} name
 * @param {Calls[N][0]} request
 * @returns {Calls[N][1]}
 */
function call(name, request) {
  return JSON.parse(glue.call(name, JSON.stringify(request)));
}

/** @param {string} board @returns {Queens} */
function queensOf(board) {
  const rows = board.split("/");
  const queens = rows.flatMap((line, row) =>
    [...line].flatMap((mark, col) => (mark === "q" ? [[row, col]] : [])),
  );
  return /** @type {Queens} */ ({ side: rows.length, queens });
}

/** @param {string[]} boards @returns {void} */
function compareMoves(boards) {
  const answers = answersTo(boards);
  assert.equal(answers.length, boards.length);
  answers.forEach(({ lower_bound, jump_moves, plan }, index) => {
    const ours = call("solve", queensOf(boards[index]));
    const steps = ours.plan.map(({ from, to }) => ({ from, to }));
    assert.deepEqual(
      [ours.lowerBound, ours.jumpMoves, steps],
      [lower_bound, jump_moves, plan],
      boards[index],
    );
  });
}

test("the same plans on sides 4 to 10", () =>
  compareMoves([4, 5, 6, 7, 8, 9, 10].flatMap((side) => seededBoards(side, 100))));

test("the same plans on traps", () => {
  assert.ok(traps().length >= 100);
  compareMoves(traps());
});

test("the same plans on sides that need the clock", () =>
  compareMoves([11, 12, 14, 16, 24, 32].flatMap((side) => seededBoards(side, 5))));

test("a dealt board needs what was asked for", () => {
  for (const side of [4, 8, 12, 16]) {
    for (let moves = 1; moves < side || (side === 8 && moves === 8); moves++) {
      const { queens } = call("deal", { side, wanted: { moves }, seed: moves });
      assert.equal(answersTo([gridOf(side, side, queens, "q").join("/")])[0].moves, moves);
    }
  }
  for (const side of [7, 8, 10, 16]) {
    const { queens } = call("deal", { side, wanted: "trap", seed: side });
    const [{ moves, jump_moves }] = answersTo([gridOf(side, side, queens, "q").join("/")]);
    assert.ok(jump_moves < moves, `side ${side}`);
  }
});

test("the same completions and counts", () => {
  const roll = dice(1);
  const outcomes = new Set();
  for (let round = 0; round < 60; round++) {
    const side = 6 + roll(round % 2 ? 7 : 26);
    const puzzle = { side, queens: scatter(side, side, 1 + roll(3), roll) };
    const grid = gridOf(side, side, puzzle.queens, "q").join("\n");
    const columns = queentile("queens solve", grid).trim();
    outcomes.add(Boolean(columns));
    if (columns)
      assert.equal(
        call("complete", puzzle)
          .queens.map(([, col]) => col)
          .join(" "),
        columns,
        grid,
      );
    else
      assert.throws(
        () => call("complete", puzzle),
        (error) => typeof error === "string",
      );
    if (side <= 12)
      assert.equal(call("count", puzzle), queentile("queens count", grid).trim(), grid);
  }
  assert.equal(outcomes.size, 2);
  for (let side = 4; side <= 13; side++)
    assert.equal(call("count", { side, queens: [] }), queentile(`queens count ${side}`).trim());
});

test("the same covers of regions, and counts of them", () => {
  const roll = dice(2);
  const outcomes = new Set();
  for (let round = 0; round < 60; round++) {
    const [rows, cols] = [4 + roll(round % 4 ? 8 : 28), 4 + roll(28)];
    const floor = {
      rows,
      cols,
      holes: scatter(rows, cols, 3 + ((rows * cols) % 3) + 3 * roll(3), roll),
      tiles: [],
    };
    const grid = gridOf(rows, cols, floor.holes, "#").join("\n");
    const [outlook, lines] = [
      call("cover", floor),
      queentile("tile --region - --format tiles", grid).trim(),
    ];
    outcomes.add("rest" in outlook);
    assert.equal("rest" in outlook, lines !== "", grid);
    if (rows <= 10)
      assert.equal(
        call("countCovers", floor),
        queentile("tile --region - --count", grid).trim(),
        grid,
      );
    if (!("rest" in outlook)) continue;
    const ours = outlook.rest.map(({ elbow: [row, col], missing }, index) => {
      const [top, left] = [row - (missing < 2 ? 1 : 0), col - 1 + (missing % 2)];
      const corners = [0, 1, 2, 3].filter((corner) => corner !== missing);
      return [
        index + 1,
        ...corners.map((corner) => `${top + (corner >> 1)},${left + (corner % 2)}`),
      ].join(" ");
    });
    assert.equal(ours.join("\n"), lines, grid);
  }
  assert.equal(outcomes.size, 2);
});
