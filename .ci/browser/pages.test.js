// The pages that `--format html` writes, compared with the command's own answers.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { answersTo, queentile, seededBoards } from "../command.js";
import { fileOf, pageOf } from "./files.js";
import {
  SCREENS,
  fitsAcross,
  keepsEntryInSight,
  launch,
  press,
  queensShown,
  sees,
  smallestText,
  tilesShown,
  visit,
} from "./session.js";
/** @import { Page } from "playwright-core" */

const TRAP = "a8 e7 h7 h6 f5 c4 g3 b2";
const browser = await launch();
after(() => browser.close());

/** @param {Page} page @param {string} player @returns {Promise<number>} */
async function stepOf(page, player) {
  return Number(await page.locator(`#${player}-player input`).inputValue());
}

for (const name of ["phone", "laptop"]) {
  test(`a plan steps to the command's target, on a ${name}`, async () => {
    for (const board of [TRAP, ...seededBoards(4, 1), ...seededBoards(32, 1)]) {
      const [{ moves, target }] = answersTo([board]);
      const solved = target.map((col, row) => [row, col]);
      await visit(
        browser,
        pageOf("moves", board),
        async (page) => {
          for (let move = 0; move < moves; move++) {
            assert.notDeepEqual(await queensShown(page), solved);
            await page.keyboard.press("ArrowRight");
          }
          assert.deepEqual(await queensShown(page), solved);
          for (const tab of await page.locator("#views button:visible").all()) {
            await tab.click();
            await fitsAcross(page);
          }
        },
        SCREENS[name],
      );
    }
  });

  test(`a cover steps to the command's grid, on a ${name}`, async () => {
    for (const floor of [
      "8 --hole 2,5",
      "32 --hole 20,3",
      "7x10 --hole 3,3",
      "2^20 --hole 9,9 --window 5,3,9,12",
    ]) {
      await visit(
        browser,
        pageOf(`tile ${floor}`),
        async (page) => {
          await page.keyboard.press("PageDown");
          assert.equal(await page.locator(".tile:not([hidden])").count(), 1);
          await press(page, "End");
          assert.deepEqual(
            await tilesShown(page),
            JSON.parse(queentile(`tile ${floor} --format json`)).grid,
          );
          await fitsAcross(page);
        },
        SCREENS[name],
      );
    }
  });

  test(`a sheet of covers has them all, with legible numbers, on a ${name}`, () =>
    visit(
      browser,
      pageOf("tile 4x6 --all"),
      async (page) => {
        assert.equal(await page.locator("figure").count(), Number(queentile("tile 4x6 --count")));
        assert.ok(((await page.locator(".number text").first().boundingBox())?.height ?? 0) >= 12);
        await fitsAcross(page);
      },
      SCREENS[name],
    ));

  test(`small boards and large ones have legible coordinates, on a ${name}`, async () => {
    const lines = [
      "queens list 8 --distinct",
      "queens list 16 --limit 8",
      "queens solve 40",
      "tile 4x6 --all",
    ];
    for (const url of [...lines.map((line) => pageOf(line)), `${pageOf("moves", TRAP)}#view=dp`]) {
      await visit(
        browser,
        url,
        async (page) => assert.ok((await smallestText(page, ".coordinate")) >= 12, url),
        SCREENS[name],
      );
    }
  });

  test(`the DP names its sets and keeps the entry in sight, on a ${name}`, () =>
    visit(
      browser,
      `${pageOf("moves", TRAP)}#view=dp`,
      async (page) => {
        await sees(page, "#dp-matrix caption", /queen \(row\).*square.*\(column\)/);
        await keepsEntryInSight(page);
      },
      SCREENS[name],
    ));
}

