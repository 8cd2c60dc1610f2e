// The playground, played as a person plays it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { answersTo, gridOf, queentile, seededBoards, traps } from "../command.js";
import {
  HOME,
  SCREENS,
  TOPICS,
  cell,
  fitsAcross,
  isOnScreen,
  keepsEntryInSight,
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
/** @import { Square } from "../../crates/render/page/data.js" */

const browser = await launch();
after(() => browser.close());

/**
 * @param {Page} page
 * @param {number} side
 * @returns {Promise<ReturnType<typeof answersTo>[0]>} The command's answer for the board in view.
 */
async function answerToShown(page, side) {
  return answersTo([
    gridOf(side, side, /** @type {Square[]} */ (await queensShown(page)), "q").join("/"),
  ])[0];
}

/** @param {Page} page @returns {Promise<string>} The picture that "Save as SVG" gives. */
async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as SVG")]);
  return readFileSync(await download.path(), "utf8");
}

/**
 * @param {Page} page
 * @param {string} shapes
 * @returns {Promise<string[]>} The place and the colour of each.
 */
function looksOf(page, shapes) {
  return page
    .locator(shapes)
    .evaluateAll((all) =>
      all.map((shape) =>
        [
          ...["x", "y", "d", "points"].map((name) => shape.getAttribute(name)),
          getComputedStyle(shape).fill,
        ].join(),
      ),
    );
}

/** @param {Page} page @param {string} shapes @returns {Promise<void>} */
async function savesAsShown(page, shapes) {
  const shown = await looksOf(page, `.view:not([hidden]) :is(${shapes})`);
  assert.ok(shown.length > 0);
  await visit(
    browser,
    `data:image/svg+xml,${encodeURIComponent(await saved(page))}`,
    async (picture) => {
      assert.deepEqual(await looksOf(picture, shapes), shown);
      for (const length of ["width", "height"])
        assert.ok(Number(await picture.locator(":root").getAttribute(length)) >= 300, length);
      assert.match(
        (await looksOf(picture, ":root > rect:first-child"))[0],
        /rgb\(250, 248, 243\)$/,
      );
    },
  );
}

/**
 * Drags the mouse in one jump from each square to the next.
 * @param {Page} page
 * @param {number[][]} corners
 * @returns {Promise<void>}
 */
async function drag(page, [first, ...others]) {
  await cell(page, first).hover();
  await page.mouse.down();
  for (const square of others) await cell(page, square).hover();
  await page.mouse.up();
}

test("queens: a game by touch, with a blocked move, a wasted one and undo", () =>
  visit(
    browser,
    HOME,
    async (page) => {
      await press(page, "Show its blocked move");
      await sees(page, "#queens-status", "jumps over the queen on e7");
      assert.equal(await page.locator("#queens .ring.warning").getAttribute("cx"), "4");
      await press(page, "Show its blocked move");
      await scores(page, "queens-fewest", 3);
      await scores(page, "queens-classic", 2);
      const { plan } = await answerToShown(page, 8);
      for (const awaited of ["Now pick", "A queen moves any distance"]) {
        await cell(page, [1, 7]).tap();
        await sees(page, "#queens-status", awaited);
      }
      for (const square of [
        [1, 7],
        [1, 3],
      ])
        await cell(page, square).tap();
      await sees(page, "#queens-status", "Qh7-d7, cannot be played: the queen on e7 is in the way");
      assert.equal(await page.locator("#queens .ring.warning").getAttribute("cx"), "4");
      for (const square of [
        [0, 0],
        [7, 0],
      ])
        await cell(page, square).tap();
      await sees(page, "#queens-status", "over the fewest");
      await scores(page, "queens-needed", (await answerToShown(page, 8)).moves);
      await press(page, "Undo");
      for (const [index, { from, to }] of plan.entries()) {
        await scores(page, "queens-needed", plan.length - index);
        for (const square of [from, to]) await cell(page, square).tap();
      }
      await sees(
        page,
        "#queens-status",
        "No two queens attack, after 3 moves. No plan is shorter.",
      );
      await fitsAcross(page);
    },
    SCREENS.phone,
  ));

test("queens: a trap names each blocked move, and the moves before it", () =>
  visit(browser, `${HOME}#board=b12+d12+b11+j10+k10+e9+k8+h7+l6+c5+a4+i2`, async (page) => {
    await press(page, "Show its blocked move");
    await sees(
      page,
      "#queens-status",
      /But .* jumps over the queen on .*And after moves? 1.* jumps over/,
    );
    assert.equal(await page.locator("#queens .arrow.warning").count(), 2);
  }));

