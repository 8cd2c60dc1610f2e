// What the pages print.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { seededBoards } from "../command.js";
import { fileOf, pageOf } from "./files.js";
import { HOME, launch, sees, visit } from "./session.js";

const TRAP = "a8 e7 h7 h6 f5 c4 g3 b2";
const browser = await launch();
after(() => browser.close());

test("a page prints what it is about", async () => {
  for (const [url, shapes, count] of /** @type {const} */ ([
    [pageOf("moves", seededBoards(8, 5).join("\n")), ".board", 5],
    [pageOf("tile 8 --hole 2,5"), ".tile", 21],
    [`${pageOf("moves", TRAP)}#view=dp`, "#dp-sets b", 256],
    [pageOf("moves --question", TRAP), ".blank", 4],
    [pageOf("tile 8 --hole 2,5 --question"), ".blank", 1],
  ])) {
    await visit(browser, url, async (page) => {
      await page.emulateMedia({ media: "print" });
      assert.equal(await page.locator(`${shapes}:visible`).count(), count, shapes);
    });
  }
});

test("each kind of sheet takes few pages, and says what it is", async () => {
  const boards = fileOf("week3.txt", seededBoards(8, 6).join("\n"));
  const cover = fileOf("cover.txt", "1 1 1\n2 2 2");
  const key = pageOf(`moves ${boards}`);
  for (const [url, most, heading] of /** @type {const} */ ([
    [pageOf("tile 4x6 --all"), 2, /Answer key/],
    [pageOf("tile 8 --hole 2,5"), 1, /Answer key/],
    [pageOf("tile 8 --hole 2,5 --question"), 1, /Worksheet/],
    [pageOf("tile 8 --hole 2,5 --level 2"), 1, /level by level/],
    [pageOf(`tile 2x3 --check ${cover}`), 1, /Marked answer/],
    [pageOf(`moves ${boards} --question`), 1, /^week3.txt\s+Worksheet/],
    [key, 1, /^week3.txt\s+Answer key\s+Case 1: /],
    [`${key}#case=2&view=targets`, 1, /^week3.txt\s+Answer key\s+Case 2: /],
    [`${key}#case=2&view=dp`, 3, /^week3.txt\s+Answer key\s+Case 2: /],
    [`${pageOf("moves", TRAP)}#view=classic`, 1, /Answer key\s+Case 1: 3 moves/],
    [pageOf(`moves --check ${fileOf("plan.txt", "h7-d7")}`, TRAP), 1, /Marked answer\s[^]*Case 1/],
    [pageOf("queens solve 8"), 1, /Answer key/],
    [pageOf("queens list 8 --distinct"), 2, /Answer key/],
    [pageOf("queens check", "1 3 0 2\n0 1 2 3"), 1, /Marked answer\s[^]*Case 1/],
    [HOME, 1, /^queentile/],
    [`${HOME}#floor=6x6`, 1, /^queentile/],
  ])) {
    await visit(browser, url, async (page) => {
      await page.locator(".board:visible").first().waitFor();
      await page.emulateMedia({ media: "print" });
      const text = await page.locator("main").innerText();
      assert.match(text, heading);
      for (const format of ["A4", "Letter"]) {
        const pdf = (await page.pdf({ format })).toString("latin1");
        const pages = Number(/\/Type \/Pages\s+\/Count (\d+)/.exec(pdf)?.[1]);
        assert.ok(pages <= most, `${pages} pages of ${format} for ${text.slice(0, 80)}`);
      }
    });
  }
});

test("the classic plan prints its blocked move", () =>
  visit(browser, `${pageOf("moves", TRAP)}#view=classic`, async (page) => {
    await page.emulateMedia({ media: "print" });
    for (const shape of [".board", ".arrow.warning", ".ring.warning"])
      assert.equal(await page.locator(`${shape}:visible`).count(), 1, shape);
    await sees(page, "#classic-text:visible", "But Qh7-d7 jumps over the queen on e7.");
  }));

test("a board with no table of subsets prints the reason", () =>
  visit(browser, `${pageOf("moves", "0 2 4 6 8 10 1 3 5 7 9 9")}#view=dp`, async (page) => {
    await page.emulateMedia({ media: "print" });
    await sees(page, "#dp-status:visible", /sets/);
  }));
