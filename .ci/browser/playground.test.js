// The playground, played as a person plays it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { answersTo, given, gridOf, queentile, seededBoards, traps } from "../command.js";
import { SCREENS, fitsAcross, isOnScreen, keepsEntryInSight, launch, press, queensShown, sees, tilesShown, visit } from "./session.js";
/** @import { Locator, Page } from "playwright-core" */
/** @import { Square } from "../../crates/render/page/data.js" */

const HOME = pathToFileURL(given("QUEENTILE_PLAYGROUND")).href;
const browser = await launch();
after(() => browser.close());

/** @param {Page} page @param {number[]} square @returns {Locator} */
function cell(page, [row, col]) {
  return page.locator(`.view:not([hidden]) [role=gridcell][y="${row}"][x="${col}"]`);
}

/** @param {Page} page @param {string} id @param {number} figure @returns {Promise<void>} */
function scores(page, id, figure) {
  return sees(page, `#${id}`, new RegExp(`^${figure}$`));
}

/** @param {Page} page @param {number} side @returns {Promise<ReturnType<typeof answersTo>[0]>} The command's answer for the board in view. */
async function answerToShown(page, side) {
  return answersTo([gridOf(side, side, /** @type {Square[]} */ (await queensShown(page)), "q").join("/")])[0];
}

/** @param {Page} page @param {string} text @returns {Promise<void>} */
async function paste(page, text) {
  if (!(await page.locator("#queens-text").isVisible())) await page.getByText("Paste a board").click();
  await page.locator("#queens-text").fill(text);
  await press(page, "Use this board");
}

test("queens: a game by touch, with a blocked move, a wasted one and undo", () =>
  visit(browser, HOME, async (page) => {
    await sees(page, "#queens-status", "This board is a trap");
    await scores(page, "queens-fewest", 3);
    await scores(page, "queens-classic", 2);
    const { plan } = await answerToShown(page, 8);
    for (const awaited of ["Now pick", "This board is a trap"]) {
      await cell(page, [1, 7]).tap();
      await sees(page, "#queens-status", awaited);
    }
    for (const square of [[1, 7], [1, 3]]) await cell(page, square).tap();
    await sees(page, "#queens-status", "Qh7-d7, cannot be played: the queen on e7 is in the way");
    assert.equal(await page.locator("#queens .ring.warning").getAttribute("cx"), "4");
    for (const square of [[0, 0], [7, 0]]) await cell(page, square).tap();
    await sees(page, "#queens-status", "over the fewest");
    await scores(page, "queens-needed", (await answerToShown(page, 8)).moves);
    await press(page, "Undo");
    for (const [index, { from, to }] of plan.entries()) {
      await scores(page, "queens-needed", plan.length - index);
      for (const square of [from, to]) await cell(page, square).tap();
    }
    await sees(page, "#queens-status", "No two queens attack, after 3 moves. No plan is shorter.");
    await fitsAcross(page);
  }, SCREENS.phone));

test("queens: a game by keyboard alone, following the hints", () =>
  visit(browser, `${HOME}#board=a4+b4+c4+d4`, async (page) => {
    await scores(page, "queens-needed", 3);
    for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press("Tab");
    let [row, col] = [0, 0];
    for (let needed = 3; needed > 0; needed--) {
      await scores(page, "queens-needed", needed);
      await page.keyboard.press("h");
      await sees(page, "#queens-status", "Try Q");
      for (const name of (await page.locator("#queens-status").textContent())?.match(/[a-d][1-4]/g) ?? []) {
        const [toRow, toCol] = [4 - Number(name[1]), "abcd".indexOf(name[0])];
        for (; row !== toRow; row += Math.sign(toRow - row)) await page.keyboard.press(row < toRow ? "ArrowDown" : "ArrowUp");
        for (; col !== toCol; col += Math.sign(toCol - col)) await page.keyboard.press(col < toCol ? "ArrowRight" : "ArrowLeft");
        assert.ok((await page.locator(":focus").getAttribute("aria-label"))?.startsWith(name));
        await page.keyboard.press("Enter");
      }
    }
    await sees(page, "#queens-status", "No plan is shorter");
  }));

