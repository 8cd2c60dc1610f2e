// What both pages share: building elements, and the controls that step through a trace.
/* exported byId, make, draw, readData, Player */
"use strict";

/** @typedef {[row: number, col: number]} Square */
/** @typedef {Record<string, string | number>} Attributes */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @returns {unknown} The trace that the libraries computed. */
function readData() {
  return JSON.parse(byId("data").textContent ?? "");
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
function make(parent, tag, attributes = {}, text = "") {
  return attach(parent, document.createElement(tag), attributes, text);
}

/**
 * Appends an SVG element.
 * @param {Element} parent
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {string} [text]
 * @returns {SVGElement}
 */
function draw(parent, tag, attributes = {}, text = "") {
  return attach(parent, document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, text);
}

/** Buttons, a slider and the arrow keys, for the steps from 0 to a last one. */
class Player {
  /**
   * @param {HTMLElement} host
   * @param {boolean} isMain Whether it takes the keys while the focus is in no section.
   */
  constructor(host, isMain) {
    host.className = "player";
    /** @type {(step: number) => void} */
    this.show = () => {};
    this.last = 0;
    this.step = 0;
    this.timer = 0;
    /** @type {(label: string, act: () => void) => HTMLButtonElement} */
    const button = (label, act) => {
      const element = make(host, "button", { type: "button" }, label);
      element.addEventListener("click", act);
      return element;
    };
    button("Start", () => this.seek(0));
    button("Back", () => this.seek(this.step - 1));
    this.playButton = button("Play", () => (this.timer ? this.pause() : this.play()));
    button("Next", () => this.seek(this.step + 1));
    button("End", () => this.seek(this.last));
    this.slider = make(host, "input", { type: "range", min: 0, "aria-label": "Step" });
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    document.addEventListener("keydown", (event) => {
      const focus = document.activeElement;
      const section = focus?.closest("section");
      const isOurs = section ? section.contains(host) : isMain;
      const by = event.key === "ArrowRight" ? 1 : event.key === "ArrowLeft" ? -1 : 0;
      const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
      if (!by || !isOurs || isShortcut || focus?.matches("input, select")) return;
      event.preventDefault();
      this.seek(this.step + by);
    });
  }

  /**
   * Starts a new trace at its first step.
   * @param {number} last
   * @param {(step: number) => void} show
   * @returns {void}
   */
  load(last, show) {
    this.last = last;
    this.show = show;
    this.slider.max = String(last);
    this.seek(0);
  }

  /** @param {number} step @returns {void} */
  seek(step) {
    this.pause();
    this.moveTo(step);
  }

  /** @param {number} step @returns {void} */
  moveTo(step) {
    this.step = Math.max(0, Math.min(step, this.last));
    this.slider.valueAsNumber = this.step;
    this.show(this.step);
  }

  /** @returns {void} */
  play() {
    if (this.step === this.last) this.moveTo(0);
    this.playButton.textContent = "Pause";
    this.timer = setInterval(() => {
      this.moveTo(this.step + 1);
      if (this.step === this.last) this.pause();
    }, Math.max(40, Math.min(900, 20000 / this.last)));
  }

  /** @returns {void} */
  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.playButton.textContent = "Play";
  }
}
