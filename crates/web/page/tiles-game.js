// The game of covering a floor: laying, turning and lifting tiles, hints and undo.
import { counted, holds, makeButton } from "../../render/page/dom.js";
import { Desk, spelled } from "./desk.js";
import { Engine, Refusal, rules } from "./engine.js";
import { rememberFloor } from "./links.js";
import { TURNS, TilesBoard, armsOf, drawTileIcon, patch, squaresOfTile } from "./tiles-board.js";
/** @import { Square } from "../../render/page/data.js" */
/** @import { Laid, Tile } from "./calls.js" */
/** @import { Patch } from "./tiles-board.js" */

/** On a floor wider than this, counting the covers is no longer instant. */
const WIDEST_COUNTED = 12;

export class TilesGame {
  desk = new Desk("tiles");
  /** While the floor is being changed, this takes the picks. @type {{pick: (square: Square) => unknown, drag?: (from: Square, over: Square) => unknown} | null} */
  editor = null;
  /** What picking a square does now. */
  advice = "";
  /** Told before a hint, which is of no use while the floor is being changed. */
  onHint = () => {};
  /** Told of each new position. */
  onChange = () => {};
  #search = new Engine();
  /** @type {Laid[]} */
  #history = [];
  /** @type {Patch[]} */
  #patches = [];
  /** @type {Square | null} */
  #pointed = null;
  #missing = 3;
  #board = new TilesBoard(this.desk.part("floor"), {
    pick: (square) => this.desk.turn(() => (this.editor ? this.editor.pick(square) : this.#pick(square))),
    drag: (from, over) => this.desk.turn(() => this.editor?.drag?.(from, over)),
    point: (square) => {
      this.#pointed = square;
      this.#mark(this.#patches);
    },
  });
  #turnButtons = TURNS.map((missing) => {
    const button = makeButton(this.desk.part("turns"), "", () => this.desk.turn(() => this.#hold(missing)));
    button.ariaLabel = `The tile with ${armsOf(missing)}`;
    drawTileIcon(button, missing);
    return button;
  });

  /** @param {Laid} floor @param {number} bare Its squares that are still to cover. */
  constructor(floor, bare) {
    const { desk } = this;
    const turnTile = () => this.#hold(TURNS[(TURNS.indexOf(this.#missing) + 1) % TURNS.length]);
    this.floor = floor;
    // A link's tiles can be undone like any others.
    this.#history = floor.tiles.map((_, count) => ({ ...floor, tiles: floor.tiles.slice(0, count) }));
    desk.onPress("turn", turnTile);
    desk.part("floor").addEventListener("contextmenu", (event) => {
      event.preventDefault();
      desk.turn(turnTile);
    });
    desk.onPress("undo", () => this.#goTo(this.#history.pop() ?? this.floor));
    desk.onPress("restart", () => this.play({ ...this.floor, tiles: [] }));
    desk.onPress("hint", () => void desk.attempt(() => this.#hint()));
    desk.onPress("finish", () => void desk.attempt(() => this.#finish()));
    desk.onPress("save", async () => desk.save(await rules.ask("floorPicture", this.floor)));
    this.#hold(this.#missing);
    this.#refresh(bare);
  }

  /**
   * Goes to a new position, unless one of its tiles does not fit.
   * @param {Laid} floor
   * @returns {Promise<void>}
   */
  async play(floor) {
    const before = this.floor;
    await this.#goTo(floor);
    this.#history.push(before);
    this.desk.button("undo").disabled = false;
  }

  /** @param {Laid} floor @returns {Promise<void>} */
  async #goTo(floor) {
    const bare = await rules.ask("fit", floor);
    this.floor = floor;
    rememberFloor(floor);
    this.#refresh(bare);
    this.onChange();
  }

  /** @param {number} bare @returns {void} */
  #refresh(bare) {
    const { desk, floor } = this;
    this.#search.abandon();
    this.#board.show(floor);
    this.#mark([]);
    desk.part("laid").textContent = String(floor.tiles.length);
    desk.part("bare").textContent = String(bare);
    this.#showWays("?");
    desk.button("undo").disabled = this.#history.length === 0;
    desk.button("restart").disabled = floor.tiles.length === 0;
    desk.button("hint").disabled = desk.button("finish").disabled = bare === 0;
    if (bare > 0) {
      desk.say("Looking for a cover.");
      desk.attempt(() => this.#judge());
    } else {
      this.#showWays("–");
      desk.say(`The floor is covered, with ${counted(floor.tiles.length, "tile")}.`, "good");
    }
  }

  /** Says whether what is left has a cover. @returns {Promise<void>} */
  async #judge() {
    const { desk, floor } = this;
    const outlook = await this.#search.ask("cover", floor);
    if ("reason" in outlook) {
      this.#showWays("0");
      const { reason, forced, squares, rooms } = outlook;
      desk.say(forced.length > 0 ? `${reason} A grey tile is forced: no other fits there.` : reason, "warning");
      return this.#mark([...forced.map((tile) => patch("forced", squaresOfTile(tile))), patch("room", rooms), patch("fault", squares)]);
    }
    if (floor.tiles.length > 0) desk.say(`What is left still has a cover, with ${counted(outlook.rest.length, "more tile")}.`, "good");
    else desk.say(`This floor has a cover by L-shaped tiles. ${this.advice}`);
    const count = Math.min(floor.rows, floor.cols) <= WIDEST_COUNTED ? await this.#search.ask("countCovers", floor) : null;
    this.#showWays(count ? spelled(count) : "1 or more");
  }

  /** @param {string} ways @returns {void} */
  #showWays(ways) {
    this.desk.part("ways").textContent = ways;
    this.desk.part("ways").style.setProperty("--letters", String(ways.length));
  }

  /** @param {Patch[]} patches @returns {void} */
  #mark(patches) {
    const elbow = this.#pointed;
    const inHand = !elbow ? [] : this.editor || this.#tileAt(elbow) >= 0 ? [elbow] : squaresOfTile({ elbow, missing: this.#missing });
    this.#patches = patches;
    this.#board.mark([...patches, patch("in-hand", inHand)]);
  }

  /** @param {number} missing @returns {void} */
  #hold(missing) {
    this.#missing = missing;
    this.#turnButtons.forEach((button, index) => (button.ariaPressed = String(TURNS[index] === missing)));
    this.#mark(this.#patches);
  }

