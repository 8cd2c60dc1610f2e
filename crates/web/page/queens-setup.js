// The ways to get a new board: dealt, set up by hand, or pasted.
import { counted, holds } from "../../render/page/dom.js";
import { Refusal, ask } from "./engine.js";
import { startJob, warn } from "./state.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { Queens } from "./calls.js" */
/** @import { Change, State } from "./state.js" */

/**
 * @param {State} state
 * @returns {number} The side of the board that is shown, or is being dealt.
 */
export function sideOf({ job, setup, game }) {
  return job?.side ?? (setup ?? game.start).side;
}

/**
 * A few 8×8 boards need a move for every queen, and the dealer knows where they are.
 * @param {number} side
 * @returns {number}
 */
export function mostMoves(side) {
  return side === 8 ? side : side - 1;
}

/** @param {Queens} start @returns {Change} */
export function beginGame(start) {
  const { side, queens } = start;
  if (queens.length !== side)
    throw new Refusal(
      `A board of side ${side} needs ${side} queens, but this one has ${queens.length}.`,
    );
  return { game: { start, moves: [] }, setup: null, isNewEntry: true };
}

/** @param {State} state @param {number} side @param {boolean} [isTrap] @returns {Change} */
export function dealBoard(state, side, isTrap = false) {
  const moves = Math.min(state.wanted, mostMoves(side));
  const doing = `a board of side ${side} that ${isTrap ? "is a trap" : `needs ${counted(moves, "move")}`}`;
  return startJob(
    state,
    { doing, side },
    [
      "deal",
      { side, wanted: isTrap ? "trap" : { moves }, seed: Math.floor(Math.random() * 2 ** 32) },
    ],
    beginGame,
  );
}

/** @param {State} state @param {number} side @returns {Change} */
export function changeSide(state, side) {
  if (!state.setup) return dealBoard(state, side);
  const queens = state.setup.queens.filter((queen) => Math.max(...queen) < side);
  return { setup: { side, queens }, isNewEntry: queens.length < state.setup.queens.length };
}

/** @param {Queens} setup @param {Square} square @returns {Change} */
export function toggleQueen({ side, queens }, square) {
  return {
    setup: {
      side,
      queens: holds(queens, square)
        ? queens.filter((queen) => !holds([square], queen))
        : [...queens, square],
    },
  };
}

/** @param {State} state @returns {Change} */
export function addOthers(state) {
  return state.setup
    ? startJob(state, { doing: "the other queens" }, ["complete", state.setup], (setup) => ({
        setup,
      }))
    : {};
}

/**
 * @param {string} text
 * @param {number | null} first What its numbers count from.
 * @returns {Change}
 */
export function pasteBoard(text, first) {
  const read = ask("paste", { text, first });
  if (!read) return warn("Do these numbers count from 0 or from 1?", { asksOrigin: true });
  return { ...beginGame(read.board), ...(read.note && warn(read.note)) };
}
