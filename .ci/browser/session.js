// Chromium, and ways to read what a page is showing.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { given } from "../command.js";
/** @import { Browser, BrowserContextOptions, Locator, Page } from "playwright-core" */

export const HOME = pathToFileURL(given("QUEENTILE_PLAYGROUND")).href;

/** @type {Record<string, BrowserContextOptions>} */
export const SCREENS = {
  phone: { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 700 } },
  projector: { viewport: { width: 1920, height: 1080 } },
};

/** The tabs of "How it works". */
export const TOPICS = ["Plan", "Classic plan", "Backtracking", "Targets", "Subset DP", "Recursion"];

/** @param {number} width @param {number} height @returns {BrowserContextOptions} */
export function phoneOf(width, height) {
  return { ...SCREENS.phone, viewport: { width, height } };
}

/** @returns {Promise<Browser>} */
export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!executablePath) throw new Error("`chromium` is not on PATH");
  return chromium.launch({ executablePath });
}

/**
 * Uses a page with the network off, and then checks that it logged nothing and fetched nothing.
 * @param {Browser} browser
 * @param {string} url
 * @param {(page: Page) => Promise<unknown>} use
 * @param {BrowserContextOptions} [screen]
 * @returns {Promise<void>}
 */
export async function visit(browser, url, use, screen = SCREENS.laptop) {
  const context = await browser.newContext({ ...screen, offline: true });
  /** @type {string[]} */
  const complaints = [];
  try {
    const page = await context.newPage();
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(String(error.stack)));
    page.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || complaints.push(request.url()),
    );
    await page.goto(url);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(complaints, []);
  }
}

/**
 * Waits until an element's text matches.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} text A part of it, or a pattern.
 * @returns {Promise<void>}
 */
export async function sees(page, selector, text) {
  await page
    .locator(selector)
    .filter({ hasText: text })
    .waitFor()
    .catch(async () => {
      assert.fail(
        `${selector} shows “${await page.locator(selector).allTextContents()}”, not “${text}”`,
      );
    });
}

/** @param {Page} page @param {string} name @returns {Locator} */
export function buttonOf(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** @param {Page} page @param {string} name @returns {Promise<void>} */
export function press(page, name) {
  return buttonOf(page, name).click();
}

/** @param {Page} page @param {number[]} square @returns {Locator} */
export function cell(page, [row, col]) {
  return page.locator(`.view:not([hidden]) [role=gridcell][y="${row}"][x="${col}"]`);
}

/** @param {Page} page @param {string} id @param {number} figure @returns {Promise<void>} */
export function scores(page, id, figure) {
  return sees(page, `#${id}`, new RegExp(`^${figure}$`));
}

/** @param {Page} page @param {string} text @returns {Promise<void>} */
export async function paste(page, text) {
  if (!(await page.locator("#queens-text").isVisible()))
    await page.getByText("Paste a board").click();
  await page.locator("#queens-text").fill(text);
  await press(page, "Use this board");
}

/**
 * @param {Page} page
 * @returns {Promise<number[][]>} The queens drawn in the view, in reading order.
 */
export async function queensShown(page) {
  const squares = await page
    .locator(".view:not([hidden]) .queen:visible")
    .evaluateAll((queens) =>
      queens.map((queen) => ["y", "x"].map((axis) => Number(queen.getAttribute(axis)))),
    );
  return squares.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
}

/**
 * @param {Page} page
 * @returns {Promise<number[][]>} The number of the visible tile over each square's centre.
 */
export function tilesShown(page) {
  return page.locator(".view:not([hidden]) .bare").evaluate((bare) => {
    const tiles = [...(bare.parentElement?.querySelectorAll(".tile:not([hidden])") ?? [])];
    /** @type {(x: number, y: number) => number} */
    const numberAt = (x, y) =>
      Number(
        tiles
          .find((tile) => tile.querySelector("path")?.isPointInFill(new DOMPoint(x, y)))
          ?.getAttribute("data-label") ?? 0,
      );
    /** @type {(name: string) => number[]} */
    const centres = (name) =>
      Array.from({ length: Number(bare.getAttribute(name)) }, (_, at) => at + 0.5);
    return centres("height").map((y) => centres("width").map((x) => numberAt(x, y)));
  });
}

/** @param {Page} page @returns {Promise<void>} */
export async function fitsAcross(page) {
  const width = page.viewportSize()?.width ?? 0;
  assert.ok(
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= width,
    "the page is wider than the screen",
  );
}

/**
 * @param {Page} page
 * @param {string} selector Text on a board.
 * @returns {Promise<number>} The size in pixels of the smallest on show.
 */
export function smallestText(page, selector) {
  return page
    .locator(`${selector}:visible`)
    .evaluateAll((/** @type {SVGTextElement[]} */ all) =>
      all
        .map((text) => parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 0))
        .reduce((one, other) => Math.min(one, other)),
    );
}

/**
 * Checks that an element is wholly on the screen, and that nothing cuts it off or lies over it.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<void>}
 */
export async function isOnScreen(page, selector) {
  const isInSight = await page.locator(selector).evaluate((element) => {
    const { x, top, bottom, width } = element.getBoundingClientRect();
    const isAt = (/** @type {number} */ y) =>
      element.contains(document.elementFromPoint(x + width / 2, y));
    return isAt(top + 2) && isAt(bottom - 2);
  });
  assert.ok(isInSight, `${selector} is not wholly in sight`);
}

/** Steps about in an 8×8 board's DP. @param {Page} page @returns {Promise<void>} */
export async function keepsEntryInSight(page) {
  for (const step of [1, 100, 255, 30]) {
    await page.locator("#dp-player input").fill(String(step));
    await sees(page, "#dp-sets .current", /^\{[a-h][1-8]( [a-h][1-8])*\}\d+$/);
    for (const box of ["current", "source"]) {
      const isInSight = await page.locator(`#dp-sets .${box}`).evaluate((entry) => {
        const { x, y, width, height } = entry.getBoundingClientRect();
        return entry.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      assert.ok(isInSight, `the ${box} set at step ${step}`);
    }
  }
}
