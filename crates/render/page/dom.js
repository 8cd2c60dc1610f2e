// Finding and building elements. Text always goes in as text, never as markup.
/** @import { Square } from "./data.js" */

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * The control with this id, as the kind of element that it must be.
 * @template {HTMLElement} E
 * @param {string} id
 * @param {new () => E} kind
 * @returns {E}
 */
export function control(id, kind) {
  const element = byId(id);
  if (!(element instanceof kind)) throw new Error(`#${id} is not an ${kind.name}`);
  return element;
}

/**
 * @param {string} id
 * @returns {unknown} JSON that was written into the page.
 */
export function readData(id) {
  return JSON.parse(byId(id).textContent ?? "");
}

/**
 * @template {Element} E
 * @param {Element} parent
 * @param {E} child
 * @param {Attributes} attributes
 * @param {string} text
 * @returns {E}
 */
function attach(parent, child, attributes, text) {
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, String(value));
  child.textContent = text;
  return parent.appendChild(child);
}

/**
 * Appends an HTML element.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {Element} parent
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {string} [text]
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(parent, tag, attributes = {}, text = "") {
  return attach(parent, document.createElement(tag), attributes, text);
}

/**
 * Appends an SVG element.
 * @template {keyof SVGElementTagNameMap} K
 * @param {Element} parent
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {string} [text]
 * @returns {SVGElementTagNameMap[K]}
 */
export function draw(parent, tag, attributes = {}, text = "") {
  return attach(
    parent,
    document.createElementNS("http://www.w3.org/2000/svg", tag),
    attributes,
    text,
  );
}

/**
 * Appends centred SVG text. It is set at a usual size and scaled, because browsers round the
 * measures of a font that is a fraction of a unit high. Its baseline is placed, because not every
 * viewer of a saved picture can centre text.
 * @param {Element} parent
 * @param {[x: number, y: number]} centre
 * @param {number} size
 * @param {string} text
 * @param {string} [style]
 * @returns {void}
 */
export function drawText(parent, [x, y], size, text, style = "") {
  draw(
    parent,
    "text",
    {
      class: style,
      "font-size": 100,
      dy: "0.35em",
      transform: `translate(${x} ${y}) scale(${size / 100})`,
    },
    text,
  );
}

/**
 * @param {number} room The squares that one coordinate takes.
 * @returns {number} How many lines apart to write the coordinates.
 */
export function spacingOf(room) {
  return 2 ** Math.max(0, Math.ceil(Math.log2(room)));
}

/**
 * Appends a button.
 * @param {Element} parent
 * @param {string} text
 * @param {() => void} act
 * @returns {HTMLButtonElement}
 */
export function makeButton(parent, text, act) {
  const button = make(parent, "button", { type: "button" }, text);
  button.addEventListener("click", act);
  return button;
}

/**
 * Scrolls a box, and not the page, until it shows one of its elements.
 * @param {Element} box
 * @param {Element} element
 * @returns {void}
 */
export function reveal(box, element) {
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    box.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string} Such as "1 move" or "3 moves".
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {Square[]} squares
 * @param {Square} square
 * @returns {boolean}
 */
export function holds(squares, [row, col]) {
  return squares.some((other) => other[0] === row && other[1] === col);
}