test("trominoes: a wrong area is the first reason, with tiles or without", () =>
  visit(browser, `${HOME}#floor=4x4&holes=0.1+1.0&tiles=2.2.3`, async (page) => {
    for (const laid of [1, 0]) {
      await scores(page, "tiles-laid", laid);
      await sees(
        page,
        "#tiles-status",
        /^This floor has no cover: its area, 14, is not a multiple of 3/,
      );
      if (laid) await press(page, "Undo");
    }
  }));

test("queens: a game by keyboard alone, following the hints", () =>
  visit(browser, `${HOME}#board=a4+b4+c4+d4`, async (page) => {
    await scores(page, "queens-needed", 3);
    for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press("Tab");
    let [row, col] = [0, 0];
    for (let needed = 3; needed > 0; needed--) {
      await scores(page, "queens-needed", needed);
      await page.keyboard.press("h");
      await sees(page, "#queens-status", "Try Q");
      for (const name of (await page.locator("#queens-status").textContent())?.match(
        /[a-d][1-4]/g,
      ) ?? []) {
        const [toRow, toCol] = [4 - Number(name[1]), "abcd".indexOf(name[0])];
        for (; row !== toRow; row += Math.sign(toRow - row))
          await page.keyboard.press(row < toRow ? "ArrowDown" : "ArrowUp");
        for (; col !== toCol; col += Math.sign(toCol - col))
          await page.keyboard.press(col < toCol ? "ArrowRight" : "ArrowLeft");
        assert.ok((await page.locator(":focus").getAttribute("aria-label"))?.startsWith(name));
        await page.keyboard.press("Enter");
      }
    }
    await sees(page, "#queens-status", "No plan is shorter");
  }));

test("queens: pasted boards get the command's answers, traps among them", () =>
  visit(browser, HOME, async (page) => {
    const boards = [
      ...[4, 6, 8, 10, 12, 16].flatMap((side) => seededBoards(side, 2)),
      ...traps()
        .filter((_, index) => index % 7 === 0)
        .slice(0, 10),
    ];
    for (const [index, { moves, jump_moves }] of answersTo(boards).entries()) {
      const rows = boards[index].split("/");
      await paste(page, rows.join("\n"));
      const names = rows.flatMap((line, row) =>
        [...line].flatMap((mark, col) =>
          mark === "q" ? String.fromCharCode(97 + col) + (rows.length - row) : [],
        ),
      );
      await page.waitForURL((url) => url.hash === `#board=${names.join("+")}`);
      await sees(
        page,
        "#queens-status",
        moves ? `It can be done in ${moves} move` : "needs no moves",
      );
      await scores(page, "queens-classic", jump_moves);
      assert.equal(
        gridOf(
          rows.length,
          rows.length,
          /** @type {Square[]} */ (await queensShown(page)),
          "q",
        ).join("/"),
        boards[index],
      );
    }
    await paste(page, "q...\n.q\n..q.\n...q");
    await sees(page, "#queens-status", /^Line 2/);
    await paste(page, "[2, 4, 1, 3]");
    await page.waitForURL(/board=b4\+d3\+a2\+c1$/);
    for (const [first, names] of [
      [0, "c4+c3+d2+d1"],
      [1, "b4+b3+c2+c1"],
    ]) {
      await paste(page, "2 2 3 3");
      await press(page, `Count from ${first}`);
      await page.waitForURL((url) => url.hash === `#board=${names}`);
    }
    await paste(page, "1 3 0 2\n2 0 3 1");
    await sees(page, "#queens-status", "more than one board");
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
    await savesAsShown(page, ".queen, .arrow, .dark");
    await press(page, "Show the plan");
    await sees(page, "#queens-status", "It can be done in 6 moves");
    await press(page, "Deal a trap");
    await page.locator("#queens-trapped").waitFor();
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
    await sees(page, "#tiles-status", "Lift 1 tile, framed in red: number 1.");
    await press(page, "Undo");
    await scores(page, "tiles-laid", 0);
    await page.keyboard.press("r");
    await page
      .locator('[aria-label="The tile with arms down and left"][aria-pressed=true]')
      .waitFor();
    for (let laid = 1; laid <= 5; laid++) {
      await press(page, "Hint");
      await sees(page, "#tiles-status", "Try a tile");
      await cell(
        page,
        ((await page.locator("#tiles-status").textContent())?.match(/\d+/g) ?? []).map(Number),
      ).click();
      await scores(page, "tiles-laid", laid);
    }
    await sees(page, "#tiles-status", "The floor is covered, with 5 tiles");
    assert.equal((await tilesShown(page)).flat().filter(Boolean).length, 15);
  }));

