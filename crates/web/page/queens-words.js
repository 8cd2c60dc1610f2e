// Puts the solver's answers into figures and words.
import { counted } from "../../render/page/dom.js";
/** @import { Answer, Position } from "./calls.js" */

/** @param {Answer} answer @returns {boolean} */
function isProven({ lowerBound, plan }) {
  return lowerBound === plan.length;
}

/** @param {Answer | undefined} answer @returns {boolean} Whether the classic answer is too low. */
export function isTrap(answer) {
  return Boolean(answer && (answer.jumpMoves ?? Infinity) < answer.lowerBound);
}

/** @param {Answer | undefined} answer @returns {string} The fewest moves, or the bounds on them. */
export function figureOf(answer) {
  if (!answer) return "?";
  return isProven(answer)
    ? String(answer.lowerBound)
    : `${answer.lowerBound}–${answer.plan.length}`;
}

/**
 * @param {Position} position
 * @param {Answer | undefined} first
 * @param {Answer | undefined} now
 * @returns {[text: string, tone: "" | "good" | "warning"] | undefined} Nothing, if it must wait for
 *   an answer.
 */
export function verdictOn({ moves, isSolved }, first, now) {
  const last = moves.length > 0 ? `${moves[moves.length - 1].name}. ` : "";
  if (isSolved && moves.length === 0)
    return ["No two queens attack, so this board needs no moves.", "good"];
  if (isSolved) {
    const grade =
      !first || !isProven(first)
        ? ""
        : moves.length > first.lowerBound
          ? ` It can be done in ${first.lowerBound}.`
          : " No plan is shorter.";
    return [`${last}No two queens attack, after ${counted(moves.length, "move")}.${grade}`, "good"];
  }
  if (!first || !now) return undefined;
  if (!isProven(first) || !isProven(now)) {
    return [`${last}The time limit came before a proof, so the figures are bounds.`, ""];
  }
  const [fewest, needed] = [first.plan.length, now.plan.length];
  const wasted = moves.length + needed - fewest;
  if (wasted)
    return [
      `${last}${counted(needed, "more move")} will do it, which makes ${wasted} over the fewest.`,
      "warning",
    ];
  if (moves.length > 0)
    return [`${last}That is on a shortest plan, with ${counted(needed, "move")} to go.`, "good"];
  const rule =
    "A queen moves any distance along a row, a column or a diagonal, but not over another.";
  return [
    `Move the queens until no two attack. ${rule} It can be done in ${counted(fewest, "move")}.`,
    "",
  ];
}
