// Starts the page of a sheet of covers.
import { byId, draw, make, readData } from "../dom.js";
import { FloorBoard } from "../floor.js";
/** @import { Floor } from "../data.js" */

const covers = /** @type {Floor[]} */ (readData("data"));
const widest = Math.max(...covers.map(({ cols }) => cols));
// A wide cover gets fewer neighbours, so that its numbers stay legible.
byId("covers").style.setProperty("--narrowest", `min(${Math.max(10, 1.8 * widest)}rem, 100%)`);
covers.forEach((cover, index) => {
  const figure = make(byId("covers"), "figure");
  make(figure, "figcaption", {}, `Cover ${index + 1}`);
  new FloorBoard(draw(figure, "svg", { class: "board", role: "img" }), cover).lay(cover.pieces);
});
