// Starts the playground from its address.
import { recall } from "../../render/page/address.js";
import { byId } from "../../render/page/dom.js";
import { Tabs } from "../../render/page/tabs.js";
import { Engine, Refusal, rules } from "./engine.js";
import { Lessons } from "./lessons.js";
import { recallFloor, recallQueens } from "./links.js";
import { QueensGame } from "./queens-game.js";
import { QueensSetup } from "./queens-setup.js";
import { TilesGame } from "./tiles-game.js";
import { TilesSetup } from "./tiles-setup.js";
/** @import { Laid, Queens } from "./calls.js" */

const FIRST_BOARD = "a8 e7 h7 h6 f5 c4 g3 b2";
/** @type {Laid} */
const FIRST_FLOOR = { rows: 8, cols: 8, holes: [[2, 5]], tiles: [] };

/** @param {{start: Queens, moves: string[]}} game @returns {Promise<QueensGame>} */
async function startQueens(game) {
  return new QueensGame(game.start, await rules.ask("position", game));
}

/** @param {Laid} floor @returns {Promise<TilesGame>} */
async function startTiles(floor) {
  return new TilesGame(floor, await rules.ask("fit", floor));
}

/**
 * Starts a game from the link, or says what is wrong with the link and starts the usual one.
 * @template G
 * @param {string} what
 * @param {() => Promise<G>} linked
 * @param {() => Promise<G>} usual
 * @returns {Promise<G>}
 */
async function fromLink(what, linked, usual) {
  try {
    return await linked();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const game = await usual();
    byId("problem").append(`This link’s ${what} cannot be used, so here is another. ${error.message} `);
    return game;
  }
}

/** @returns {Promise<void>} */
async function startPlayground() {
  const usualQueens = async () => startQueens({ start: await rules.ask("read", FIRST_BOARD), moves: [] });
  const queens = await fromLink("board", async () => startQueens(await recallQueens(FIRST_BOARD)), usualQueens);
  const tiles = await fromLink("floor", () => startTiles(recallFloor(FIRST_FLOOR)), () => startTiles(FIRST_FLOOR));
  const [floorSetup, lessons] = [new TilesSetup(tiles), new Lessons()];
  const forgetProblem = () => byId("problem").replaceChildren();
  new QueensSetup(queens);
  queens.onChange = forgetProblem;
  tiles.onChange = () => {
    forgetProblem();
    floorSetup.showSize();
  };
  const tabs = new Tabs(byId("views"), "view", ["queens", "tiles", "how"], (id) => {
    if (id === "how") lessons.open(queens.position, tiles.floor);
    else lessons.close();
  });
  tabs.show(recall("view"));
}

byId("stop").addEventListener("click", () => Engine.stopSlow());
startPlayground().catch((error) => {
  byId("problem").textContent = `The playground could not start. It needs a browser with WebAssembly and workers. ${error.message}`;
});