test("Play runs to the end by keyboard alone", () =>
  visit(browser, pageOf("moves", TRAP), async (page) => {
    for (
      let tabs = 0;
      (await page.evaluate(() => document.activeElement?.textContent)) !== "Play";
      tabs++
    ) {
      assert.ok(tabs < 20, "Tab never reaches Play");
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await sees(page, "#plan-status", "No two queens attack");
  }));

test("the second target of the trap board has its own DP, ending at 5", () =>
  visit(browser, pageOf("moves", TRAP), async (page) => {
    await press(page, "Targets");
    assert.equal(await page.locator("#targets-list button").count(), 92);
    await press(page, "Target 2, cost 5");
    assert.equal(
      (await page.locator("#targets .chosen").allTextContents()).reduce(
        (sum, cost) => sum + Number(cost),
        0,
      ),
      5,
    );
    await sees(page, "#targets-status", "0 5 7 2 6 3 1 4");
    await press(page, "Subset DP");
    await press(page, "End");
    await sees(page, "#dp-sets .current b", /^5$/);
  }));

test("the DP names each sum's set, and traces back to the matching of every target", () =>
  visit(browser, `${pageOf("moves", seededBoards(7, 1)[0])}#view=dp`, async (page) => {
    const names = async (/** @type {string} */ cells) =>
      (await page.locator(cells).allTextContents()).filter(Boolean);
    await page.locator("#dp-player input").fill("8");
    const [one, other] = await names("#dp-matrix th[scope=col]");
    assert.deepEqual(
      (await names("#dp-tries li")).map((text) => text.replace(/\d \+ \d/, "sum")),
      [`${one}: sum from {${other}}`, `${other}: sum from {${one}}`],
    );
    for (let index = 0; index < 40; index++) {
      await page.locator("#dp-target").selectOption({ index });
      await page.locator("#dp-player input").fill("128");
      const [queens, squares] = [
        await names("#targets-matrix th[scope=row]"),
        await names("#targets-matrix th[scope=col]"),
      ];
      const chosen = await page
        .locator("#targets-matrix .chosen")
        .evaluateAll((/** @type {HTMLTableCellElement[]} */ all) =>
          all.map(({ cellIndex }) => cellIndex - 1),
        );
      assert.deepEqual(
        (await names("#dp-tries li")).map((text) => text.split(": ")[1]).reverse(),
        queens.map((queen, at) => `${queen} takes ${squares[chosen[at]]}`),
      );
    }
  }));

test("a checked plan opens at its fault, and lists the moves that it did not reach", () => {
  const plan = fileOf("plan.txt", "h7-d7 d7-d1");
  return visit(browser, pageOf(`moves --check ${plan}`, TRAP), async (page) => {
    await sees(page, "h1", "This answer is wrong");
    await sees(page, "#plan-status", "Move 1 of 2");
    assert.deepEqual(await page.locator("#plan-moves li").allTextContents(), [
      "1. Qh7-d7, illegal",
      "2. Qd7-d1, not reached",
    ]);
  });
});

test("tile numbers can be read at side 32, and no frame hides one", async () => {
  for (const [screen, least] of /** @type {const} */ ([
    [SCREENS.phone, 8],
    [SCREENS.laptop, 14],
  ])) {
    await visit(
      browser,
      `${pageOf("tile 32 --hole 20,3")}#order=level`,
      async (page) => {
        await page.locator("#cover-player input").fill("5");
        assert.equal(await page.locator(".marks ~ * .number text").count(), 341);
        assert.ok((await smallestText(page, ".number text")) >= least);
      },
      screen,
    );
  }
});

test("attack lines are over a pixel wide on a phone, at side 64", () =>
  visit(
    browser,
    pageOf("queens check", seededBoards(64, 1)[0]),
    async (page) => {
      const width = await page
        .locator(".attack")
        .first()
        .evaluate(
          (/** @type {SVGLineElement} */ line) =>
            parseFloat(getComputedStyle(line).strokeWidth) * (line.getScreenCTM()?.a ?? 0),
        );
      assert.ok(width > 1.2, String(width));
    },
    SCREENS.phone,
  ));

test("each checked placement has the colour of its verdict", () =>
  visit(browser, pageOf("queens check", "1 3 0 2\n0 1 2 3"), async (page) => {
    const styles = await page
      .locator("figure p")
      .evaluateAll((all) => all.map((note) => note.className));
    assert.deepEqual(styles, ["note good", "note"]);
  }));

test("Right and Page Down step the picture in view, and change no choice", async () => {
  await visit(browser, pageOf("tile 8 --hole 2,5"), async (page) => {
    await press(page, "Level by level");
    for (const key of ["ArrowRight", "PageDown"]) await page.keyboard.press(key);
    const counts = [".tile:not([hidden])", ".quadrant", ".stand-in"].map((what) =>
      page.locator(what).count(),
    );
    assert.deepEqual(await Promise.all(counts), [5, 4, 3]);
  });
  await visit(browser, pageOf("moves", seededBoards(8, 4).join("\n")), async (page) => {
    await page.locator("#case").focus();
    for (const key of ["ArrowDown", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
    await sees(page, "#plan-caption", "Case 2");
    assert.equal(await stepOf(page, "plan"), 2);
    await press(page, "Subset DP");
    await page.locator("#dp-sets").click();
    for (const key of ["ArrowRight", "PageDown", "PageDown"]) await page.keyboard.press(key);
    assert.deepEqual([await stepOf(page, "plan"), await stepOf(page, "dp")], [2, 3]);
  });
});

test("after leaving and pressing Back, the controls and the picture agree", () =>
  visit(browser, pageOf("moves", seededBoards(8, 4).join("\n")), async (page) => {
    await page.locator("#case").selectOption({ index: 3 });
    const queens = await queensShown(page);
    await page.goto(pageOf("tile 2 --hole 0,0"));
    await page.goBack();
    await sees(page, "#plan-caption", "Case 4");
    assert.match(await page.locator("#case").inputValue(), /^Case 4/);
    assert.deepEqual(await queensShown(page), queens);
  }));

test("the classic plan is shown in full, with its blocked move marked", () => {
  const board = "....q.../.q....../.......q/......../...q..../......q./....q.../.....qq.";
  const [{ jump_moves }] = answersTo([board]);
  return visit(browser, pageOf("moves", board), async (page) => {
    const start = await queensShown(page);
    await press(page, "Classic plan");
    assert.deepEqual(await queensShown(page), start);
    assert.equal(await page.locator("#classic-moves li").count(), jump_moves);
    await page.locator("#classic-moves .warning").first().click();
    await sees(page, "#classic-status", "It jumps over the queen on");
    assert.equal(await page.locator("#classic .ring.warning:visible").count(), 1);
  });
});

test("step 0 of a cover is bare squares with coordinates", () =>
  visit(browser, pageOf("tile 8 --hole 2,5"), async (page) => {
    assert.equal(await page.locator(".outline:visible").count(), 0);
    assert.equal(
      (await page.locator(".coordinate").allTextContents()).join(""),
      "0123456701234567",
    );
  }));

test("a solution's coordinates stand out from the page, light and dark", async () => {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await visit(
      browser,
      pageOf("queens solve 8"),
      async (page) => {
        const colours = await page
          .locator(".coordinate")
          .first()
          .evaluate((text) => [
            getComputedStyle(text).fill,
            getComputedStyle(document.body).backgroundColor,
          ]);
        const [ink, paper] = colours.map((colour) => Number(colour.match(/\d+/g)?.[1]));
        assert.ok(Math.abs(ink - paper) > 120, String(colours));
        assert.equal((await queensShown(page)).length, 8);
      },
      { colorScheme },
    );
  }
});

test("a page under jump rules says that queens may jump", () =>
  visit(browser, pageOf("moves --rules jump", TRAP), (page) =>
    sees(page, "#plan-note", "Queens may jump"),
  ));

test("a window numbers each tile, and a region's gaps are holes", async () => {
  await visit(browser, pageOf("tile 16 --hole 0,0 --window 3,3,5,6"), async (page) => {
    await press(page, "End");
    const numbers = [...new Set((await tilesShown(page)).flat())].sort((one, other) => one - other);
    assert.deepEqual((await page.locator(".number text").allTextContents()).map(Number), numbers);
  });
  await visit(browser, pageOf("tile --region -", "....\n.##.\n.##.\n...."), async (page) => {
    assert.deepEqual(
      await page.locator(".hole").evaluate((/** @type {SVGPathElement} */ hole) => {
        const { x, y, width, height } = hole.getBBox();
        return [x, y, width, height, getComputedStyle(hole).fill];
      }),
      [1, 1, 2, 2, "rgb(34, 36, 43)"],
    );
  });
});

test("a board of side 3 keeps its case, with the reason", () =>
  visit(browser, pageOf("moves", `${TRAP}\nq../.q./..q`), async (page) => {
    await page.locator("#case").selectOption("Case 2: no solution");
    await sees(page, "#plan-note", "3 queens on a 3×3 board always attack each other");
    assert.equal((await queensShown(page)).length, 3);
  }));

test("a worksheet shows and prints every board, with the task and no answer", () =>
  visit(browser, pageOf("moves --question", seededBoards(8, 6).join("\n")), async (page) => {
    await sees(page, "#handout-task", "Find the fewest moves");
    for (const media of /** @type {const} */ (["print", "screen"])) {
      await page.emulateMedia({ media });
      const counts = [".board:visible", ".queen:visible", ".arrow, .link"].map((what) =>
        page.locator(what).count(),
      );
      assert.deepEqual(await Promise.all(counts), [6, 48, 0]);
    }
    await press(page, "One board");
    await page.locator("#case").selectOption("Case 5");
    await sees(page, "#plan-caption", "Case 5");
    assert.equal(await page.locator(".board:visible").count(), 1);
  }));

test("a key has every plan, and no number is off its board or hides a queen", () => {
  const boards = [TRAP, ...seededBoards(8, 11)];
  return visit(browser, pageOf("moves", boards.join("\n")), async (page) => {
    await press(page, "All boards");
    for (const [index, { moves }] of answersTo(boards).entries()) {
      const figure = page.locator("#handout figure").nth(index);
      assert.equal(await figure.locator(".arrow").count(), moves);
      assert.equal((await figure.locator("p").innerText()).split("Q").length - 1, moves);
      const [badges, queens] = await Promise.all(
        [
          [".badge", "cx", "cy"],
          [".queen", "x", "y"],
        ].map(([what, ...axes]) =>
          figure
            .locator(what)
            .evaluateAll(
              (all, names) => all.map((one) => names.map((axis) => Number(one.getAttribute(axis)))),
              axes,
            ),
        ),
      );
      assert.ok(badges.flat().every((at) => at > -0.25 && at < 7.25));
      assert.ok(
        badges.every(([x, y]) => queens.every(([col, row]) => Math.hypot(col - x, row - y) > 0.45)),
      );
    }
  });
});

test("past side 10, the DP's view says why it has no table", () =>
  visit(browser, pageOf("moves", [...seededBoards(12, 1), TRAP].join("\n")), async (page) => {
    await press(page, "Subset DP");
    await sees(page, "#dp-status", /only up to side 10.*side 12 has 4,096 sets/);
    await page.locator("#case").selectOption({ index: 1 });
    await keepsEntryInSight(page);
  }));

test("a plan joins the queens that attack, and its buttons show where it ends", () =>
  visit(browser, pageOf("moves", TRAP), async (page) => {
    const state = () =>
      Promise.all([
        page.locator("#plan .attack").count(),
        page.locator("#plan-player [aria-disabled=true]").allTextContents(),
      ]);
    assert.deepEqual(await state(), [3, ["Start", "Back"]]);
    await press(page, "End");
    assert.deepEqual(await state(), [0, ["Next", "End"]]);
    await press(page, "Classic plan");
    await press(page, "End");
    await sees(page, "#classic-status", "this plan does not count");
  }));

test("the matrix of side 16 fits a phone", () =>
  visit(
    browser,
    `${pageOf("moves", seededBoards(16, 1)[0])}#view=targets`,
    async (page) => {
      assert.equal(
        await page.locator("#targets .wide").evaluate((box) => box.scrollWidth - box.clientWidth),
        0,
      );
    },
    SCREENS.phone,
  ));

test("a completed puzzle says what its colours and crosses mean", () =>
  visit(browser, pageOf("queens solve", ".q..\n*...\n....\n...."), (page) =>
    sees(page, "#legend", /Black queens were given.*Crossed squares are forbidden/),
  ));

test("a checked placement has a line for each pair, and the input's numbers", () =>
  visit(browser, pageOf("queens check", "1 2 4 3"), async (page) => {
    await sees(page, "figure p", "2 pairs of queens attack");
    assert.equal(await page.locator(".link.attack").count(), 2);
    assert.match(
      (await page.locator(".board").getAttribute("aria-label")) ?? "",
      /1,1 2,2 3,4 4,3/,
    );
  }));

test("an SVG that is opened by itself fills a projector", () =>
  visit(
    browser,
    pageOf("tile 8 --hole 2,5 --question", "", "svg"),
    async (page) => {
      assert.equal(Math.round((await page.locator("rect").boundingBox())?.height ?? 0), 1080);
    },
    SCREENS.projector,
  ));