test("queens: pasted boards get the command's answers, traps among them", () =>
  visit(browser, HOME, async (page) => {
    const boards = [...[4, 6, 8, 10, 12, 16].flatMap((side) => seededBoards(side, 2)), ...traps().filter((_, index) => index % 7 === 0).slice(0, 10)];
    for (const [index, { moves, jump_moves }] of answersTo(boards).entries()) {
      const rows = boards[index].split("/");
      await paste(page, rows.join("\n"));
      const names = rows.flatMap((line, row) => [...line].flatMap((mark, col) => (mark === "q" ? String.fromCharCode(97 + col) + (rows.length - row) : [])));
      await page.waitForURL((url) => url.hash === `#board=${names.join("+")}`);
      await sees(page, "#queens-status", moves ? `It can be done in ${moves} move` : "needs no moves");
      await scores(page, "queens-classic", jump_moves);
      assert.equal(gridOf(rows.length, rows.length, /** @type {Square[]} */ (await queensShown(page)), "q").join("/"), boards[index]);
    }
    await paste(page, "q...\n.q\n..q.\n...q");
    await sees(page, "#queens-unread", /^Line 2/);
    await paste(page, "[2, 4, 1, 3]");
    await page.waitForURL(/board=b4\+d3\+a2\+c1$/);
    for (const [first, names] of [[0, "c4+c3+d2+d1"], [1, "b4+b3+c2+c1"]]) {
      await paste(page, "2 2 3 3");
      await press(page, `Count from ${first}`);
      await page.waitForURL((url) => url.hash === `#board=${names}`);
    }
    await paste(page, "1 3 0 2\n2 0 3 1");
    await sees(page, "#queens-unread", "more than one board");
  }));

test("queens: dealing, setting up by hand, the plan, and saving", () =>
  visit(browser, HOME, async (page) => {
    await page.locator("#queens-wanted").selectOption("6");
    await press(page, "Deal");
    await scores(page, "queens-fewest", 6);
    assert.equal((await answerToShown(page, 8)).moves, 6);
    await press(page, "Show the plan");
    await sees(page, "#queens-status", "From here, 6 moves");
    assert.equal(await page.locator("#queens .arrow").count(), 6);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as SVG")]);
    assert.match(readFileSync(await download.path(), "utf8"), /^<svg xmlns.*Case 1: 6 moves.*<\/svg>\n$/s);
    await press(page, "Show the plan");
    await sees(page, "#queens-status", "It can be done in 6 moves");
    await press(page, "Deal a trap");
    await sees(page, "#queens-status", "This board is a trap");
    const { moves, jump_moves } = await answerToShown(page, 8);
    assert.ok(jump_moves < moves);
    await press(page, "Set up by hand");
    await press(page, "Clear");
    await sees(page, "#queens-status", "no two attack: 92.");
    await cell(page, [0, 0]).click();
    await sees(page, "#queens-status", "no two attack: 4.");
    await press(page, "Play this board");
    await sees(page, "#queens-status", "needs 8 queens, but this one has 1");
    await press(page, "Add the others");
    await sees(page, "#queens-status", "8 of 8");
    await press(page, "Play this board");
    await sees(page, "#queens-status", "needs no moves");
  }));

test("trominoes: a game to the end, with a misfit, a dead end and undo", () =>
  visit(browser, `${HOME}#view=tiles&floor=4x4&holes=0.0`, async (page) => {
    await sees(page, "#tiles-status", "This floor has a cover");
    await scores(page, "tiles-ways", Number(queentile("tile 4 --hole 0,0 --count")));
    await cell(page, [3, 3]).click();
    await sees(page, "#tiles-status", "cannot hang over the edge");
    await cell(page, [1, 1]).click();
    await sees(page, "#tiles-status", "no cover");
    assert.equal(await page.locator("#tiles .patch.fault").count(), 1);
    await press(page, "Hint");
    await sees(page, "#tiles-status", "Take back the last tile");
    await press(page, "Undo");
    await scores(page, "tiles-laid", 0);
    await page.keyboard.press("r");
    await page.locator('[aria-label="The tile with arms down and left"][aria-pressed=true]').waitFor();
    for (let laid = 1; laid <= 5; laid++) {
      await press(page, "Hint");
      await sees(page, "#tiles-status", "Try a tile");
      await cell(page, ((await page.locator("#tiles-status").textContent())?.match(/\d+/g) ?? []).map(Number)).click();
      await scores(page, "tiles-laid", laid);
    }
    await sees(page, "#tiles-status", "The floor is covered, with 5 tiles");
    assert.equal((await tilesShown(page)).flat().filter(Boolean).length, 15);
  }));

