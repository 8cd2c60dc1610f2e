// Saves a board just as the screen shows it.
import { byId, draw } from "../../render/page/dom.js";

/**
 * The styles that the boards use. The file has no style sheet, so each shape must carry its own.
 */
const PAINT =
  `fill fill-opacity stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity paint-order
  mix-blend-mode font-family text-anchor`.split(/\s+/);

/** Opened by itself in a browser, the picture grows to fill the window. */
const FILLS_WINDOW = "@media screen { svg:root { min-width: 100%; min-height: 100% } }";

/** @param {Element} svg @param {string} name @returns {void} */
export function savePicture(svg, name) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const copies = [copy, ...copy.querySelectorAll("*")];
  [svg, ...svg.querySelectorAll("*")].forEach((shape, index) => {
    const [own, inherited] = [
      getComputedStyle(shape),
      getComputedStyle(shape.parentElement ?? shape),
    ];
    const differing = PAINT.filter(
      (style) => shape === svg || own.getPropertyValue(style) !== inherited.getPropertyValue(style),
    );
    copies[index].setAttribute(
      "style",
      differing.map((style) => `${style}:${own.getPropertyValue(style)}`).join(";"),
    );
  });
  for (const aid of copy.querySelectorAll(".cells, .in-hand")) aid.remove();
  draw(copy, "defs").append(byId("crown").cloneNode(true));
  const { x, y, width, height } = copy.viewBox.baseVal;
  const unit = Math.max(24, 480 / Math.max(width, height));
  copy.setAttribute("width", String(Math.round(unit * width)));
  copy.setAttribute("height", String(Math.round(unit * height)));
  // It reaches past the edges, which the rounded size may leave bare.
  const fill = getComputedStyle(document.body).backgroundColor;
  copy.prepend(
    draw(copy, "rect", { x: x - 1, y: y - 1, width: width + 2, height: height + 2, fill }),
  );
  draw(copy, "style", {}, FILLS_WINDOW);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }),
  );
  link.download = `${name}.svg`;
  link.click();
}
