// What a player can do to a floor: lay and lift tiles, dig holes, and change its size.
import { counted, holds } from "../../render/page/dom.js";
import { ask } from "./engine.js";
import { fitted } from "./links.js";
import { attempt, startJob, warn } from "./state.js";
import { squaresOfTile } from "./tiles-board.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { Laid, Tile } from "./calls.js" */
/** @import { Change, Room, State } from "./state.js" */

/** @typedef {{hinted?: Tile, lifted?: Tile[]}} Hint The tile to lay, or the tiles to lift. */

/**
 * @param {State} state
 * @param {Partial<Room>} change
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

/** @param {Laid} floor @param {Tile} tile @returns {number} From 1, or 0 if it is not laid. */
export function numberOn({ tiles }, { elbow }) {
  return tiles.findIndex((other) => other.elbow[0] === elbow[0] && other.elbow[1] === elbow[1]) + 1;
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

/**
 * Takes a tile in hand, which declines a hint to lay another.
 * @param {number} missing
 * @param {Hint} hint
 * @returns {Change}
 */
export function takeTile(missing, { hinted, lifted }) {
  return lifted || hinted?.missing === missing ? { missing } : { missing, advice: "" };
}

/** @param {State} state @param {Square} square @param {Hint} hint @returns {Change} */
export function pickSquare(state, square, { hinted, lifted }) {
  const { floor, tool, advice, deadEnd } = state;
  if (tool === "paint") return digHoles(state, painted(floor, [square]));
  if (tool === "hole") return moveHole(state, square);
  const tile = tileFor(state, square, hinted);
  if (!tile) {
    // A hint may name several tiles to lift, so it stays while they are lifted.
    const hint = lifted && { advice, deadEnd: deadEnd ?? floor };
    return { ...stepFloor(state, { tiles: clearOf(floor.tiles, [square]) }), ...hint };
  }
  const tiles = [...floor.tiles, tile];
  return attempt(
    () => stepFloor(state, fitted({ ...floor, tiles })),
    (text) => warn(text, { squares: squaresOfTile(tile) }),
  );
}

/**
 * Moves the floor's first hole to the square, or fills that hole if it is there.
 * @param {State} state
 * @param {Square} square
 * @returns {Change}
 */
function moveHole(state, square) {
  const { floor } = state;
  const others = floor.holes.slice(1);
  if (holds(others, square)) return warn("That square is a hole already. Pick another.");
  const holes = holds(floor.holes, square) ? others : [square, ...others];
  return { ...digHoles(state, { ...painted(floor, [square]), holes }), tool: "lay" };
}

/**
 * @param {Laid} floor
 * @param {Square[]} stroke
 * @returns {Laid} The floor with those squares dug, or filled if the first is a hole.
 */
export function painted(floor, stroke) {
  if (stroke.length === 0) return floor;
  const { holes, tiles } = floor;
  if (holds(holes, stroke[0]))
    return { ...floor, holes: holes.filter((hole) => !holds(stroke, hole)) };
  const dug = stroke.filter((square) => !holds(holes, square));
  return { ...floor, holes: [...holes, ...dug], tiles: clearOf(tiles, dug) };
}

/** @param {State} state @param {Laid} floor With holes that the player chose. @returns {Change} */
export function digHoles(state, floor) {
  return { ...stepFloor(state, { ...floor, chosen: undefined }), isNewEntry: true };
}

/** @param {State} state @returns {Change} */
export function undoFloor({ floor, earlier }) {
  return { floor: earlier.at(-1) ?? floor, earlier: earlier.slice(0, -1) };
}

/** @param {State} state @param {Partial<Laid>} size @returns {Change} */
export function resizeFloor(state, size) {
  const chosen = state.floor.chosen ?? state.floor.holes;
  const kept = ask("resize", { ...state.floor, ...size, holes: chosen });
  return { ...stepFloor(state, { ...size, ...kept, chosen }), pointed: null, isNewEntry: true };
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
