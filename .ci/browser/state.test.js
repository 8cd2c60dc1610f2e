// The playground loses no work, and reports none wrongly: during a search, after Back, and from a damaged link.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { answersTo, dice, seededBoards } from "../command.js";
import {
  HOME,
  cell,
  launch,
  paste,
  press,
  queensShown,
  scores,
  sees,
  tilesShown,
  visit,
} from "./session.js";
/** @import { Page } from "playwright-core" */

const browser = await launch();
after(() => browser.close());

const [BOARD] = seededBoards(15, 1);
const [
  {
    moves: FEWEST,
    plan: [FIRST_MOVE],
  },
] = answersTo([BOARD]);

/**
 * No board is sure to be slow on every machine, so the workers hear of no search until `release`.
 * @param {string} link
 * @param {(page: Page, release: () => Promise<string[]>) => Promise<unknown>} use `release` gives
 *   the searches that were started.
 * @returns {Promise<void>}
 */
function visitSlowly(link, use) {
  return visit(browser, "about:blank", async (page) => {
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      /** @type {[Worker, {key: string}][]} */
      const held = [];
      Worker.prototype.postMessage = function (/** @type {{key: string}} */ message) {
        held.push([this, message]);
      };
      Reflect.set(window, "release", (holdsLater = false) => {
        if (!holdsLater) Worker.prototype.postMessage = post;
        for (const [worker, message] of held) post.call(worker, message);
        return held.map(([, { key }]) => JSON.parse(key)[0]);
      });
    });
    await page.goto(`${HOME}#${link}`);
    await page.locator("#searching").waitFor();
    await use(page, () => page.evaluate("release()"));
  });
}

test("after Stop, which ends the worker, Hint says that it is searching", () =>
  visitSlowly(`board=${BOARD}`, async (page, release) => {
    const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
    await Promise.all([worker.waitForEvent("close"), press(page, "Stop")]);
    await sees(page, "#queens-status", "stopped, and claims nothing");
    await sees(page, "#queens-needed", "?");
    assert.equal(await page.locator(":focus:visible").count(), 1);
    await press(page, "Hint");
    await page.locator("#searching").waitFor();
    await sees(page, "#queens-status", /^Searching for the fewest moves…$/);
    await release();
    await sees(page, "#queens-status", "Try Q");
    await scores(page, "queens-needed", FEWEST);
  }));

test("three hints are one search, and its late reply leaves the queen in hand", () =>
  visitSlowly(`board=${BOARD}`, async (page, release) => {
    for (const key of "hhh") await page.keyboard.press(key);
    await cell(page, FIRST_MOVE.from).click();
    assert.deepEqual(await release(), ["solve"]);
    await sees(page, "#queens-status", /^Try Q.*Now pick a square/);
    await cell(page, FIRST_MOVE.to).click();
    await scores(page, "queens-needed", FEWEST - 1);
  }));

test("a move during a search gets its own answer, and Escape puts down a queen before it stops a search", () =>
  visitSlowly(`board=${BOARD}`, async (page, release) => {
    await page.keyboard.press("h");
    for (const square of [FIRST_MOVE.from, FIRST_MOVE.to, FIRST_MOVE.to])
      await cell(page, square).click();
    await page.locator("#searching").waitFor();
    for (const awaited of ["Searching for", "stopped"]) {
      await page.keyboard.press("Escape");
      await sees(page, "#queens-status", awaited);
    }
    await release();
    await press(page, "Show the plan");
    await sees(page, "#queens-status", `From here, ${FEWEST - 1} moves`);
    await scores(page, "queens-fewest", FEWEST);
  }));

test("after a change of side is stopped, the menu and the board agree", () =>
  visitSlowly(`board=${BOARD}`, async (page) => {
    await page.locator("#queens-side").selectOption("16");
    await sees(page, "#queens-status", "Searching for a board of side 16");
    await page.locator("#queens-wanted").selectOption("5");
    await sees(page, "#queens-status", "side 16 that needs 5 moves");
    await press(page, "Stop");
    assert.deepEqual(
      [await page.locator("#queens-side").inputValue(), (await queensShown(page)).length],
      ["15", 15],
    );
  }));

test("a late Finish does not cover a floor that has changed", () =>
  visitSlowly("floor=6x6", async (page, release) => {
    await press(page, "Finish for me");
    await cell(page, [0, 0]).click();
    await release();
    await sees(page, "#tiles-status", "still has a cover, with 11 more tiles");
    await scores(page, "tiles-laid", 1);
  }));

