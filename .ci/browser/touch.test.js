// Under a finger: one gesture at a time, and nothing moves from under it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pageOf } from "./files.js";
import {
  HOME,
  SCREENS,
  TOPICS,
  buttonOf,
  cell,
  fitsAcross,
  isOnScreen,
  launch,
  phoneOf,
  press,
  scores,
  sees,
  visit,
} from "./session.js";
/** @import { Locator, Page } from "playwright-core" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {(type: "Start" | "Move" | "End", ...fingers: Point[]) => Promise<unknown>} Touch */

const DEAD_END = "floor=8x8&holes=2.5&tiles=5.5.3+5.2.3+1.1.0";
const browser = await launch();
after(() => browser.close());

/**
 * @param {string} link
 * @param {(page: Page, touch: Touch) => Promise<unknown>} use `touch` takes the fingers that are down.
 * @returns {Promise<void>}
 */
function visitByHand(link, use) {
  return visit(
    browser,
    `${HOME}#${link}`,
    async (page) => {
      const tools = await page.context().newCDPSession(page);
      await use(page, (type, ...fingers) =>
        tools.send("Input.dispatchTouchEvent", {
          type: `touch${type}`,
          touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
        }),
      );
    },
    SCREENS.phone,
  );
}

/**
 * @param {Locator} element
 * @param {number} [across] As a part of its width.
 * @returns {Promise<Point>}
 */
async function pointIn(element, across = 0.5) {
  const { x, y, width, height } = (await element.boundingBox()) ?? assert.fail();
  return { x: x + across * width, y: y + height / 2 };
}

test("a pinch zooms the floor, and paints nothing", () =>
  visitByHand("floor=32x32&holes=0.0", async (page, touch) => {
    await press(page, "Paint holes");
    const { x, y } = await pointIn(cell(page, [16, 16]));
    // One finger lands a little before the other, and has begun to move.
    await touch("Start", { x, y });
    await touch("Move", { x: x - 20, y });
    await touch("Start", { x: x - 20, y }, { x: x + 20, y });
    for (let reach = 30; reach <= 120; reach += 10)
      await touch("Move", { x: x - reach, y }, { x: x + reach, y });
    await touch("End");
    await page.waitForFunction(() => (visualViewport?.scale ?? 1) > 1.5);
    await scores(page, "tiles-bare", 1023);
  }));

test("a second finger cancels a stroke of paint, which leaves no trace", () =>
  visitByHand("floor=8x8&holes=2.5", async (page, touch) => {
    await press(page, "Paint holes");
    const [from, to, other] = await Promise.all(
      [0, 3, 6].map((col) => pointIn(cell(page, [6, col]))),
    );
    await touch("Start", from);
    await touch("Move", to);
    await page.getByLabel("with 5 holes").waitFor();
    await touch("Start", to, other);
    await touch("End");
    await page.getByLabel("with 1 hole").waitFor();
    assert.equal(await page.locator("#tiles-undo").getAttribute("aria-disabled"), "true");
  }));

test("a second finger puts a dragged queen back", () =>
  visitByHand("", async (page, touch) => {
    const [from, to, other] = await Promise.all(
      [6, 4, 2].map((row) => pointIn(cell(page, [row, 1]))),
    );
    await touch("Start", from);
    await touch("Move", to);
    await sees(page, "#queens-status", "the queen on b2");
    await touch("Start", to, other);
    await touch("End");
    await sees(page, "#queens-status", "Move the queens until");
    await scores(page, "queens-played", 0);
  }));

test("a slip over a square's edge is a tap, by finger and by mouse", () =>
  visitByHand("", async (page, touch) => {
    const edge = await pointIn(cell(page, [6, 1]), 1);
    const [from, to] = [-1, 1].map((by) => ({ ...edge, x: edge.x + by }));
    await touch("Start", from);
    await touch("Move", to);
    await touch("End");
    await sees(page, "#queens-status", "the queen on b2");
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await sees(page, "#queens-status", "Move the queens until");
    await scores(page, "queens-played", 0);
  }));

test("a slide inside one square paints it", () =>
  visitByHand("floor=4x4", async (page, touch) => {
    await press(page, "Paint holes");
    await touch("Start", await pointIn(cell(page, [1, 1]), 0.1));
    for (const across of [0.5, 0.9]) await touch("Move", await pointIn(cell(page, [1, 1]), across));
    await touch("End");
    await page.waitForURL(/holes=1\.1$/);
  }));

/** @param {Page} page @returns {Promise<void>} */
async function showsBoardAndStatus(page) {
  for (const part of [".board", ".status"]) await isOnScreen(page, `.view ${part}:visible`);
}

/**
 * Taps three times at the point where a button is at first.
 * @param {Page} page
 * @param {Locator} button
 * @returns {Promise<void>}
 */
async function staysUnderFinger(page, button) {
  const taps = await button.evaluateHandle((element) => {
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const hits = /** @type {boolean[]} */ ([]);
    onclick = (event) => void hits.push(event.composedPath().includes(element));
    return hits;
  });
  const [name, point] = [await button.textContent(), await pointIn(button)];
  for (const count of [1, 2, 3]) {
    await page.touchscreen.tap(point.x, point.y);
    await page.waitForFunction(({ taps, count }) => taps.length === count, { taps, count });
  }
  assert.deepEqual(
    [await taps.jsonValue(), await pointIn(button)],
    [[true, true, true], point],
    `${name} moved`,
  );
}

