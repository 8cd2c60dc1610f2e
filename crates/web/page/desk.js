// What the two games have in common: a status line, buttons, shortcut keys, and saving a picture.
import { byId, control } from "../../render/page/dom.js";
import { Refusal, Superseded } from "./engine.js";

export class Desk {
  #id;
  /** @type {Promise<unknown>} */
  #turns = Promise.resolve();

  /** @param {string} id The view, whose parts have ids that start with its own. */
  constructor(id) {
    this.#id = id;
  }

  /** @param {string} name @returns {HTMLElement} */
  part(name) {
    return byId(`${this.#id}-${name}`);
  }

  /** @param {string} name @returns {HTMLButtonElement} */
  button(name) {
    return control(`${this.#id}-${name}`, HTMLButtonElement);
  }

  /** @param {string} name @returns {HTMLSelectElement} */
  menu(name) {
    return control(`${this.#id}-${name}`, HTMLSelectElement);
  }

  /** On a phone, scrolls back to a part from the controls below it. @param {string} name @returns {void} */
  reveal(name) {
    this.part(name).scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} text
   * @param {"" | "good" | "warning"} [tone]
   * @returns {void}
   */
  say(text, tone = "") {
    this.part("status").className = `status ${tone}`;
    this.part("status").textContent = text;
  }

  /**
   * Does something that may be refused, and says so if it is.
   * @param {() => unknown} act
   * @returns {Promise<void>}
   */
  async attempt(act) {
    try {
      await act();
    } catch (error) {
      if (error instanceof Refusal) this.say(error.message, "warning");
      else if (!(error instanceof Superseded)) throw error;
    }
  }

  /**
   * Does something once the earlier turns are over, so that quick presses act on the positions that
   * they follow. A turn must not wait for a search.
   * @param {() => unknown} act
   * @returns {void}
   */
  turn(act) {
    this.#turns = this.#turns.then(() => this.attempt(act)).catch(reportError);
  }

  /**
   * Makes a button take a turn. If it has `aria-keyshortcuts`, that key presses it.
   * @param {string} name
   * @param {() => unknown} act
   * @returns {void}
   */
  onPress(name, act) {
    const button = this.button(name);
    button.addEventListener("click", () => this.turn(act));
    document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
      const isTyping = target instanceof Element && target.matches("textarea, select");
      const isOurs = key.toUpperCase() === button.getAttribute("aria-keyshortcuts") && button.offsetParent;
      if (isOurs && !isTyping && !altKey && !ctrlKey && !metaKey) button.click();
    });
  }

  /** @param {string} svg @returns {void} */
  save(svg) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    link.download = `${this.#id}.svg`;
    link.click();
  }
}

/**
 * @param {HTMLSelectElement} menu
 * @param {number} least
 * @param {number} most
 * @param {(value: number) => string} [name]
 * @returns {void}
 */
export function offerNumbers(menu, least, most, name = String) {
  menu.replaceChildren();
  for (let value = least; value <= most; value++) menu.add(new Option(name(value), String(value)));
}

/**
 * @param {string} digits A count of any size.
 * @returns {string} It in full, or its length if no one would read it.
 */
export function spelled(digits) {
  return digits.length <= 18 ? BigInt(digits).toLocaleString("en") : `over 10^${digits.length - 1}`;
}