test("trominoes: a game by keyboard alone, and the same by touch", async () => {
  const link = `${HOME}#view=tiles&floor=2x3`;
  await visit(browser, link, async (page) => {
    await sees(page, "#tiles-status", "This floor has a cover");
    for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter", "r", "r", "ArrowDown", "ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await sees(page, "#tiles-status", "The floor is covered");
    assert.deepEqual(await tilesShown(page), [[1, 1, 2], [1, 2, 2]]);
  });
  await visit(browser, link, async (page) => {
    await cell(page, [0, 0]).tap();
    await page.getByLabel("The tile with arms up and left").tap();
    await cell(page, [1, 2]).tap();
    await sees(page, "#tiles-status", "The floor is covered");
    await cell(page, [0, 1]).tap();
    await scores(page, "tiles-laid", 1);
    assert.deepEqual(await tilesShown(page), [[0, 0, 1], [0, 1, 1]]);
  }, SCREENS.phone);
});

test("trominoes: choosing and painting a floor, and finishing for me", () =>
  visit(browser, `${HOME}#view=tiles`, async (page) => {
    await press(page, "Move the hole");
    await cell(page, [1, 1]).click();
    await page.waitForURL(/holes=1\.1$/);
    await press(page, "Finish for me");
    await sees(page, "#tiles-status", "covered, with 21 tiles");
    assert.deepEqual(await tilesShown(page), JSON.parse(queentile("tile 8 --hole 1,1 --format json")).grid);
    for (const menu of ["rows", "cols"]) await page.locator(`#tiles-${menu}`).selectOption("5");
    await sees(page, "#tiles-status", "a hole works if its row and column are both even");
    await page.locator("#tiles-cols").selectOption("8");
    await press(page, "Paint holes");
    await cell(page, [4, 0]).hover();
    await page.mouse.down();
    for (const col of [1, 2]) await cell(page, [4, col]).hover();
    await page.mouse.up();
    await scores(page, "tiles-bare", 36);
    const grid = gridOf(5, 8, [[1, 1], [4, 0], [4, 1], [4, 2]], "#").join("\n");
    await scores(page, "tiles-ways", Number(queentile("tile --region - --count", grid)));
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as SVG")]);
    assert.match(readFileSync(await download.path(), "utf8"), /^<svg xmlns.*<\/svg>\n$/s);
  }));

test("trominoes: the advice fits the tool in hand, and a hint can be followed", () =>
  visit(browser, `${HOME}#view=tiles&floor=4x4`, async (page) => {
    await press(page, "Paint holes");
    await cell(page, [0, 0]).click();
    await sees(page, "#tiles-status", /This floor has a cover.*dig holes/);
    await press(page, "Hint");
    await sees(page, "#tiles-status", "Try a tile");
    await cell(page, ((await page.locator("#tiles-status").textContent())?.match(/\d+/g) ?? []).map(Number)).click();
    await scores(page, "tiles-laid", 1);
  }));

test("on a phone, a new board comes into sight with the controls that it needs", () =>
  visit(browser, HOME, async (page) => {
    await paste(page, "a4 b4 c1 d3");
    await scores(page, "queens-needed", 1);
    await isOnScreen(page, "#queens-board");
    await press(page, "Set up by hand");
    await sees(page, "#queens-status", "4 of 4");
    for (const part of ["board", "edit", "clear", "complete"]) await isOnScreen(page, `#queens-${part}`);
  }, SCREENS.phone));

test("a link restores both games", () =>
  visit(browser, HOME, async (page) => {
    await cell(page, [1, 4]).dragTo(cell(page, [0, 3]));
    await scores(page, "queens-played", 1);
    const queens = await queensShown(page);
    await press(page, "Trominoes");
    await cell(page, [0, 0]).click();
    await page.waitForURL(/moves=.*tiles=/);
    await visit(browser, page.url(), async (other) => {
      await scores(other, "tiles-laid", 1);
      assert.deepEqual(await tilesShown(other), await tilesShown(page));
      await press(other, "Queens");
      await sees(other, "#queens-moves", "1. Qe7-d8");
      assert.deepEqual(await queensShown(other), queens);
    });
  }));

