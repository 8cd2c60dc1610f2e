// The page for a cover: tile by tile, and for the classic cover level by level.
/* global byId, draw, readData, Player */

/** @typedef {{level: number, side: number, corner: Square, hole: Square, standIn: boolean}} Call */
/**
 * @typedef {object} Tile
 * @property {string} number
 * @property {string} colour
 * @property {Square} elbow
 * @property {string} outline
 * @property {Call | null} call The call of the recursion that places it.
 */
/** @typedef {{caption: string, rows: number, cols: number, hole: Square | null, tiles: Tile[]}} Cover */

const { caption, rows, cols, hole, tiles } = /** @type {Cover} */ (readData());
const floor = byId("floor");
floor.setAttribute("viewBox", `-0.1 -0.1 ${cols + 0.2} ${rows + 0.2}`);
floor.setAttribute("preserveAspectRatio", "xMidYMin");
const view = draw(floor, "svg", { width: cols, height: rows });
for (const { outline } of tiles) draw(view, "polygon", { class: "bare", points: outline });
const digits = tiles.at(-1)?.number.length ?? 1;
const shapes = tiles.map(({ number, colour, elbow, outline }) => {
  const shape = draw(view, "g", { class: "tile", "data-number": number });
  draw(shape, "polygon", { points: outline, fill: colour });
  if (Math.max(rows, cols) * digits <= 100) {
    draw(shape, "text", { x: elbow[1] + 0.5, y: elbow[0] + 0.5, "font-size": Math.min(0.45, 1.35 / digits) }, number);
  }
  return shape;
});
if (hole) draw(view, "rect", { class: "hole", x: hole[1], y: hole[0], width: 1, height: 1 });
const marks = draw(floor, "g");
const player = new Player(byId("player"), true);
const levels = Math.max(0, ...tiles.map(({ call }) => call?.level ?? 0));

/**
 * Shows the tiles whose turn has come, and marks the quadrants of those whose turn it is.
 * @param {number} step
 * @param {(tile: Tile, index: number) => number} turnOf
 * @returns {Tile[]} The tiles of this step.
 */
function showStep(step, turnOf) {
  marks.replaceChildren();
  tiles.forEach((tile, index) => shapes[index].toggleAttribute("hidden", turnOf(tile, index) > step));
  const current = tiles.filter((tile, index) => turnOf(tile, index) === step);
  for (const { call } of current) {
    if (!call) continue;
    const [y, x] = call.corner.map((at) => Math.max(at, -1));
    const [height, width] = [Math.min(call.corner[0] + call.side, rows + 1) - y, Math.min(call.corner[1] + call.side, cols + 1) - x];
    draw(marks, "rect", { class: "quadrant", x, y, width, height });
    if (call.standIn) draw(marks, "circle", { class: "stand-in", cx: call.hole[1] + 0.5, cy: call.hole[0] + 0.5, r: 0.24 });
  }
  return current;
}

/**
 * The step after the last turn shows the finished cover without marks.
 * @param {number} turns
 * @param {(tile: Tile, index: number) => number} turnOf
 * @param {(step: number, current: Tile[]) => string} describe
 * @returns {void}
 */
function start(turns, turnOf, describe) {
  player.load(turns + 1, (step) => {
    const current = showStep(step, turnOf);
    const ends = step === 0 ? "Nothing is covered yet. Step with the buttons or the arrow keys." : "The cover is complete.";
    byId("status").textContent = step === 0 || step > turns ? ends : describe(step, current);
  });
}

/** @returns {void} */
function byTile() {
  start(tiles.length, (_, index) => index + 1, (_, [{ number, call }]) =>
    call
      ? `Tile ${number} goes at the centre of a quadrant of side ${call.side}, and avoids the part with ${call.standIn ? "its stand-in" : "the hole"}.`
      : `Tile ${number}.`,
  );
}

/** @returns {void} */
function byLevel() {
  start(levels, ({ call }) => call?.level ?? 0, (step, current) =>
    current.length
      ? `Level ${step} of ${levels}: one tile at the centre of each quadrant of side ${current[0].call?.side}.`
      : `Level ${step} of ${levels} places no tile in this window.`,
  );
}

byId("caption").textContent = `${caption}: ${tiles.length} ${tiles.length === 1 ? "tile" : "tiles"}`;
byId("modes").hidden = byId("method").hidden = levels === 0;
byId("by-tile").addEventListener("change", byTile);
byId("by-level").addEventListener("change", byLevel);
byTile();
