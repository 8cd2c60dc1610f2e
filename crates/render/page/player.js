// The controls that step through a trace. A page shows one view at a time, and the keys that a
// presenter's clicker sends always step that view.
import { make, makeButton } from "./dom.js";

/** @type {Record<string, number | undefined>} */
const STEP_KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** How many times as fast as usual. */
const SPEEDS = { Slow: 0.3, Normal: 1, Fast: 10 };

export class Player {
  /** @type {(step: number) => void} */
  #show = () => {};
  #timer = 0;
  #backward;
  #forward;
  /** The steps at which Play pauses. @type {number[]} */
  stops = [];
  last = 0;
  step = 0;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    host.classList.add("player");
    this.#backward = [
      makeButton(host, "Start", () => this.seek(0)),
      makeButton(host, "Back", () => this.seek(this.step - 1)),
    ];
    this.playButton = makeButton(host, "Play", () => (this.#timer ? this.pause() : this.play()));
    this.#forward = [
      makeButton(host, "Next", () => this.seek(this.step + 1)),
      makeButton(host, "End", () => this.seek(this.last)),
    ];
    this.#forward[0].className = "primary";
    this.slider = make(host, "input", {
      type: "range",
      min: 0,
      "aria-label": "Step",
      autocomplete: "off",
    });
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.speed = make(host, "select", { "aria-label": "Speed", autocomplete: "off" });
    for (const [name, speed] of Object.entries(SPEEDS))
      this.speed.add(new Option(`${name} speed`, String(speed), speed === 1, speed === 1));
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @returns {boolean} */
  get isInView() {
    return this.host.offsetParent !== null;
  }

  /**
   * Starts a new trace.
   * @param {number} last
   * @param {(step: number) => void} show
   * @param {number} [step]
   * @returns {void}
   */
  load(last, show, step = 0) {
    this.last = last;
    this.#show = show;
    this.slider.max = String(last);
    this.seek(step);
  }

  /** @param {number} step @returns {void} */
  seek(step) {
    this.pause();
    this.#moveTo(step);
  }

  /** @returns {void} */
  play() {
    if (this.step === this.last) this.#moveTo(0);
    this.playButton.textContent = "Pause";
    const tick = () => {
      if (this.isInView) this.#moveTo(this.step + 1);
      if (this.step === this.last || this.stops.includes(this.step) || !this.isInView) this.pause();
      else wait();
    };
    // A short trace is shown at reading pace, and a long one is hurried.
    const wait = () =>
      (this.#timer = window.setTimeout(
        tick,
        Math.max(250, Math.min(900, 30000 / this.last)) / Number(this.speed.value),
      ));
    wait();
  }

  /** @returns {void} */
  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.playButton.textContent = "Play";
  }

  /** @param {number} step @returns {void} */
  #moveTo(step) {
    this.step = Math.max(0, Math.min(step, this.last));
    this.slider.valueAsNumber = this.step;
    // A button that was truly disabled would lose the keyboard's focus.
    for (const button of this.#backward) button.ariaDisabled = String(this.step === 0);
    for (const button of this.#forward) button.ariaDisabled = String(this.step === this.last);
    this.#show(this.step);
  }

  /** @param {KeyboardEvent} event @returns {void} */
  #onKey(event) {
    const by = STEP_KEYS[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey || !this.isInView) return;
    // A menu that has the focus would take these keys too; it keeps Up and Down.
    event.preventDefault();
    this.seek(this.step + by);
  }
}