  /** @param {Square} square @returns {number} The index of the tile on it, or -1. */
  #tileAt(square) {
    return this.floor.tiles.findIndex((tile) => holds(squaresOfTile(tile), square));
  }

  /** @param {Square} elbow @returns {Promise<void>} */
  async #pick(elbow) {
    const { tiles } = this.floor;
    const [lifted, tile] = [this.#tileAt(elbow), { elbow, missing: this.#missing }];
    try {
      await this.play({ ...this.floor, tiles: lifted >= 0 ? tiles.filter((_, index) => index !== lifted) : [...tiles, tile] });
    } catch (error) {
      if (error instanceof Refusal) this.#mark([patch("fault", squaresOfTile(tile))]);
      throw error;
    }
  }

  /** @returns {Promise<{kept: number, rest: Tile[]}>} */
  async #rescue() {
    const rescue = await this.#search.ask("rescue", this.floor);
    if (!rescue) throw new Refusal("Even bare, this floor has no cover. Change its size or its holes.");
    return rescue;
  }

  /** @returns {Promise<void>} */
  async #hint() {
    const { kept, rest: [next] } = await this.#rescue();
    this.onHint();
    const wrong = this.floor.tiles.slice(kept);
    if (wrong.length > 0) {
      this.#mark([patch("fault", wrong.flatMap(squaresOfTile))]);
      return this.desk.say(`Take back the last ${wrong.length > 1 ? `${wrong.length} tiles` : "tile"}, and the rest has a cover again.`);
    }
    this.#hold(next.missing);
    this.#mark([patch("hint", squaresOfTile(next))]);
    this.desk.say(`Try a tile that bends at row ${next.elbow[0]}, column ${next.elbow[1]}, with its ${armsOf(next.missing)}.`);
  }

  /** @returns {Promise<void>} */
  async #finish() {
    const { floor } = this;
    const { kept, rest } = await this.#rescue();
    await this.play({ ...floor, tiles: [...floor.tiles.slice(0, kept), ...rest] });
    const lifted = floor.tiles.length - kept;
    if (lifted > 0) this.desk.say(`The floor is covered, after taking back ${counted(lifted, "tile")} that left no cover.`, "good");
  }
}