test("Cancel and Back return to the game, and a reload keeps a set-up", () =>
  visit(browser, HOME, async (page) => {
    const isInGame = () => sees(page, "#queens-moves", "1. Qe7-d8");
    for (const square of [
      [1, 4],
      [0, 3],
    ])
      await cell(page, square).click();
    await page.locator("#queens-side").selectOption("6");
    await page.waitForURL((url) => url.hash.split("+").length === 6);
    await page.evaluate(() => history.back());
    await isInGame();
    await press(page, "Set up by hand");
    await press(page, "Clear");
    for (const square of [
      [0, 0],
      [2, 5],
    ])
      await cell(page, square).click();
    await page.waitForURL(/placed=0\.0\+2\.5$/);
    await page.reload();
    await sees(page, "#queens-status", "2 of 8 queens");
    assert.deepEqual(await queensShown(page), [
      [0, 0],
      [2, 5],
    ]);
    await press(page, "Cancel");
    await page.waitForURL(/moves=e7-d8$/);
    await isInGame();
  }));

test("Undo and Cancel make no entry in the history, so Forward finds the dealt game", () =>
  visit(browser, `${HOME}#moves=e7-d8`, async (page) => {
    await page.locator("#queens-wanted").selectOption("5");
    await press(page, "Deal");
    await page.waitForURL(/#board=[^&]*$/);
    const dealt = await queensShown(page);
    await page.evaluate(() => history.back());
    await scores(page, "queens-played", 1);
    for (const [button, address] of /** @type {const} */ ([
      ["Undo", /#board=[^&]*$/],
      ["Set up by hand", /setup=/],
      ["Cancel", /#board=[^&]*$/],
    ])) {
      await press(page, button);
      await page.waitForURL(address);
    }
    await page.evaluate(() => history.forward());
    await scores(page, "queens-fewest", 5);
    assert.deepEqual(await queensShown(page), dealt);
  }));

test("Back from a board that was set up by hand returns to the game before it", () =>
  visit(browser, `${HOME}#board=a4+b4+c4+d4&moves=a4-a3`, async (page) => {
    for (const button of ["Set up by hand", "Play this board"]) await press(page, button);
    await page.waitForURL(/#board=b4\+c4\+d4\+a3$/);
    await page.evaluate(() => history.back());
    await scores(page, "queens-played", 1);
  }));

test("a change of size keeps the tiles that fit, and the hole comes back", () =>
  visit(browser, `${HOME}#floor=8x8&holes=2.5&tiles=0.0.3+6.0.3`, async (page) => {
    for (const [rows, address] of [
      ["11", "#floor=11x8&holes=2.5&tiles=0.0.3+6.0.3"],
      ["6", "#floor=6x8&tiles=0.0.3"],
      ["8", "#floor=8x8&tiles=0.0.3&holes=2.5"],
    ]) {
      await page.locator("#tiles-rows").selectOption(rows);
      await page.waitForURL((url) => url.hash === address);
    }
  }));

test("moving the hole of a painted floor leaves the other holes", () =>
  visit(browser, `${HOME}#floor=8x8&holes=2.5+7.0+7.1+7.2`, async (page) => {
    await press(page, "Move the hole");
    await sees(page, "#tiles-status", "the hole at row 2, column 5");
    await cell(page, [7, 1]).click();
    await sees(page, "#tiles-status", "That square is a hole already.");
    await cell(page, [4, 4]).click();
    await page.waitForURL(/holes=4\.4\+7\.0\+7\.1\+7\.2$/);
  }));

test("the list of tiles to lift only shrinks, and they keep their numbers", () =>
  visit(browser, "about:blank", async (page) => {
    const roll = dice(30);
    let longest = 0;
    for (let game = 0; game < 6; game++) {
      const tiles = [];
      const taken = new Set(["2,5"]);
      for (let tries = 0; tries < 40; tries++) {
        const [row, col, missing] = [1 + roll(6), 1 + roll(6), roll(4)];
        const squares = [
          [row, col],
          [row + (missing < 2 ? -1 : 1), col],
          [row, col + (missing % 2 ? 1 : -1)],
        ].map(String);
        if (squares.some((square) => taken.has(square))) continue;
        squares.forEach((square) => taken.add(square));
        tiles.push([row, col, missing]);
      }
      await page.goto(
        `${HOME}?${game}#floor=8x8&holes=2.5&tiles=${tiles.map((tile) => tile.join(".")).join("+")}`,
      );
      await press(page, "Hint");
      await sees(page, "#tiles-status", /^Lift/);
      const numbers =
        (await page.locator("#tiles-status").innerText()).split(":")[1].match(/\d+/g) ?? [];
      longest = Math.max(longest, numbers.length);
      for (const [done, number] of numbers.entries()) {
        await sees(
          page,
          "#tiles-status",
          new RegExp(`numbers? ${numbers.slice(done).join(", ")}\\.`),
        );
        await page
          .getByLabel(new RegExp(`, tile ${number}$`))
          .first()
          .click();
      }
      await sees(page, "#tiles-status", "Try a tile");
    }
    assert.ok(longest > 3);
  }));

test("a tile that is chosen after a hint is the one laid", () =>
  visit(browser, `${HOME}#floor=4x4&holes=0.0`, async (page) => {
    await press(page, "Hint");
    await sees(page, "#tiles-status", "row 2, column 2, with its arms up and left");
    await page.getByLabel("The tile with arms down and left").click();
    await cell(page, [2, 2]).click();
    await page.waitForURL(/tiles=2\.2\.2$/);
  }));

test("a stopped deal is said once, and then the usual status returns", () =>
  visitSlowly("setup=8", async (page) => {
    for (const button of ["Cancel", "Deal"]) await press(page, button);
    await press(page, "Stop");
    await sees(page, "#queens-status", "claims nothing");
    for (const awaited of ["Now pick", "It can be done in 3 moves"]) {
      await cell(page, [0, 0]).click();
      await sees(page, "#queens-status", awaited);
    }
  }));

test("a name that was added to a link is gone after a deal", () =>
  visit(browser, `${HOME}#board=a4+b4+c4+d4&fbclid=x`, async (page) => {
    await press(page, "Deal");
    await page.waitForURL(/#board=[a-d1-4+]+$/);
  }));

test("Back returns to the last floor, with its tiles", () =>
  visit(browser, `${HOME}#floor=6x6`, async (page) => {
    await cell(page, [0, 0]).click();
    await page.locator("#tiles-rows").selectOption("9");
    await page.waitForURL(/9x6/);
    await page.evaluate(() => history.back());
    await scores(page, "tiles-bare", 33);
  }));

test("Back and Forward leave the other game as it is", () =>
  visit(browser, `${HOME}#board=a4+b4+c4+d4&moves=a4-a3&floor=6x6`, async (page) => {
    await press(page, "Deal");
    await page.waitForURL((url) => !url.hash.includes("moves"));
    await press(page, "Trominoes");
    await cell(page, [0, 0]).click();
    await press(page, "Queens");
    await page.waitForURL(/view=queens.*tiles=|tiles=.*view=queens/);
    for (const [step, played] of [
      [-1, 1],
      [1, 0],
    ]) {
      await page.evaluate((by) => history.go(by), step);
      await scores(page, "queens-played", played);
      await press(page, "Trominoes");
      await scores(page, "tiles-laid", 1);
      await press(page, "Queens");
    }
  }));

test("Back takes back Restart and Clear", async () => {
  for (const [link, button, part, before] of [
    ["board=a4+b4+c4+d4&moves=a4-a3", "Restart", "#queens-moves", "Qa4-a3"],
    ["floor=6x6&tiles=0.0.3", "Restart", "#tiles-laid", "1"],
    ["setup=4&placed=0.0", "Clear", "#queens-status", "1 of 4"],
  ]) {
    await visit(browser, `${HOME}#${link}`, async (page) => {
      await press(page, button);
      await page.waitForURL((url) => !/moves|tiles|placed/.test(url.hash));
      await page.evaluate(() => history.back());
      await sees(page, part, before);
    });
  }
});

test("a reload keeps the last action", () =>
  visit(browser, `${HOME}#board=a4+b4+c4+d4&moves=a4-a3+b4-b1`, async (page) => {
    await scores(page, "queens-played", 2);
    // With no timers, the write is still due at the reload.
    await page.evaluate("window.setTimeout = () => 1e9");
    await press(page, "Undo");
    await page.reload();
    await scores(page, "queens-played", 1);
  }));

const NEARLY_SOLVED =
  "board=e4+e1+a1+c1+b5+b4+a2+b3+e2+a5+b1+d4+d1+c3+f6+f2" +
  "&moves=f6-n6+b5-j13+b4-m15+d4-d10+e4-i4+b3-b7+c3-p3+a2-g8+e2-l9+a1-k11+b1-o14+d1-h5+h5-h16";

test("a solved board says so, during a search and after Stop", () =>
  visitSlowly(`${NEARLY_SOLVED}+e1-e12`, async (page) => {
    await sees(page, "#queens-status", /after 14 moves\.$/);
    await press(page, "Stop");
    await sees(page, "#queens-status", /after 14 moves\.$/);
  }));

test("Stop leaves a hint that was found, and Escape then dismisses it", async () => {
  for (const [link, status, after] of [
    [NEARLY_SOLVED, "#queens-status", "stopped"],
    ["floor=6x6", "#tiles-status", "This floor has a cover"],
  ]) {
    await visitSlowly(link, async (page) => {
      await press(page, "Hint");
      await page.evaluate("release(true)");
      await sees(page, status, /^Try /);
      await press(page, "Stop");
      await sees(page, status, /^Try /);
      await page.keyboard.press("Escape");
      await sees(page, status, after);
    });
  }
});

test("a topic resumes a stopped search", () =>
  visitSlowly(`board=${BOARD}&view=how`, async (page) => {
    await press(page, "Stop");
    await sees(page, "#how-problem", "stopped");
    await press(page, "Targets");
    await sees(page, "#how-problem", "Searching");
  }));

test("the reason that a floor has no cover stays", () =>
  visit(browser, `${HOME}#floor=4x5`, async (page) => {
    await press(page, "Paint holes");
    for (const square of [
      [0, 1],
      [1, 0],
    ])
      await cell(page, square).click();
    for (const act of [
      () => press(page, "Lay tiles"),
      () => cell(page, [3, 4]).click(),
      () => cell(page, [2, 2]).click(),
      () => press(page, "Hint"),
    ]) {
      await act();
      await sees(page, "#tiles-status", /has no cover\. .*red/);
      assert.equal(await page.locator("#tiles .patch.fault").count(), 1);
    }
    await sees(page, "#tiles-status", "Even with no tiles");
  }));

test("a hint stays when its queen is picked up, and a bad paste's error goes with a deal", () =>
  visit(browser, HOME, async (page) => {
    await press(page, "Hint");
    const queen = page.locator("#queens .queen.marked");
    await cell(page, [
      Number(await queen.getAttribute("y")),
      Number(await queen.getAttribute("x")),
    ]).click();
    await sees(page, "#queens-status", /^Try Q.*Now pick/);
    assert.equal(await page.locator("#queens .arrow").count(), 1);
    await paste(page, "q...\n.q");
    await sees(page, "#queens-status", "Line");
    await press(page, "Deal");
    await sees(page, "#queens-status", /^Move the queens/);
  }));

test("a link in the released form opens the same position", () =>
  visit(
    browser,
    `${HOME}#board=a4+b4+c4+d4&moves=a4-a2+d4-d3&view=tiles&floor=2x4&holes=0.0+1.0&tiles=0.1.3`,
    async (page) => {
      await scores(page, "tiles-bare", 3);
      assert.deepEqual(await tilesShown(page), [
        [0, 1, 1, 0],
        [0, 1, 0, 0],
      ]);
      await press(page, "Queens");
      assert.deepEqual(await queensShown(page), [
        [0, 1],
        [0, 2],
        [1, 3],
        [2, 0],
      ]);
    },
  ));

test("a damaged link shows all that can be read, with a note on the rest", async () => {
  for (const [link, figure, count, note] of /** @type {const} */ ([
    ["board=a4+b4+c4+d4&moves=a4-a3+b4-", "queens-played", 1, /1 of 2 moves/],
    ["board=a4+b4+c4+d4&mov", "queens-needed", 3, /“mov” means nothing/],
    ["view=tiles&floor=6x6&tiles=0.0.3+3.3.0+5.", "tiles-laid", 2, /2 of 3 tiles/],
    ["board%3Da4+b4+c4+d4&amp;moves%3Da4-a3", "queens-played", 1, /^$/],
    ["board%3Da4%2Bb4%2Bc4%2Bd4%26moves%3Da4-a3", "queens-played", 1, /^$/],
    ["board=a4%2Bb4%2Bc4%2Bd4&moves=a4-a3", "queens-played", 1, /^$/],
    ["floor=6x9", "tiles-bare", 54, /^$/],
  ])) {
    await visit(browser, `${HOME}#${link}`, async (page) => {
      await scores(page, figure, count);
      assert.match((await page.locator("#problem").textContent()) ?? "", note);
    });
  }
});
