// Every target with its cost, and the cheapest matching of the queens to the chosen one.
import { Chessboard } from "./chessboard.js";
import { byId, makeButton, reveal } from "./dom.js";
import { showMatching } from "./matrix.js";
import { Player } from "./player.js";
/** @import { Labels, Square, Working } from "./data.js" */

/** @param {number[]} columns @param {number} [origin] @returns {string} */
export function columnsInWords(columns, origin = 0) {
  const numbers = columns.map((col) => col + origin).join(" ");
  return `Its columns from the top, counting from ${origin}, are ${numbers}.`;
}

export class TargetsView {
  player = new Player(byId("targets-player"));

  constructor() {
    const list = byId("targets-list");
    // A list cannot be scrolled while its view is hidden.
    new IntersectionObserver(
      () => list.children.length > 0 && reveal(list, list.children[this.player.step]),
    ).observe(list);
  }

  /**
   * @param {Labels} labels
   * @param {Square[]} queens
   * @param {Working} working
   * @param {number} first The target to start at.
   * @param {(index: number) => void} onChoose
   * @returns {void}
   */
  show(labels, queens, { targets, best, isListed }, first, onChoose) {
    const board = new Chessboard(byId("targets-board"), labels);
    const list = byId("targets-list");
    list.replaceChildren();
    byId("targets-all").hidden = this.player.host.hidden = targets.length === 1;
    const buttons = targets.map(({ cost }, index) => {
      const button = makeButton(list, String(cost), () => {
        // A button that is half in sight must stay under the finger.
        const { scrollTop } = list;
        this.player.seek(index);
        list.scrollTop = scrollTop;
      });
      button.ariaLabel = `Target ${index + 1}, cost ${cost}`;
      button.classList.toggle("least", cost === targets[best].cost);
      // The player reaches every target from the keyboard, without a Tab for each.
      button.tabIndex = -1;
      return button;
    });
    /** @param {number} index @returns {void} */
    const showTarget = (index) => {
      const target = targets[index];
      buttons.forEach((button, other) => (button.ariaPressed = String(other === index)));
      reveal(list, buttons[index]);
      showMatching(board, byId("targets-matrix"), queens, target);
      byId("targets-status").textContent =
        (isListed
          ? `Target ${index + 1} of ${targets.length} costs ${target.cost}, ` +
            `and the cheapest costs ${targets[best].cost}.`
          : `This board has too many targets to list. The one that the plan reaches costs ${target.cost}.`) +
        ` ${columnsInWords(target.columns, labels.files[0] === "1" ? 1 : 0)}`;
      onChoose(index);
    };
    this.player.load(targets.length - 1, showTarget, first);
  }
}
