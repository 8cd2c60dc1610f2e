// The page for fewest moves: the plan, the blocked move, the targets and the subset DP.
/* global byId, make, readData, Player, Chessboard */

/** @typedef {{from: Square, to: Square, name: string}} Move */
/**
 * @typedef {object} Target
 * @property {number[]} columns
 * @property {number} cost
 * @property {string} matrix A digit for each queen and row.
 * @property {number[]} matching The row for each queen.
 */
/**
 * @typedef {object} Why
 * @property {Target[]} targets
 * @property {number} best
 * @property {[set: number, cost: number, lastRow: number][]} subsets In the order filled.
 * @property {{position: Square[], move: Move, blocker: Square} | null} blocked
 */
/**
 * @typedef {object} Case
 * @property {string} caption
 * @property {string[]} files
 * @property {string[]} ranks
 * @property {Square[][]} positions Before each move, and after the last.
 * @property {Move[]} plan
 * @property {Why | null} why
 */

const { crown, cases } = /** @type {{crown: number[][], cases: Case[]}} */ (readData());
const planPlayer = new Player(byId("plan-player"), true);
const dpPlayer = new Player(byId("dp-player"), false);

/** @param {Case} shown @param {Square} square @returns {string} */
function nameOf({ files, ranks }, [row, col]) {
  return files.length <= 26 ? files[col] + ranks[row] : `${row},${col}`;
}

/** @param {Target} target @returns {Square[]} */
function squaresOf(target) {
  return target.columns.map((col, row) => [row, col]);
}

/** @param {Target} target @param {number} queen @param {number} row @returns {number} */
function costOf(target, queen, row) {
  return Number(target.matrix[queen * target.columns.length + row]);
}

/** @param {Case} shown @returns {void} */
function showPlan(shown) {
  const { plan, positions } = shown;
  const board = new Chessboard(byId("board"), shown, crown);
  byId("moves").replaceChildren();
  const items = plan.map((move) => make(byId("moves"), "li", {}, move.name));
  planPlayer.load(plan.length, (step) => {
    const move = step > 0 ? plan[step - 1] : undefined;
    board.show(positions[step], move?.to);
    if (move) board.arrow(move.from, move.to, 0.35);
    items.forEach((item, index) => (item.ariaCurrent = index === step - 1 ? "step" : null));
    const now = move ? `Move ${step} of ${plan.length}: ${move.name}.` : "The starting position.";
    const next = step === plan.length ? "No two queens attack." : "Step with the buttons or the arrow keys.";
    byId("plan-status").textContent = `${now} ${next}`;
  });
}

/** @param {Case} shown @param {Why} why @returns {void} */
function showBlocked(shown, { blocked, targets, best }) {
  if (!blocked) return;
  const board = new Chessboard(byId("blocked-board"), shown, crown);
  board.show(blocked.position, blocked.move.from);
  board.arrow(blocked.move.from, blocked.move.to, 0);
  board.ring(blocked.blocker, "warning");
  byId("blocked-text").textContent =
    `The cheapest target costs ${targets[best].cost}, but that plan plays ${blocked.move.name}, ` +
    `and the queen on ${nameOf(shown, blocked.blocker)} is in the way. A complete search finds ` +
    `no other plan of that length, to this target or any other. The true answer is ${shown.plan.length}.`;
}

/** @param {Case} shown @param {Why} why @returns {void} */
function showTargets(shown, { targets, best }) {
  const board = new Chessboard(byId("target-board"), shown, crown);
  const queens = shown.positions[0];
  /** @param {number} index @returns {void} */
  const select = (index) => {
    const target = targets[index];
    const squares = squaresOf(target);
    board.show(queens);
    byId("matrix").replaceChildren();
    const head = make(byId("matrix"), "tr");
    make(head, "td");
    for (const square of squares) {
      board.ring(square);
      make(head, "th", { scope: "col" }, nameOf(shown, square));
    }
    target.matching.forEach((chosen, queen) => {
      board.link(queens[queen], squares[chosen], costOf(target, queen, chosen));
      const line = make(byId("matrix"), "tr");
      make(line, "th", { scope: "row" }, nameOf(shown, queens[queen]));
      squares.forEach((_, row) => {
        make(line, "td", { class: row === chosen ? "chosen" : "" }, String(costOf(target, queen, row)));
      });
    });
    byId("target-status").textContent =
      queens.length > 1 && targets.length === 1
        ? `This board has too many targets to list. The one that the plan reaches costs ${target.cost}.`
        : `Target ${index + 1} of ${targets.length} costs ${target.cost}; the cheapest costs ${targets[best].cost}.`;
  };
  byId("targets").replaceChildren();
  targets.forEach(({ cost }, index) => {
    const label = make(byId("targets"), "label", { class: cost === targets[best].cost ? "least" : "" }, String(cost));
    const input = make(label, "input", { type: "radio", name: "target", "aria-label": `Target ${index + 1}, cost ${cost}` });
    input.checked = index === best;
    input.addEventListener("change", () => select(index));
  });
  select(best);
}

/** @param {Case} shown @param {Why} why @returns {void} */
function showSubsets(shown, { targets, best, subsets }) {
  if (subsets.length === 0) return;
  const board = new Chessboard(byId("dp-board"), shown, crown);
  const [queens, target] = [shown.positions[0], targets[best]];
  const squares = squaresOf(target);
  /** @param {number} set @returns {Square[]} */
  const members = (set) => squares.filter(([row]) => (set >> row) & 1);
  /** @param {number} set @returns {string} */
  const names = (set) => `{${members(set).map((square) => nameOf(shown, square)).join(" ")}}`;
  byId("subsets").replaceChildren();
  const groups = [...queens, null].map((_, size) => {
    const group = make(byId("subsets"), "div");
    make(group, "b", {}, `Sets of ${size}`);
    return group;
  });
  const boxes = subsets.map(([set]) => make(groups[members(set).length], "span", { title: names(set) }));
  dpPlayer.load(subsets.length - 1, (step) => {
    const [set, cost, row] = subsets[step];
    const queen = members(set).length - 1;
    const source = subsets.findIndex(([other]) => step > 0 && other === (set ^ (1 << row)));
    boxes.forEach((box, index) => {
      box.textContent = index <= step ? String(subsets[index][1]) : "";
      box.className = index === step ? "current" : index === source ? "source" : "";
    });
    board.show(queens, queens[queen]);
    members(set).forEach((square) => board.ring(square));
    if (step === 0) {
      byId("dp-status").textContent = "No queens and no squares cost 0.";
      return;
    }
    const last = costOf(target, queen, row);
    board.link(queens[queen], squares[row], last);
    byId("dp-status").textContent =
      `${names(set)} costs ${cost}: at best the queen on ${nameOf(shown, queens[queen])} goes to ` +
      `${nameOf(shown, squares[row])} for ${last}, and the other squares cost ${subsets[source][1]}.`;
  });
}

/** @param {Case} shown @returns {void} */
function showCase(shown) {
  const { why } = shown;
  dpPlayer.pause();
  byId("caption").textContent = shown.caption;
  byId("blocked").hidden = !why?.blocked;
  byId("why").hidden = !why;
  byId("dp").hidden = !why?.subsets.length;
  showPlan(shown);
  if (why) for (const show of [showBlocked, showTargets, showSubsets]) show(shown, why);
}

const chooser = /** @type {HTMLSelectElement} */ (byId("case"));
for (const { caption } of cases) make(chooser, "option", {}, caption);
chooser.addEventListener("change", () => showCase(cases[chooser.selectedIndex]));
byId("chooser").hidden = cases.length === 1;
showCase(cases[0]);