test("trominoes: a game by keyboard alone, and the same by touch", async () => {
  const link = `${HOME}#view=tiles&floor=2x3`;
  await visit(browser, link, async (page) => {
    await sees(page, "#tiles-status", "This floor has a cover");
    for (const key of [
      "Tab",
      "Tab",
      "Tab",
      "Tab",
      "Enter",
      "r",
      "r",
      "ArrowDown",
      "ArrowRight",
      "ArrowRight",
      "Space",
    ])
      await page.keyboard.press(key);
    await sees(page, "#tiles-status", "The floor is covered");
    assert.deepEqual(await tilesShown(page), [
      [1, 1, 2],
      [1, 2, 2],
    ]);
  });
  await visit(
    browser,
    link,
    async (page) => {
      await cell(page, [0, 0]).tap();
      await page.getByLabel("The tile with arms up and left").tap();
      await cell(page, [1, 2]).tap();
      await sees(page, "#tiles-status", "The floor is covered");
      await cell(page, [0, 1]).tap();
      await scores(page, "tiles-laid", 1);
      assert.deepEqual(await tilesShown(page), [
        [0, 0, 1],
        [0, 1, 1],
      ]);
    },
    SCREENS.phone,
  );
});

test("trominoes: choosing and painting a floor, and finishing for me", () =>
  visit(browser, `${HOME}#view=tiles`, async (page) => {
    await press(page, "Move the hole");
    await cell(page, [1, 1]).click();
    await page.waitForURL(/holes=1\.1$/);
    await press(page, "Finish for me");
    await sees(page, "#tiles-status", "covered, with 21 tiles");
    assert.deepEqual(
      await tilesShown(page),
      JSON.parse(queentile("tile 8 --hole 1,1 --format json")).grid,
    );
    await press(page, "Restart");
    await page.locator("#tiles-rows").selectOption("5");
    await page.locator("#tiles-cols").selectOption("5");
    await page.waitForURL(/floor=5x5&holes=[024]\.[024]$/);
    await sees(page, "#tiles-status", "This floor has a cover");
    await press(page, "Move the hole");
    await cell(page, [1, 1]).click();
    await sees(page, "#tiles-status", "a hole works if its row and column are both even");
    await page.locator("#tiles-cols").selectOption("8");
    await press(page, "Paint holes");
    await drag(page, [
      [4, 0],
      [4, 2],
    ]);
    await scores(page, "tiles-bare", 36);
    const grid = gridOf(
      5,
      8,
      [
        [1, 1],
        [4, 0],
        [4, 1],
        [4, 2],
      ],
      "#",
    ).join("\n");
    await scores(page, "tiles-ways", Number(queentile("tile --region - --count", grid)));
    await press(page, "Finish for me");
    await scores(page, "tiles-bare", 0);
    await savesAsShown(page, ".tile path, .hole");
  }));

test("trominoes: the advice fits the tool in hand, and a hint can be followed", () =>
  visit(browser, `${HOME}#view=tiles&floor=4x4`, async (page) => {
    await press(page, "Paint holes");
    await cell(page, [0, 0]).click();
    await sees(page, "#tiles-status", /This floor has a cover.*dig holes/);
    await press(page, "Hint");
    await sees(page, "#tiles-status", "Try a tile");
    await cell(
      page,
      ((await page.locator("#tiles-status").textContent())?.match(/\d+/g) ?? []).map(Number),
    ).click();
    await scores(page, "tiles-laid", 1);
  }));

test("on a phone, a new board comes into sight with the controls that it needs", () =>
  visit(
    browser,
    HOME,
    async (page) => {
      await paste(page, "a4 b4 c1 d3");
      await scores(page, "queens-needed", 1);
      await isOnScreen(page, "#queens-board");
      await press(page, "Set up by hand");
      await sees(page, "#queens-status", "4 of 4");
      for (const part of ["board", "status", "begin", "cancel", "clear", "complete"])
        await isOnScreen(page, `#queens-${part}`);
    },
    SCREENS.phone,
  ));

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
    "board=<b>bold</b>": /board cannot be used/,
    "board=q../.q./..q": /sides 4 to 16, not 3/,
    "board=q.../..../..../...q": /board cannot be used.*has 2 queens/,
    "moves=h7-d7": /Move 1, Qh7-d7, cannot be played: the queen on e7 is in the way/,
    "moves=<b>bold</b>": /Move 1/,
    "floor=<b>bold</b>": /“<b>bold<\/b>” should look like 6x9/,
    "floor=99999x99999": /sides 2 to 32/,
    "floor=4x4&holes=9.9": /0 of 1 hole.*9,9/,
    "floor=4x4&tiles=0.0.3+0.0.3": /already covers 0,0/,
  };
  for (const [link, message] of Object.entries(links)) {
    await visit(browser, `${HOME}#${link}`, async (page) => {
      await sees(page, "#problem", message);
      assert.equal(await page.locator("#problem *").count(), 0);
      await isOnScreen(page, ".view:not([hidden]) > .board");
    });
  }
});

