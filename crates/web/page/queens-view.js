// The game of fewest moves: its controls, and how a state is drawn.
import { nameOf } from "../../render/page/chessboard.js";
import { control, counted, holds, make } from "../../render/page/dom.js";
import { listMoves } from "../../render/page/plan.js";
import { Desk, spelled } from "./desk.js";
import { ask } from "./engine.js";
import { savePicture } from "./picture.js";
import { QueensBoard } from "./queens-board.js";
import { canGrab, moveQueen, pickQueen } from "./queens-game.js";
import {
  addOthers,
  beginGame,
  changeSide,
  dealBoard,
  mostMoves,
  pasteBoard,
  sideOf,
  toggleQueen,
} from "./queens-setup.js";
import { figureOf, isTrap, verdictOn } from "./queens-words.js";
import { excuse, seekAdvice } from "./state.js";
/** @import { Move } from "../../render/page/data.js" */
/** @import { Position, Queens } from "./calls.js" */
/** @import { Needs } from "./engine.js" */
/** @import { Action, State, Store } from "./state.js" */

/** @typedef {{words: [text: string, tone?: string], arrows?: Move[]}} Report */

/** Up to this side, the solver takes a small part of a frame. */
export const LONGEST_QUICK = 8;
/** With more rows than this to fill, counting the ways takes too long. */
const MOST_ROWS_COUNTED = 12;

export class QueensView {
  #desk = new Desk("queens");
  #board;

