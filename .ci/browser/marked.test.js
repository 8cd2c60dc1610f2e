// The pages of marked answers, and the numbers of a large board.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { queentile, seededBoards } from "../command.js";
import { fileOf, pageOf } from "./files.js";
import { isOnScreen, launch, phoneOf, sees, visit } from "./session.js";

const TRAP = "a8 e7 h7 h6 f5 c4 g3 b2";
const browser = await launch();
after(() => browser.close());

test("a marked answer has the colour of its verdict, and names its file", async () => {
  const washes = { right: "rgb(222, 243, 234)", wrong: "rgb(253, 235, 221)" };
  const inks = { right: "rgb(0, 105, 77)", wrong: "rgb(168, 67, 0)" };
  for (const [line, answer, verdict, note] of /** @type {const} */ ([
    ["moves", "3", "right", "#plan-note"],
    ["moves", "4", "wrong", "#plan-note"],
    ["moves", "e7-d8 d8-d1 h7-e7", "right", "#plan-note"],
    ["moves", "e7-d8 d8-d2 d2-d1 h7-e7", "wrong", "#plan-note"],
    ["tile 2x3", "1 1 2\n1 2 2", "right", null],
    ["tile 2x3", "1 1 1\n2 2 2", "wrong", "#caption"],
  ])) {
    const url = pageOf(`${line} --check ${fileOf("07.txt", answer)}`, line === "moves" ? TRAP : "");
    await visit(
      browser,
      url,
      async (page) => {
        const styleOf = (/** @type {string} */ selector) =>
          page.locator(selector).evaluate((element) => {
            const { color, backgroundColor } = getComputedStyle(element);
            return { color, backgroundColor };
          });
        await sees(page, "h1", `This answer is ${verdict}: 07.txt`);
        assert.equal(await page.locator("#purpose").textContent(), "Marked answer");
        assert.equal((await styleOf("h1")).color, inks[verdict]);
        if (note) assert.equal((await styleOf(note)).backgroundColor, washes[verdict]);
        await isOnScreen(page, note ?? "h1");
        await page.emulateMedia({ media: "print" });
        assert.ok(await page.locator(note ?? "h1").isVisible(), "the verdict is not printed");
      },
      phoneOf(320, 568),
    );
  }
});

test("a marked answer names the file of its task too", async () => {
  for (const [line, answer] of [
    [`moves ${fileOf("week3.txt", TRAP)}`, "3"],
    [`tile --region ${fileOf("week4.txt", "...\n...")}`, "1 1 2\n1 2 2"],
  ]) {
    await visit(browser, pageOf(`${line} --check ${fileOf("07.txt", answer)}`), (page) =>
      sees(page, "h1", /^This answer is right: 07\.txt, for week[34]\.txt$/),
    );
  }
});

test("a checked placement and its verdict are in sight together", async () => {
  for (const placements of ["0 1 2 3 4 5 7 6", "0 1 2 3\n1 3 0 2"]) {
    for (const screen of [phoneOf(320, 568), phoneOf(667, 375), phoneOf(844, 390)]) {
      await visit(
        browser,
        pageOf("queens check", placements),
        async (page) => {
          for (const part of [".board", ".note"])
            await isOnScreen(page, `figure:first-child ${part}`);
        },
        screen,
      );
    }
  }
});

test("a page above side 26 follows --origin", async () => {
  const [board] = seededBoards(27, 1);
  const [, first] = /1\. (\S+)/.exec(queentile("moves --plan --origin 1", board)) ?? [];
  const check = `moves --check ${fileOf("plan.txt", first)}`;
  for (const line of ["moves", check, "queens solve 27", "queens list 27 --limit 1"]) {
    const isPlan = line.startsWith("moves");
    await visit(browser, pageOf(`${line} --origin 1`, isPlan ? board : ""), async (page) => {
      assert.equal(await page.locator(".coordinate:visible").first().textContent(), "1", line);
      if (isPlan) await sees(page, "#plan-moves li:first-child", `1. ${first}`);
    });
  }
  await visit(browser, `${pageOf("moves --origin 1", board)}#view=targets`, (page) =>
    sees(page, "#targets-status", "counting from 1"),
  );
});
