// One game of each kind in Firefox and in WebKit, played with the mouse.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answersTo, seededBoards } from "../command.js";
import { eventually, firefox, webkit } from "./drivers.js";
import { HOME } from "./session.js";
/** @import { Driver } from "./drivers.js" */

/** @param {Driver} driver @param {string} expression @returns {Promise<any>} */
function valueOf(driver, expression) {
  return driver("ExecuteScript", { script: `return ${expression}`, args: [] });
}

/**
 * @param {Driver} driver
 * @param {string} id
 * @param {RegExp} pattern
 * @returns {Promise<string[]>} The match, once there is one.
 */
function reads(driver, id, pattern) {
  return eventually(async () => {
    const text = await valueOf(driver, `document.getElementById("${id}").textContent`);
    return pattern.exec(text) ?? assert.fail(`#${id} shows “${text}”, not ${pattern}`);
  });
}

/**
 * Presses the mouse on the first place, moves it through the others, and lets go.
 * @param {Driver} driver
 * @param {(string | number[])[]} places Selectors, or squares of the board in view.
 * @returns {Promise<void>}
 */
async function mouse(driver, ...places) {
  const selectors = places.map((place) =>
    typeof place === "string"
      ? place
      : `.view:not([hidden]) .cells [y="${place[0]}"][x="${place[1]}"]`,
  );
  /** @type {number[][]} */
  const centres = await valueOf(
    driver,
    `${JSON.stringify(selectors)}.map((selector, index) => {
    const element = document.querySelector(selector);
    if (index === 0) (element.closest("svg.board") ?? element).scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
  })`,
  );
  const [first, ...others] = centres.map(([x, y]) => ({ type: "pointerMove", x, y, duration: 0 }));
  const actions = [
    first,
    { type: "pointerDown", button: 0 },
    ...others,
    { type: "pointerUp", button: 0 },
  ];
  await driver("PerformActions", {
    actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
  });
}

for (const [name, open] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(
    `${name} plays both games, and keeps a long drag in the address`,
    { timeout: 600_000 },
    async (context) => {
      const driver = await open(context);
      // At side 9 the answers come from a worker.
      const [board] = seededBoards(9, 1);
      const [{ plan }] = answersTo([board]);
      await driver("Navigate", { url: `${HOME}#board=${board}&floor=4x4&holes=0.0` });
      for (const [index, { from, to }] of plan.entries()) {
        await reads(driver, "queens-needed", new RegExp(`^${plan.length - index}$`));
        if (index % 2) await mouse(driver, from, to);
        else for (const square of [from, to]) await mouse(driver, square);
      }
      await reads(driver, "queens-status", /No plan is shorter/);

      await mouse(driver, "[aria-controls=tiles]");
      for (let laid = 0; laid < 5; laid++) {
        await reads(driver, "tiles-status", /has a cover/);
        await mouse(driver, "#tiles-hint");
        await mouse(
          driver,
          (await reads(driver, "tiles-status", /row (\d), column (\d)/)).slice(1).map(Number),
        );
      }
      await reads(driver, "tiles-status", /The floor is covered, with 5 tiles/);

      await driver("Navigate", { url: `${HOME}?another#floor=16x16` });
      await reads(driver, "tiles-bare", /^256$/);
      await mouse(driver, "#tiles-paint");
      const snake = Array.from({ length: 128 }, (_, at) => [
        at >> 4,
        (at >> 4) % 2 ? 15 - (at % 16) : at % 16,
      ]);
      await mouse(driver, ...snake);
      await eventually(async () =>
        assert.equal(
          await valueOf(driver, "location.hash"),
          `#floor=16x16&holes=${snake.map((square) => square.join(".")).join("+")}`,
        ),
      );
    },
  );
}