test("a quick drag paints every square on its way, as one step, and clears only the tiles there", () =>
  visit(browser, `${HOME}#floor=8x8&tiles=0.0.3+2.2.3`, async (page) => {
    await press(page, "Paint holes");
    await drag(page, [
      [2, 2],
      [2, 6],
      [6, 6],
      [6, 2],
      [2, 2],
    ]);
    await scores(page, "tiles-bare", 64 - 16 - 3);
    await page.waitForURL(/tiles=0\.0\.3(&|$)/);
    await press(page, "Undo");
    await scores(page, "tiles-bare", 64 - 6);
  }));

test("a click on any square of the hinted tile lays it", () =>
  visit(browser, `${HOME}#floor=2x2&holes=0.1`, async (page) => {
    for (const square of [
      [0, 0],
      [1, 0],
      [1, 1],
    ]) {
      await press(page, "Hint");
      await sees(page, "#tiles-status", "Try a tile");
      await cell(page, square).click();
      await sees(page, "#tiles-status", "The floor is covered");
      await press(page, "Undo");
    }
  }));

test("after an early slip, a hint lifts that tile alone, and Finish keeps the others", () =>
  visit(
    browser,
    `${HOME}#floor=32x32&holes=20.3&tiles=1.1.0+9.9.0+20.20.3+30.5.1`,
    async (page) => {
      await cell(page, [9, 9]).click();
      await page.getByLabel("The tile with arms up and left").click();
      await cell(page, [12, 12]).click();
      await sees(page, "#tiles-status", "No tile fits on the red square at row 0, column 0");
      await press(page, "Hint");
      await sees(page, "#tiles-status", "Lift 1 tile, framed in red: number 1.");
      await press(page, "Finish for me");
      await sees(page, "#tiles-status", "after lifting 1 tile");
      await page.waitForURL(/tiles=20\.20\.3\+30\.5\.1\+12\.12\.0\+/);
    },
  ));

test("on a phone, a finger drags a queen and paints a floor", () =>
  visit(
    browser,
    HOME,
    async (page) => {
      const tools = await page.context().newCDPSession(page);
      /** @param {number[][]} squares @returns {Promise<void>} */
      const swipe = async (...squares) => {
        for (const [index, square] of squares.entries()) {
          const { x, y } = (await cell(page, square).boundingBox()) ?? assert.fail();
          await tools.send("Input.dispatchTouchEvent", {
            type: index ? "touchMove" : "touchStart",
            touchPoints: [{ x: x + 20, y: y + 20 }],
          });
        }
        await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      };
      await swipe([6, 1], [5, 1], [4, 1], [2, 1]);
      await sees(page, "#queens-moves", "1. Qb2-b6");
      assert.equal(await page.evaluate(() => scrollY), 0);
      await press(page, "Trominoes");
      await press(page, "Paint holes");
      await swipe([6, 0], [5, 0], [1, 0]);
      await scores(page, "tiles-bare", 63 - 6);
    },
    SCREENS.phone,
  ));

test("on a phone, the status and any error are in sight of their control", () =>
  visit(
    browser,
    `${HOME}#board=a4+b4+c4+d4&floor=32x8`,
    async (page) => {
      await press(page, "Deal a trap");
      await sees(page, "#queens-status", "No board is a trap");
      for (const part of ["status", "trap"]) await isOnScreen(page, `#queens-${part}`);
      await paste(page, "q...\n.q");
      for (const part of ["status", "read"]) await isOnScreen(page, `#queens-${part}`);
      await press(page, "Trominoes");
      await cell(page, [0, 7]).tap();
      await sees(page, "#tiles-status", "over the edge");
      for (const part of ["status", "floor"]) await isOnScreen(page, `#tiles-${part}`);
      await page.locator("#tiles-rows").focus();
      await page.keyboard.press("ArrowUp");
      for (const part of ["status", "rows"]) await isOnScreen(page, `#tiles-${part}`);
    },
    SCREENS.phone,
  ));

