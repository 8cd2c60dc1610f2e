// Starts the page of a sheet of covers.
import { byId, readData } from "../dom.js";
import { FloorBoard } from "../floor.js";
import { Sheet } from "../sheet.js";
/** @import { Floor } from "../data.js" */

const covers = /** @type {Floor[]} */ (readData("data"));
const widest = Math.max(...covers.map(({ cols }) => cols));
const sheet = new Sheet(byId("covers"), Math.max(11, 1.8 * widest));
covers.forEach((cover, index) =>
  new FloorBoard(sheet.add(`Cover ${index + 1}`), cover, { isSmall: true }).lay(cover.pieces),
);
