// What the views have in common: a status line, buttons, menus and shortcut keys.
import { byId, control } from "../../render/page/dom.js";

/** A status with more letters than this is set smaller, since its box does not grow. */
const LONG_STATUS = 160;

export class Desk {
  #id;

  /** @param {string} id The view, whose parts have ids that start with its own. */
  constructor(id) {
    this.#id = id;
  }

  /** @param {string} name @returns {HTMLElement} */
  part(name) {
    return byId(`${this.#id}-${name}`);
  }

  /** @param {string} name @returns {HTMLSelectElement} */
  menu(name) {
    return control(`${this.#id}-${name}`, HTMLSelectElement);
  }

  /** @param {string} text @param {string} [tone] "good" or "warning". @returns {void} */
  say(text, tone = "") {
    this.part("status").className = `status ${tone} ${text.length > LONG_STATUS ? "long" : ""}`;
    this.show({ status: text });
  }

  /** @param {Record<string, string | number>} texts By part. @returns {void} */
  show(texts) {
    for (const [name, text] of Object.entries(texts)) write(this.part(name), String(text));
  }

  /**
   * A button that was truly disabled would lose the focus.
   * @param {Record<string, boolean>} buttons
   * @returns {void}
   */
  enable(buttons) {
    for (const [name, isOn] of Object.entries(buttons))
      this.part(name).setAttribute("aria-disabled", String(!isOn));
  }

  /**
   * If the button has `aria-keyshortcuts`, that key presses it.
   * @param {string} name
   * @param {() => unknown} act
   * @returns {void}
   */
  onPress(name, act) {
    const button = this.part(name);
    button.addEventListener(
      "click",
      () => button.getAttribute("aria-disabled") !== "true" && act(),
    );
    document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
      const isTyping = target instanceof Element && target.matches("textarea, select");
      const isOurs =
        key.toUpperCase() === button.getAttribute("aria-keyshortcuts") && button.offsetParent;
      if (isOurs && !isTyping && !altKey && !ctrlKey && !metaKey) button.click();
    });
  }

  /** @param {string} name @param {(value: number) => unknown} act @returns {void} */
  onChoose(name, act) {
    this.menu(name).addEventListener("change", () => act(Number(this.menu(name).value)));
  }

  /**
   * @param {string} name A menu.
   * @param {[least: number, most: number]} range
   * @param {number} chosen
   * @param {(value: number) => string} [label]
   * @returns {void}
   */
  offer(name, [least, most], chosen, label = String) {
    const [menu, length] = [this.menu(name), most - least + 1];
    if (menu.length !== length)
      menu.replaceChildren(
        ...Array.from(
          { length },
          (_, index) => new Option(label(least + index), String(least + index)),
        ),
      );
    if (menu.value !== String(chosen)) menu.value = String(chosen);
  }
}

/**
 * A screen reader would repeat text that was written again.
 * @param {Element} element
 * @param {string} text
 * @returns {void}
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} digits A count of any size.
 * @returns {string} It in full, or its length if no one would read it.
 */
export function spelled(digits) {
  return digits.length <= 18 ? BigInt(digits).toLocaleString("en") : `over 10^${digits.length - 1}`;
}