/**
 * Taps a tab, and then each button of its view. Of the targets, it takes every ninth.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<void>}
 */
async function tapThrough(page, name) {
  await staysUnderFinger(page, buttonOf(page, name));
  const others = "[id$=-save], [popovertarget], #targets-list :not(:nth-child(9n))";
  for (const button of await page.locator(`.view:not([hidden]) button:not(${others})`).all()) {
    if (!(await button.isVisible())) continue;
    await staysUnderFinger(page, button);
    await showsBoardAndStatus(page);
  }
  await fitsAcross(page);
}

for (const [width, height] of [
  [320, 568],
  [390, 720],
  [844, 390],
]) {
  test(`three taps at one point press one button, in every view at ${width}×${height}`, () =>
    visit(
      browser,
      `${HOME}#view=how&${DEAD_END}`,
      async (page) => {
        for (const view of [...TOPICS, "Trominoes", "Queens"]) await tapThrough(page, view);
        for (const name of ["Set up by hand", "Clear", "Add the others"])
          await staysUnderFinger(page, buttonOf(page, name));
      },
      phoneOf(width, height),
    ));

  test(`so they do in every view of the command's pages at ${width}×${height}`, async () => {
    const plans = pageOf("moves", "a8 e7 h7 h6 f5 c4 g3 b2\n\na4 b4 c4 d4");
    for (const [url, views] of /** @type {const} */ ([
      [plans, ["All boards", "Plan", "Classic plan", "Subset DP", "Targets"]],
      [pageOf("tile 8 --hole 2,5"), ["Tile by tile"]],
    ])) {
      await visit(
        browser,
        url,
        async (page) => {
          for (const view of views) await tapThrough(page, view);
        },
        phoneOf(width, height),
      );
    }
  });
}

test("Undo stays put in a dead end, and when the note on a link goes", async () => {
  for (const screen of [phoneOf(320, 568), SCREENS.phone, { ...SCREENS.laptop, hasTouch: true }]) {
    await visit(
      browser,
      `${HOME}#${DEAD_END}&fbclid=x`,
      async (page) => {
        await sees(page, "#tiles-status", "no cover");
        await staysUnderFinger(page, page.locator("#tiles-undo"));
        await scores(page, "tiles-laid", 0);
      },
      screen,
    );
  }
});

test("Undo stays put when it brings back a floor of another size", async () => {
  for (const screen of [SCREENS.phone, phoneOf(844, 390)]) {
    await visit(
      browser,
      `${HOME}#${DEAD_END}`,
      async (page) => {
        await page.locator("#tiles-rows").selectOption("6");
        await staysUnderFinger(page, page.locator("#tiles-undo"));
      },
      screen,
    );
  }
});

test("a wide floor fills the width of an upright phone", async () => {
  for (const url of [`${HOME}#floor=2x30`, pageOf("tile 2x15")]) {
    await visit(
      browser,
      url,
      async (page) => {
        const rim = await page.locator(".rim:visible").first().boundingBox();
        assert.ok(rim && rim.width > 330, `${rim?.width} pixels`);
      },
      SCREENS.phone,
    );
  }
});

test("Deal stays put at the end of a panel, when the note on a link goes", () =>
  visit(
    browser,
    `${HOME}#fbclid=x`,
    async (page) => {
      await sees(page, "#problem", "fbclid");
      await page.locator("#queens .panel").evaluate((panel) => panel.scrollBy(0, 1000));
      await staysUnderFinger(page, page.locator("#queens-deal"));
    },
    phoneOf(1024, 600),
  ));

test("a tap closes the note on a link, even where no position can change", () =>
  visit(
    browser,
    `${HOME}#view=how&board=zz&floor=99x99`,
    async (page) => {
      await page.locator("#problem").tap();
      await page.locator("#problem").waitFor({ state: "hidden" });
      await isOnScreen(page, "#plan-player .primary");
    },
    phoneOf(320, 568),
  ));

test("on a phone held sideways, a hint and a refused move are in sight of the board", async () => {
  for (const screen of [phoneOf(667, 375), phoneOf(568, 320)]) {
    await visit(
      browser,
      HOME,
      async (page) => {
        await press(page, "Hint");
        await sees(page, "#queens-status", "Try Q");
        await showsBoardAndStatus(page);
        await page.locator("#queens-save").scrollIntoViewIfNeeded();
        for (const col of [7, 3]) await cell(page, [1, col]).tap();
        await sees(page, "#queens-status", "cannot be played");
        await showsBoardAndStatus(page);
      },
      screen,
    );
  }
});

test("a deal by keyboard leaves the focus in sight", () =>
  visit(
    browser,
    HOME,
    async (page) => {
      await page.locator("#queens-wanted").selectOption("5");
      await page.locator("#queens-deal").press("Enter");
      await scores(page, "queens-fewest", 5);
      await isOnScreen(page, "#queens-deal:focus");
      await showsBoardAndStatus(page);
    },
    SCREENS.phone,
  ));
