// What a player can do in the game of fewest moves: pick up a queen, and move it.
import { nameOf } from "../../render/page/chessboard.js";
import { holds } from "../../render/page/dom.js";
import { ask } from "./engine.js";
import { warn } from "./state.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { Change, State } from "./state.js" */

/**
 * @param {State} state
 * @param {Square} square
 * @returns {boolean} Whether it has a queen that can be moved.
 */
export function canGrab({ game, setup }, square) {
  return !setup && holds(ask("position", game).board.queens, square);
}

/** @param {State} state @param {Square} square @returns {Change} */
export function pickQueen(state, square) {
  const { held } = state;
  if (canGrab(state, square)) return { held: held && holds([held], square) ? null : square };
  return held
    ? moveQueen(state, held, square)
    : { remark: { text: "Pick a queen first, and then the square to move it to." } };
}

/** @param {State} state @param {Square} from @param {Square} to @returns {Change} */
export function moveQueen({ game }, from, to) {
  const { board, labels } = ask("position", game);
  const { reason, blocker } = ask("check", { board, index: game.moves.length, from, to });
  if (reason) return { held: from, ...warn(reason, { to, squares: blocker ? [blocker] : [] }) };
  return {
    game: { ...game, moves: [...game.moves, `${nameOf(labels, from)}-${nameOf(labels, to)}`] },
  };
}
