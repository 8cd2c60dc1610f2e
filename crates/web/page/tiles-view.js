// The game of covering a floor: its controls, and how a state is drawn.
import { counted, makeButton } from "../../render/page/dom.js";
import { Desk, spelled } from "./desk.js";
import { Needs } from "./engine.js";
import { LONGEST_FLOOR } from "./links.js";
import { savePicture } from "./picture.js";
import { excuse, seekAdvice } from "./state.js";
import { TURNS, TilesBoard, armsOf, drawTileIcon, patch, squaresOfTile } from "./tiles-board.js";
import {
  finishFloor,
  paintHoles,
  pickSquare,
  resizeFloor,
  stepFloor,
  tileFor,
  undoFloor,
} from "./tiles-game.js";
/** @import { Tile } from "./calls.js" */
/** @import { Action, State, Store } from "./state.js" */
/** @import { Patch } from "./tiles-board.js" */

/** On a floor wider than this, counting the covers takes too long. */
const WIDEST_COUNTED = 12;

/** @type {Record<string, string>} */
const TOOLS = {
  lay: "Pick the square where a tile should bend. Pick a laid tile to lift it.",
  hole: "Pick the one square to leave. Pick the hole itself for a floor with none.",
  paint:
    "Pick or drag over squares to dig holes, or over holes to fill them. Then choose “Lay tiles”.",
};

/**
 * How the game stands, as far as the searches have told.
 * @param {State} state
 * @param {Needs} needs
 * @returns {{words: [text: string, tone?: string], ways: string, isDead?: boolean, patches?:
 *   Patch[], hinted?: Tile}}
 */
function outlookOf(state, needs) {
  const { floor, tool, advice } = state;
  const toolAdvice = tool === "lay" ? "" : ` ${TOOLS[tool]}`;
  const outlook = needs.get("cover", floor);
  if (!outlook) return { words: excuse(state, needs, "a cover"), ways: "?" };
  if ("reason" in outlook) {
    const { reason, forced, squares, rooms } = outlook;
    const lifted = advice && needs.get("rescue", floor)?.lifted;
    if (lifted) {
      const numbers = lifted
        .map(
          (tile) => floor.tiles.findIndex(({ elbow }) => String(elbow) === String(tile.elbow)) + 1,
        )
        .sort((one, other) => one - other);
      const words = `Lift ${counted(lifted.length, "tile")}, framed in red: number${lifted.length > 1 ? "s" : ""} ${numbers.join(", ")}. Then the rest has a cover again.`;
      return {
        words: [words],
        ways: "0",
        patches: lifted.map((tile) => patch("fault", squaresOfTile(tile))),
      };
    }
    const patches = [
      ...forced.map((tile) => patch("forced", squaresOfTile(tile))),
      patch("room", rooms),
      patch("fault", squares),
    ];
    return {
      words: [
        reason + (advice ? ` ${excuse(state, needs, "tiles to lift")[0]}` : toolAdvice),
        "warning",
      ],
      ways: "0",
      isDead: true,
      patches,
    };
  }
  const [hinted] = outlook.rest;
  if (!hinted)
    return {
      words: [
        `The floor is covered, with ${counted(floor.tiles.length, "tile")}.${toolAdvice}`,
        "good",
      ],
      ways: "–",
    };
  const count =
    Math.min(floor.rows, floor.cols) <= WIDEST_COUNTED && needs.get("countCovers", floor);
  const ways = count ? spelled(count) : "1 or more";
  if (advice) {
    const words = `Try a tile that bends at row ${hinted.elbow[0]}, column ${hinted.elbow[1]}, with its ${armsOf(hinted.missing)}. Pick any of its blue squares.`;
    return { words: [words], ways, patches: [patch("hint", squaresOfTile(hinted))], hinted };
  }
  if (floor.tiles.length === 0)
    return { words: [`This floor has a cover by L-shaped tiles. ${TOOLS[tool]}`], ways };
  return {
    words: [
      `What is left still has a cover, with ${counted(outlook.rest.length, "more tile")}.${toolAdvice}`,
      "good",
    ],
    ways,
  };
}

export class TilesView {
  #desk = new Desk("tiles");
  #board;

  /** @param {Store} store */
  constructor(store) {
    const desk = this.#desk;
    this.#board = new TilesBoard(desk.part("floor"), {
      pick: (square) =>
        store.act((state) => pickSquare(state, square, outlookOf(state, new Needs()).hinted)),
      point: (pointed) => store.update({ pointed }),
      grabs: () => store.state.tool === "paint",
      drag: (stroke, isFirst) => store.act((state) => paintHoles(state, stroke, isFirst)),
    });
    /** @type {Record<string, Action>} */
    const buttons = {
      turn: ({ missing }) => ({ missing: TURNS[(TURNS.indexOf(missing) + 1) % TURNS.length] }),
      hint: () => ({ ...seekAdvice("hint"), tool: "lay" }),
      undo: undoFloor,
      restart: (state) => stepFloor(state, { tiles: [] }),
      finish: finishFloor,
    };
    for (const [name, action] of Object.entries(buttons))
      desk.onPress(name, () => store.act(action));
    for (const name of ["rows", "cols"])
      desk.onChoose(name, (length) => store.act((state) => resizeFloor(state, { [name]: length })));
    for (const tool of Object.keys(TOOLS)) {
      desk.onPress(tool, () => {
        store.act(() => ({ ...seekAdvice(""), tool }));
        desk.reveal("floor");
      });
    }
    for (const missing of TURNS) {
      const button = makeButton(desk.part("turns"), "", () => store.act(() => ({ missing })));
      button.ariaLabel = `The tile with ${armsOf(missing)}`;
      drawTileIcon(button, missing);
    }
    desk.onPress("save", () => savePicture(desk.part("floor"), "tiles"));
    desk.part("floor").addEventListener("contextmenu", (event) => {
      event.preventDefault();
      store.act(buttons.turn);
    });
  }

  /** @param {State} state @param {Needs} needs @returns {void} */
  draw(state, needs) {
    const [desk, { floor, earlier, tool, missing, pointed, remark, job }] = [this.#desk, state];
    const { words, ways, isDead, patches = [], hinted } = outlookOf(state, needs);
    const inHand = pointed && tileFor(state, pointed, hinted);
    this.#board.show(floor, [
      ...patches,
      patch("misfit", remark?.squares ?? []),
      patch("in-hand", inHand ? squaresOfTile(inHand) : pointed ? [pointed] : []),
    ]);
    // The reason that there is no cover stays, whatever else there is to say.
    const [news, tone] = remark
      ? [remark.text, remark.tone]
      : job || (state.isStopped && !(state.advice && patches.length > 0))
        ? excuse(state, needs, job?.doing ?? "")
        : [];
    if (news) desk.say(isDead ? `${news} ${words[0]}` : news, tone);
    else desk.say(...words);

    const bare = floor.rows * floor.cols - floor.holes.length - 3 * floor.tiles.length;
    desk.show({ laid: floor.tiles.length, bare, ways });
    desk.part("ways").style.setProperty("--letters", String(ways.length));
    desk.enable({
      undo: earlier.length > 0,
      restart: floor.tiles.length > 0,
      hint: bare > 0,
      finish: bare > 0,
    });
    desk.offer("rows", [2, LONGEST_FLOOR], floor.rows);
    desk.offer("cols", [2, LONGEST_FLOOR], floor.cols);
    for (const name of Object.keys(TOOLS)) desk.part(name).ariaPressed = String(name === tool);
    [...desk.part("turns").children].forEach(
      (button, index) => (button.ariaPressed = String(TURNS[index] === missing)),
    );
  }
}