  /** @param {Store} store */
  constructor(store) {
    const desk = this.#desk;
    this.#board = new QueensBoard(desk.part("board"), {
      pick: (square) =>
        store.act((state) =>
          state.setup ? toggleQueen(state.setup, square) : pickQueen(state, square),
        ),
      grabs: (square) => canGrab(store.state, square),
      drag: ([from]) => store.act(() => ({ held: from ?? null })),
      drop: ([from], to) =>
        store.act((state) =>
          to && state.held && !holds([from], to) ? moveQueen(state, from, to) : {},
        ),
    });
    /** @type {(first: number | null) => Action} */
    const paste = (first) => () =>
      pasteBoard(control("queens-text", HTMLTextAreaElement).value, first);
    /** @type {Record<string, Action>} */
    const buttons = {
      hint: () => seekAdvice("hint"),
      plan: ({ advice, isStopped }) => seekAdvice(advice === "plan" && !isStopped ? "" : "plan"),
      blocked: ({ advice }) => ({
        ...seekAdvice(advice === "classic" ? "" : "classic"),
        held: null,
      }),
      undo: ({ game }) => ({ game: { ...game, moves: game.moves.slice(0, -1) } }),
      restart: ({ game }) => ({ game: { ...game, moves: [] }, isNewEntry: true }),
      deal: (state) => dealBoard(state, sideOf(state)),
      trap: (state) => dealBoard(state, sideOf(state), true),
      edit: ({ game }) => ({ setup: ask("position", game).board }),
      begin: ({ setup }) =>
        beginGame(ask("position", { start: /** @type {Queens} */ (setup), moves: [] }).board),
      clear: (state) => ({ setup: { side: sideOf(state), queens: [] }, isNewEntry: true }),
      complete: addOthers,
      cancel: () => ({ setup: null }),
      read: paste(null),
      "from-0": paste(0),
      "from-1": paste(1),
    };
    for (const [name, action] of Object.entries(buttons))
      desk.onPress(name, () => store.act(action));
    desk.onPress("save", () => savePicture(desk.part("board"), "queens"));
    desk.onChoose("side", (side) => store.act((state) => changeSide(state, side)));
    desk.onChoose("wanted", (wanted) =>
      store.act((state) => ({
        wanted,
        ...(state.job?.side ? dealBoard({ ...state, wanted }, state.job.side) : {}),
      })),
    );
  }

  /** @param {State} state @param {Needs} needs @returns {void} */
  draw(state, needs) {
    const { game, setup, held, advice, remark, job } = state;
    const [desk, side] = [this.#desk, sideOf(state)];
    const position = ask("position", setup ? { start: setup, moves: [] } : game);
    desk.enable({ edit: !setup });
    desk.part("setup").hidden = !setup;
    desk.part("trapped").hidden = true;
    desk.part("classic").classList.remove("differs");
    const { words, arrows = [] } = setup
      ? this.#setup(position, needs)
      : this.#game(state, position, needs);
    this.#board.show(position, { held, arrows, remark });
    if (remark) desk.say(remark.text, remark.tone);
    else if (job) desk.say(...excuse(state, needs, job.doing));
    else if (held)
      desk.say(
        (advice ? `${words[0]} ` : "") +
          `Now pick a square for the queen on ${nameOf(position.labels, held)}. ` +
          "The dots show where it can go.",
      );
    else desk.say(...words);

    desk.part("moves").replaceChildren();
    position.moves.forEach(({ name }, index) =>
      make(desk.part("moves"), "li", {}, `${index + 1}. ${name}`),
    );
    desk.part("plan").ariaPressed = String(advice === "plan");
    desk.part("blocked").ariaPressed = String(advice === "classic");
    desk.offer("side", [4, 16], side, (side) => `${side}×${side}`);
    desk.offer("wanted", [1, mostMoves(side)], Math.min(state.wanted, mostMoves(side)), (moves) =>
      counted(moves, "move"),
    );
    desk.part("origin").hidden = !remark?.asksOrigin;
  }

  /** @param {State} state @param {Position} position @param {Needs} needs @returns {Report} */
  #game(state, position, needs) {
    const [desk, { game, advice }, { board, moves, isSolved }] = [this.#desk, state, position];
    const isQuick = board.side <= LONGEST_QUICK;
    // A hint needs only this position's answer, so that is searched for first.
    const [now, first] = [board, game.start].map((queens) => needs.get("solve", queens, isQuick));
    desk.show({
      played: moves.length,
      needed: figureOf(now),
      fewest: figureOf(first),
      classic: first?.jumpMoves ?? "?",
    });
    desk.part("classic").classList.toggle("differs", isTrap(first));
    desk.part("trapped").hidden = moves.length > 0 || !isTrap(first);
    desk.enable({
      undo: moves.length > 0,
      restart: moves.length > 0,
      hint: !isSolved,
      plan: !isSolved,
    });

    if (now && advice === "hint")
      return { words: [`Try ${now.plan[0].name}.`], arrows: now.plan.slice(0, 1) };
    if (now && advice === "plan")
      return {
        words: [`From here, ${counted(now.plan.length, "move")}: ${listMoves(now.plan)}.`],
        arrows: now.plan,
      };
    const trap = advice === "classic" ? needs.get("explain", board, isQuick)?.[0] : undefined;
    if (advice === "classic" && !trap) return { words: excuse(state, needs, "the blocked move") };
    if (trap?.classic) {
      const arrows = trap.classic.moves;
      return {
        words: [`The classic plan is ${listMoves(arrows)}. ${trap.jumps}`, "warning"],
        arrows,
      };
    }
    return { words: verdictOn(position, first, now) ?? excuse(state, needs, "the fewest moves") };
  }

  /** @param {Position} position @param {Needs} needs @returns {Report} */
  #setup({ board, attacks }, needs) {
    const lacking = board.side - board.queens.length;
    const isOpen = lacking > 0 && attacks.length === 0;
    const count = isOpen && lacking <= MOST_ROWS_COUNTED && needs.get("count", board);
    const ways = count ? ` Ways to add the others so that no two attack: ${spelled(count)}.` : "";
    this.#desk.enable({ complete: isOpen, hint: false, undo: false, restart: false, plan: false });
    this.#desk.show({ played: "–", needed: "–", fewest: "–", classic: "–" });
    return {
      words: [
        `${board.queens.length} of ${board.side} queens. Pick a square to add or remove one. ` +
          `Then choose “Play this board”, above “A new board”.${ways}`,
      ],
    };
  }
}