test("a paste says what was skipped, in sight on a phone", () =>
  visit(
    browser,
    HOME,
    async (page) => {
      await paste(page, "Homework 3\nqqqq\n....\n....\n....");
      await sees(page, "#queens-status", /^Skipped .*line 1: “Homework 3”/);
      await isOnScreen(page, "#queens-status");
      await scores(page, "queens-needed", 3);
      await paste(page, "a4 b4 c1 d3");
      await sees(page, "#queens-status", /^Move the queens/);
    },
    SCREENS.phone,
  ));

test("the focus never falls to the body", () =>
  visit(browser, `${HOME}#moves=e7-d8&floor=2x3`, async (page) => {
    await paste(page, "2 2 3 3");
    for (const name of [
      "Count from 0",
      "Set up by hand",
      "Clear",
      "Add the others",
      "Cancel",
      "Set up by hand",
      "Play this board",
      "Trominoes",
      "Finish for me",
      "Undo",
    ]) {
      await page.getByRole("button", { name, exact: true, disabled: false }).press("Enter");
      await page.evaluate(() => new Promise(requestAnimationFrame));
      assert.equal(await page.locator(":focus:visible").count(), 1, name);
    }
  }));

test("the page holds the notices of its dependencies", () =>
  visit(browser, HOME, async (page) => {
    await press(page, "Licences");
    for (const text of [
      /batsat v[^*]*Niklas Een, Niklas Sorensson \(MiniSat\)[^*]*Permission is hereby granted/,
      /encoding_rs v.*Redistribution and use in source and binary/s,
      /bitvec v.*Permission is hereby granted/s,
    ])
      await sees(page, "#notices", text);
  }));

test("backtracking pauses at each target, and says when it is over", () =>
  visit(browser, `${HOME}#view=how&topic=backtracking&board=a4+b4+c4+d4`, async (page) => {
    await page.locator("#backtracking").getByLabel("Speed").selectOption("Fast speed");
    for (const awaited of [
      /target 1\..* 1 3 0 2\./,
      /target 2\..* 2 0 3 1\./,
      /The search is over.*2 targets/,
    ]) {
      await press(page, "Play");
      await page.getByRole("button", { name: "Play", exact: true }).waitFor();
      await sees(page, "#backtracking-status", awaited);
    }
  }));

test("how it works follows the position at hand", () =>
  visit(browser, `${HOME}#view=how&topic=backtracking&floor=16x16&holes=3.9`, async (page) => {
    await sees(page, "#backtracking-caption", "the 92 targets");
    await press(page, "Skip to the next target");
    await sees(page, "#backtracking-status", "This is target 1.");
    assert.equal(
      (await queensShown(page)).map(([, col]) => col).join(" "),
      queentile("queens list 8 --limit 1").trim(),
    );
    await press(page, "End");
    await scores(page, "backtracking-found", 92);
    await press(page, "Subset DP");
    await page.locator("#dp-target").selectOption({ index: 1 });
    await press(page, "End");
    await sees(page, "#dp-sets .current b", /^5$/);
    await press(page, "Recursion");
    await press(page, "End");
    assert.deepEqual(
      await tilesShown(page),
      JSON.parse(queentile("tile 16 --hole 3,9 --format json")).grid,
    );
    await press(page, "Queens");
    for (const square of [
      [1, 4],
      [0, 3],
    ])
      await cell(page, square).click();
    await scores(page, "queens-needed", 2);
    await press(page, "How it works");
    await press(page, "Plan");
    await sees(page, "#plan-caption", "From this position: 2 moves");
  }));

for (const [name, screen] of Object.entries({
  ...SCREENS,
  "4:3 projector": { viewport: { width: 1024, height: 768 } },
})) {
  test(`every view fits a ${name}, and its board is large`, () =>
    visit(
      browser,
      HOME,
      async (page) => {
        const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
        for (const view of ["Queens", "Trominoes", "How it works", ...TOPICS]) {
          await press(page, view);
          const box = await page
            .locator(".view:not([hidden]) :is(.light, .bare):visible")
            .boundingBox();
          await fitsAcross(page);
          if (view === "Subset DP") await keepsEntryInSight(page);
          else assert.ok(box && box.width > 0.75 * Math.min(width, height), view);
          if (width > height)
            assert.ok(
              (await page.evaluate(() => document.documentElement.scrollHeight)) <= height,
              view,
            );
        }
      },
      screen,
    ));
}
