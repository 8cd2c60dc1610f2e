// The ways to change the floor: its size, its one hole, or any holes by painting.
import { holds } from "../../render/page/dom.js";
import { offerNumbers } from "./desk.js";
import { LONGEST_FLOOR } from "./links.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { TilesGame } from "./tiles-game.js" */

/** @type {Record<string, string>} */
const TOOLS = {
  lay: "Pick the square where a tile should bend. Pick a laid tile to lift it.",
  hole: "Pick the one square to leave. Pick the hole itself for a floor with none.",
  paint: "Pick or drag over squares to dig holes, or over holes to fill them. Then choose “Lay tiles”.",
};

export class TilesSetup {
  #game;
  /** The drag under way, and whether it digs or fills. @type {{from: Square, digs: boolean} | undefined} */
  #stroke;

  /** @param {TilesGame} game */
  constructor(game) {
    const { desk } = game;
    this.#game = game;
    for (const name of ["rows", "cols"]) {
      offerNumbers(desk.menu(name), 2, LONGEST_FLOOR);
      desk.menu(name).addEventListener("change", () => desk.turn(() => this.#resize()));
    }
    for (const [tool, advice] of Object.entries(TOOLS)) {
      desk.onPress(tool, () => {
        this.#take(tool);
        desk.say(advice);
        desk.reveal("floor");
      });
    }
    game.onHint = () => this.#take("lay");
    this.#take("lay");
    this.showSize();
  }

  /** @returns {void} */
  showSize() {
    const { desk, floor } = this.#game;
    desk.menu("rows").value = String(floor.rows);
    desk.menu("cols").value = String(floor.cols);
  }

  /** @param {string} tool @returns {void} */
  #take(tool) {
    const game = this.#game;
    for (const name of Object.keys(TOOLS)) game.desk.button(name).ariaPressed = String(name === tool);
    game.desk.part("floor").classList.toggle("painting", tool === "paint");
    game.advice = TOOLS[tool];
    game.editor = null;
    if (tool === "hole") game.editor = { pick: (square) => this.#moveHole(square) };
    if (tool === "paint") {
      game.editor = { pick: (square) => this.#paint([square], !holds(game.floor.holes, square)), drag: (from, over) => this.#drag(from, over) };
    }
  }

  /** @returns {Promise<void>} */
  #resize() {
    const { desk, floor } = this.#game;
    const [rows, cols] = [Number(desk.menu("rows").value), Number(desk.menu("cols").value)];
    return this.#game.play({ rows, cols, holes: floor.holes.filter(([row, col]) => row < rows && col < cols), tiles: [] });
  }

  /** @param {Square} square @returns {Promise<void>} */
  #moveHole(square) {
    const { floor } = this.#game;
    this.#take("lay");
    return this.#game.play({ ...floor, holes: holds(floor.holes, square) ? [] : [square], tiles: [] });
  }

  /** @param {Square} from @param {Square} over @returns {Promise<void>} */
  #drag(from, over) {
    if (this.#stroke?.from !== from) this.#stroke = { from, digs: !holds(this.#game.floor.holes, from) };
    return this.#paint([from, over], this.#stroke.digs);
  }

  /** @param {Square[]} squares @param {boolean} digs @returns {Promise<void>} */
  #paint(squares, digs) {
    const { floor } = this.#game;
    const others = floor.holes.filter((hole) => !holds(squares, hole));
    return this.#game.play({ ...floor, holes: digs ? [...others, ...squares] : others, tiles: [] });
  }
}
