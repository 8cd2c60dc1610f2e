// A sheet of small boards with captions, as many to a row as stay legible.
import { draw, make } from "./dom.js";

export class Sheet {
  #host;

  /**
   * @param {HTMLElement} host
   * @param {number} narrowest The least width of a board in rem, unless the screen is narrower.
   */
  constructor(host, narrowest) {
    this.#host = host;
    host.classList.add("sheet");
    host.style.setProperty("--narrowest", `${narrowest}rem`);
  }

  /**
   * @param {string} caption
   * @param {string} [remark] It goes below the board.
   * @param {string} [style] Of the remark.
   * @returns {SVGSVGElement} Where to draw the board.
   */
  add(caption, remark = "", style = "") {
    const figure = make(this.#host, "figure");
    make(figure, "figcaption", {}, caption);
    const svg = draw(figure, "svg", { class: "board", role: "img" });
    if (remark) make(figure, "p", { class: style }, remark);
    return svg;
  }
}