test("a bad link gets a message, and its text stays text", async () => {
  const links = {
    "board=<b>bold</b>": /board cannot be used.*“q”/,
    "board=q../.q./..q": /sides 4 to 16, not 3/,
    "board=q.../..../..../...q": /board cannot be used.*has 2 queens/,
    "moves=h7-d7": /Move 1, Qh7-d7, cannot be played: the queen on e7 is in the way/,
    "moves=<b>bold</b>": /Move 1/,
    "floor=<b>bold</b>": /“<b>bold<\/b>” should look like 6x9/,
    "floor=99999x99999": /sides 2 to 32/,
    "floor=4x4&holes=9.9": /floor cannot be used.*9,9/,
    "floor=4x4&tiles=0.0.3+0.0.3": /already covers 0,0/,
  };
  for (const [link, message] of Object.entries(links)) {
    await visit(browser, `${HOME}#${link}`, async (page) => {
      await sees(page, "#problem", message);
      assert.equal(await page.locator("#problem *").count(), 0);
      await scores(page, "queens-needed", 3);
      await isOnScreen(page, "#queens-board");
    });
  }
});

test("a search can be stopped, and the next one works", () =>
  visit(browser, `${HOME}#board=${seededBoards(12, 1)[0]}`, async (page) => {
    await sees(page, "#queens-status", "It can be done in");
    const { moves, plan: [{ from, to }] } = await answerToShown(page, 12);
    // No board is sure to be slow on every machine, so the worker is kept from hearing of one search.
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (/** @type {{name?: string}} */ message) {
        if (message.name === "solve") Worker.prototype.postMessage = post;
        else post.call(this, message);
      };
    });
    for (const square of [from, to]) await cell(page, square).click();
    await page.locator("#searching").waitFor();
    await Promise.all([Promise.any(page.workers().map((worker) => new Promise((closed) => worker.on("close", closed)))), press(page, "Stop")]);
    await sees(page, "#queens-status", "stopped, and claims nothing");
    await sees(page, "#queens-needed", "?");
    await press(page, "Hint");
    await scores(page, "queens-needed", moves - 1);
  }));

test("how it works follows the position at hand", () =>
  visit(browser, `${HOME}#view=how&topic=backtracking&floor=16x16&holes=3.9`, async (page) => {
    await sees(page, "#backtracking-caption", "the 92 targets");
    await press(page, "Skip to the next target");
    await sees(page, "#backtracking-status", "This is target 1.");
    assert.equal((await queensShown(page)).map(([, col]) => col).join(" "), queentile("queens list 8 --limit 1").trim());
    await press(page, "End");
    await scores(page, "backtracking-found", 92);
    await press(page, "Subset DP");
    await page.locator("#dp-target").selectOption({ index: 1 });
    await press(page, "End");
    await sees(page, "#dp-sets .current b", /^5$/);
    await press(page, "Recursion");
    await press(page, "End");
    assert.deepEqual(await tilesShown(page), JSON.parse(queentile("tile 16 --hole 3,9 --format json")).grid);
    await press(page, "Queens");
    for (const square of [[1, 4], [0, 3]]) await cell(page, square).click();
    await scores(page, "queens-needed", 2);
    await press(page, "How it works");
    await press(page, "Plan");
    await sees(page, "#plan-caption", "From this position: 2 moves");
  }));

for (const [name, screen] of Object.entries({ ...SCREENS, "4:3 projector": { viewport: { width: 1024, height: 768 } } })) {
  test(`every view fits a ${name}, and its board is large`, () =>
    visit(browser, HOME, async (page) => {
      const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
      for (const view of ["Queens", "Trominoes", "How it works", "Plan", "Classic plan", "Backtracking", "Targets", "Subset DP", "Recursion"]) {
        await press(page, view);
        const box = await page.locator(".view:not([hidden]) :is(.light, .bare)").boundingBox();
        await fitsAcross(page);
        if (view === "Subset DP") await keepsEntryInSight(page);
        else assert.ok(box && box.width > 0.75 * Math.min(width, height), view);
        if (width > height) assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) <= height, view);
      }
    }, screen));
}
