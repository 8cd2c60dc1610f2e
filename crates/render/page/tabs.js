// A row of buttons, each of which shows one view and hides the others.
import { remember } from "./address.js";
import { byId, makeButton } from "./dom.js";

export class Tabs {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #host;
  #name;
  #onShow;

  /**
   * @param {HTMLElement} host
   * @param {string} name Under which the address keeps the choice.
   * @param {string[]} ids The views, each with its name as its `aria-label`.
   * @param {(id: string) => void} [onShow]
   */
  constructor(host, name, ids, onShow = () => {}) {
    this.#host = host;
    this.#name = name;
    this.#onShow = onShow;
    for (const id of ids) {
      const button = makeButton(host, byId(id).ariaLabel ?? id, () => this.choose(id));
      button.setAttribute("aria-controls", id);
      this.#buttons.set(id, button);
    }
  }

  /**
   * Offers only the views that have something to show.
   * @param {(id: string) => boolean} isOffered
   * @returns {void}
   */
  offer(isOffered) {
    for (const [id, button] of this.#buttons) button.hidden = !isOffered(id);
    this.#host.classList.toggle("lone", this.#offered().length < 2);
  }

  /**
   * Shows a view and keeps it in the address.
   * @param {string} id
   * @returns {void}
   */
  choose(id) {
    remember({ [this.#name]: id });
    this.show(id);
  }

  /**
   * Shows a view, or the first if there is no such view on offer.
   * @param {string | null} wanted
   * @returns {void}
   */
  show(wanted) {
    const offered = this.#offered();
    const current = offered.find((id) => id === wanted) ?? offered[0];
    for (const [id, button] of this.#buttons) {
      byId(id).hidden = id !== current;
      button.ariaPressed = String(id === current);
    }
    this.#onShow(current);
  }

  /** Hides every view. @returns {void} */
  hide() {
    for (const id of this.#buttons.keys()) byId(id).hidden = true;
  }

  /** @returns {string[]} */
  #offered() {
    return [...this.#buttons].filter(([, button]) => !button.hidden).map(([id]) => id);
  }
}
