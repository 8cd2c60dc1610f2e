// How long the playground takes to answer a move on an 8×8 board: from the click on the second
// square until the moves still needed are on the page and laid out. It prints, and judges nothing.
// The last column changes less on a busy machine: it is the mean processor time of the page's process,
// with its workers, for picking up a queen, moving it, and painting both.
import { answersTo, seededBoards, traps } from "../command.js";
import { HOME, launch, sees, visit } from "./session.js";

/**
 * Runs in the page.
 * @param {{from: number[], to: number[]}[]} plan
 * @returns {Promise<number[]>} Milliseconds for each move.
 */
async function play(plan) {
  const status = /** @type {HTMLElement} */ (document.getElementById("queens-status"));
  /** @type {(square: number[], awaited: RegExp) => Promise<number>} */
  const pick = ([row, col], awaited) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!awaited.test(status.innerText)) return;
        observer.disconnect();
        done(performance.now() - start);
      });
      observer.observe(status, { childList: true });
      const start = performance.now();
      document
        .querySelector(`#queens [role=gridcell][y="${row}"][x="${col}"]`)
        ?.dispatchEvent(new Event("click"));
    });
  const times = [];
  for (const { from, to } of plan) {
    await pick(from, /^Now pick/);
    // A person sees the queen picked up, and takes longer than this to reach the second square.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)));
    times.push(await pick(to, /^Q.*(to go|shorter)/));
  }
  return times;
}

const browser = await launch();
console.log(
  "| Boards | Moves | Median | 95 in 100 within | Slowest | Processor time |\n|---|---|---|---|---|---|",
);
for (const [name, boards] of Object.entries({
  Random: seededBoards(8, 20),
  Traps: traps().slice(-20),
})) {
  /** @type {number[]} */
  const times = [];
  let seconds = 0;
  await visit(browser, HOME, async (page) => {
    const tools = await page.context().newCDPSession(page);
    const used = async () =>
      (await tools.send("Performance.getMetrics")).metrics.find(
        ({ name }) => name === "ProcessTime",
      )?.value ?? NaN;
    await tools.send("Performance.enable");
    await page.getByText("Paste a board").click();
    for (const [index, { plan }] of answersTo(boards).entries()) {
      await page.locator("#queens-text").fill(boards[index]);
      await page.locator("#queens-read").click();
      await sees(page, "#queens-played", /^0$/);
      await sees(page, "#queens-status", `It can be done in ${plan.length}`);
      const before = await used();
      times.push(...(await page.evaluate(play, plan)));
      seconds += (await used()) - before;
    }
  });
  times.sort((one, other) => one - other);
  const figures = [0.5, 0.95, 1].map(
    (part) => `${times[Math.floor(part * (times.length - 1))].toFixed(1)} ms`,
  );
  console.log(
    `| ${name} | ${times.length} | ${figures.join(" | ")} | ${((1000 * seconds) / times.length).toFixed(1)} ms |`,
  );
}
await browser.close();
