// What a player can do to a floor: lay and lift tiles, dig holes, and change its size.
import { counted, holds } from "../../render/page/dom.js";
import { ask } from "./engine.js";
import { fitted } from "./links.js";
import { attempt, startJob, warn } from "./state.js";
import { squaresOfTile } from "./tiles-board.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { Laid, Tile } from "./calls.js" */
/** @import { Change, State } from "./state.js" */

/**
 * @param {State} state
 * @param {Partial<Laid>} change
 * @returns {Change} One step that Undo takes back.
 */
export function stepFloor({ floor, earlier }, change) {
  return { floor: { ...floor, ...change }, earlier: [...earlier, floor] };
}

/**
 * @param {Tile[]} tiles
 * @param {Square[]} squares
 * @returns {Tile[]} Those that cover none of the squares.
 */
function clearOf(tiles, squares) {
  return tiles.filter((tile) => !squaresOfTile(tile).some((square) => holds(squares, square)));
}

/**
 * @param {State} state
 * @param {Square} square
 * @param {Tile} [hinted]
 * @returns {Tile | null} The tile that picking the square would lay.
 */
export function tileFor({ floor, tool, missing }, square, hinted) {
  if (tool !== "lay" || clearOf(floor.tiles, [square]).length < floor.tiles.length) return null;
  return hinted && holds(squaresOfTile(hinted), square) ? hinted : { elbow: square, missing };
}

/** @param {State} state @param {Square} square @param {Tile} [hinted] @returns {Change} */
export function pickSquare(state, square, hinted) {
  const { floor, tool, advice } = state;
  const [tile, others, isHole] = [
    tileFor(state, square, hinted),
    clearOf(floor.tiles, [square]),
    holds(floor.holes, square),
  ];
  if (tool === "paint") return paintHoles(state, [square], true);
  if (tool === "hole")
    return { ...stepFloor(state, { holes: isHole ? [] : [square], tiles: others }), tool: "lay" };
  // A hint may name several tiles to lift, so it stays while they are lifted.
  if (!tile) return { ...stepFloor(state, { tiles: others }), advice: hinted ? "" : advice };
  const tiles = [...floor.tiles, tile];
  return attempt(
    () => stepFloor(state, fitted({ ...floor, tiles })),
    (text) => warn(text, { squares: squaresOfTile(tile) }),
  );
}

/**
 * Digs the squares of a stroke, or fills them if it starts on a hole.
 * @param {State} state
 * @param {Square[]} stroke All of it so far.
 * @param {boolean} isFirst If not, this takes the place of the last step, so that a stroke is one step.
 * @returns {Change}
 */
export function paintHoles(state, stroke, isFirst) {
  const before = isFirst ? state : { ...state, ...undoFloor(state) };
  const { holes, tiles } = before.floor;
  const others = holes.filter((hole) => !holds(stroke, hole));
  return stepFloor(
    before,
    holds(holes, stroke[0])
      ? { holes: others }
      : { holes: [...others, ...stroke], tiles: clearOf(tiles, stroke) },
  );
}

/** @param {State} state @returns {Change} */
export function undoFloor({ floor, earlier }) {
  return { floor: earlier.at(-1) ?? floor, earlier: earlier.slice(0, -1) };
}

/** @param {State} state @param {Partial<Laid>} size @returns {Change} */
export function resizeFloor(state, size) {
  return {
    ...stepFloor(state, { ...size, holes: ask("resize", { ...state.floor, ...size }), tiles: [] }),
    pointed: null,
  };
}

/** @param {State} state @returns {Change} */
export function finishFloor(state) {
  return startJob(
    state,
    { doing: "a way to finish" },
    ["rescue", state.floor],
    ({ lifted, tiles }) => ({
      ...stepFloor(state, { tiles }),
      remark:
        lifted.length > 0
          ? {
              text: `The floor is covered, after lifting ${counted(lifted.length, "tile")} that left no cover.`,
              tone: "good",
            }
          : null,
    }),
  );
}
