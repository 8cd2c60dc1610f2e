// The game of covering a floor: its controls, and how a state is drawn.
import { counted, makeButton } from "../../render/page/dom.js";
import { Desk, spelled } from "./desk.js";
import { Needs } from "./engine.js";
import { LONGEST_FLOOR } from "./links.js";
import { savePicture } from "./picture.js";
import { excuse, seekAdvice } from "./state.js";
import { TURNS, TilesBoard, armsOf, drawTileIcon, patch, squaresOfTile } from "./tiles-board.js";
import {
  digHoles,
  finishFloor,
  numberOn,
  painted,
  pickSquare,
  resizeFloor,
  stepFloor,
  takeTile,
  tileFor,
  undoFloor,
} from "./tiles-game.js";
/** @import { Action, State, Store } from "./state.js" */
/** @import { Patch } from "./tiles-board.js" */
/** @import { Hint } from "./tiles-game.js" */

/** On a floor wider than this, counting the covers takes too long. */
const WIDEST_COUNTED = 12;

const TOOLS = ["lay", "hole", "paint"];

/** @param {State} state @returns {string} How to use the tool in hand. */
function usageOf({ tool, floor: { holes } }) {
  if (tool === "lay")
    return "Pick the square where a tile should bend. Pick a laid tile to lift it.";
  if (tool === "paint")
    return "Pick or drag over squares to dig holes, or over holes to fill them. Then choose “Lay tiles”.";
  if (holes.length === 0) return "Pick a square for the hole.";
  return holes.length > 1
    ? `Pick a new square for the hole at row ${holes[0][0]}, column ${holes[0][1]}. The other holes stay.`
    : "Pick a new square for the hole. To remove the hole, pick it.";
}

/**
 * How the game stands, as far as the searches have told.
 * @typedef {object} Prospect
 * @property {[text: string, tone?: string]} words
 * @property {string} ways
 * @property {boolean} [isDead] Whether the words say why there is no cover.
 * @property {Patch[]} [patches]
 */

/** @param {State} state @param {Needs} needs @returns {Prospect & Hint} */
function outlookOf(state, needs) {
  const { floor, tool, advice } = state;
  const toolAdvice = tool === "lay" ? "" : ` ${usageOf(state)}`;
  const outlook = needs.get("cover", floor);
  // The list is that of the floor on which it was asked for. A new search could name other tiles.
  const deadEnd = state.deadEnd ?? floor;
  const mayLift = advice && (outlook ? "reason" in outlook : state.deadEnd);
  const listed = mayLift ? needs.get("rescue", deadEnd)?.lifted : undefined;
  const lifted = listed?.filter((tile) => numberOn(floor, tile));
  if (lifted?.length) {
    const numbers = lifted.map((tile) => numberOn(deadEnd, tile)).sort((one, other) => one - other);
    const named = `number${lifted.length > 1 ? "s" : ""} ${numbers.join(", ")}`;
    const words = `Lift ${counted(lifted.length, "tile")}, framed in red: ${named}. Then the rest has a cover again.`;
    const patches = lifted.map((tile) => patch("fault", squaresOfTile(tile)));
    return { words: [words], ways: outlook ? "0" : "?", patches, lifted };
  }
  if (!outlook) return { words: excuse(state, needs, "a cover"), ways: "?" };
  if ("reason" in outlook) {
    const { reason, forced, squares, rooms } = outlook;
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
    const words =
      `Try a tile that bends at row ${hinted.elbow[0]}, column ${hinted.elbow[1]}, ` +
      `with its ${armsOf(hinted.missing)}. Pick any of its blue squares.`;
    return { words: [words], ways, patches: [patch("hint", squaresOfTile(hinted))], hinted };
  }
  if (floor.tiles.length === 0)
    return { words: [`This floor has a cover by L-shaped tiles. ${usageOf(state)}`], ways };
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
    const hintOn = (/** @type {State} */ state) => outlookOf(state, new Needs());
    this.#board = new TilesBoard(desk.part("floor"), {
      pick: (square) => store.act((state) => pickSquare(state, square, hintOn(state))),
      point: (pointed) => store.update({ pointed }),
      grabs: () => store.state.tool === "paint",
      drag: (stroke) => store.act(() => ({ stroke })),
      drop: (stroke) => store.act((state) => digHoles(state, painted(state.floor, stroke))),
    });
    /** @type {Record<string, Action>} */
    const buttons = {
      turn: (state) =>
        takeTile(TURNS[(TURNS.indexOf(state.missing) + 1) % TURNS.length], hintOn(state)),
      hint: () => ({ ...seekAdvice("hint"), tool: "lay" }),
      undo: undoFloor,
      restart: (state) => ({ ...stepFloor(state, { tiles: [] }), isNewEntry: true }),
      finish: finishFloor,
    };
    for (const [name, action] of Object.entries(buttons))
      desk.onPress(name, () => store.act(action));
    for (const name of ["rows", "cols"])
      desk.onChoose(name, (length) => store.act((state) => resizeFloor(state, { [name]: length })));
    for (const tool of TOOLS)
      desk.onPress(tool, () => store.act(() => ({ ...seekAdvice(""), tool })));
    for (const missing of TURNS) {
      const button = makeButton(desk.part("turns"), "", () =>
        store.act((state) => takeTile(missing, hintOn(state))),
      );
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
    const marks = [
      ...patches,
      patch("misfit", remark?.squares ?? []),
      patch("in-hand", inHand ? squaresOfTile(inHand) : pointed ? [pointed] : []),
    ];
    // While a hint's tiles are lifted, the others keep the numbers by which it names them.
    const numbered = state.deadEnd ?? floor;
    this.#board.show(painted(floor, state.stroke), marks, (tile) => numberOn(numbered, tile));
    // The reason that there is no cover stays, whatever else there is to say.
    const [news, tone] = remark
      ? [remark.text, remark.tone]
      : job
        ? excuse(state, needs, job.doing)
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
    for (const name of TOOLS) desk.part(name).ariaPressed = String(name === tool);
    [...desk.part("turns").children].forEach(
      (button, index) => (button.ariaPressed = String(TURNS[index] === missing)),
    );
  }
}
