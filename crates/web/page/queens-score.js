// Puts the solver's answers into figures and words.
import { counted } from "../../render/page/dom.js";
/** @import { Answer, Position } from "./calls.js" */
/** @import { Desk } from "./desk.js" */

/** @param {Answer} answer @returns {boolean} */
function isProven({ lowerBound, plan }) {
  return lowerBound === plan.length;
}

/** @param {Answer | undefined} answer @returns {string} The fewest moves, or the bounds on them. */
function figureOf(answer) {
  if (!answer) return "?";
  return isProven(answer) ? String(answer.lowerBound) : `${answer.lowerBound}–${answer.plan.length}`;
}

/**
 * @param {Desk} desk
 * @param {Position} position
 * @param {Answer} [first] For the starting position.
 * @param {Answer} [now] For this one.
 * @returns {void}
 */
export function showScore(desk, { moves }, first, now) {
  desk.part("played").textContent = String(moves.length);
  desk.part("needed").textContent = figureOf(now);
  desk.part("fewest").textContent = figureOf(first);
  desk.part("classic").textContent = String(first?.jumpMoves ?? "?");
  desk.part("classic").classList.toggle("differs", Boolean(first && (first.jumpMoves ?? Infinity) < first.lowerBound));
}

/**
 * @param {Position} position
 * @param {Answer} first
 * @param {Answer} now
 * @returns {[text: string, tone: "" | "good" | "warning"]}
 */
export function verdictOn({ moves, isSolved }, first, now) {
  const last = moves.length > 0 ? `${moves[moves.length - 1].name}. ` : "";
  if (!isProven(first) || !isProven(now)) {
    return [`${last}The time limit came before a proof, so the figures are bounds.`, ""];
  }
  const [fewest, needed] = [first.plan.length, now.plan.length];
  const wasted = moves.length + needed - fewest;
  if (isSolved && moves.length === 0) return ["No two queens attack, so this board needs no moves.", "good"];
  if (isSolved) {
    const grade = wasted ? `It can be done in ${fewest}.` : "No plan is shorter.";
    return [`${last}No two queens attack, after ${counted(moves.length, "move")}. ${grade}`, "good"];
  }
  if (wasted) return [`${last}${counted(needed, "more move")} will do it, which makes ${wasted} over the fewest.`, "warning"];
  if (moves.length > 0) return [`${last}That is on a shortest plan, with ${counted(needed, "move")} to go.`, "good"];
  const trap = (first.jumpMoves ?? fewest) < fewest ? ` This board is a trap: the classic method says ${first.jumpMoves}, since it lets queens jump.` : "";
  return [`Move the queens until no two attack each other. It can be done in ${counted(fewest, "move")}.${trap}`, ""];
}
