// Starts a page of plans.
import { recall, recallIndex, remember } from "../address.js";
import { CaseViews } from "../case.js";
import { byId, control, make, readData } from "../dom.js";
import { showHandout } from "../handout.js";
import { Tabs } from "../tabs.js";
/** @import { Case } from "../data.js" */

const cases = /** @type {Case[]} */ (readData("data"));
const menu = control("case", HTMLSelectElement);
const isWorksheet = cases.every(({ kind }) => kind === "question");
if (isWorksheet) byId("plan").ariaLabel = "One board";
const ids = isWorksheet
  ? ["handout", "plan"].slice(0, cases.length)
  : ["plan", "classic", "targets", "dp", "handout"];
// On the sheet of all boards the menu keeps its room, so that the tabs stay where they are.
const tabs = new Tabs(byId("views"), "view", ids, (id) => {
  menu.style.visibility = id === "handout" ? "hidden" : "";
});
menu.hidden = cases.length === 1;
const views = new CaseViews();

/** @returns {void} */
function showChosenCase() {
  const shown = cases[menu.selectedIndex];
  byId("case-name").textContent = shown.caption;
  tabs.offer((id) =>
    id === "handout" ? cases.length > 1 || isWorksheet : CaseViews.fills(shown, id),
  );
  tabs.show(recall("view"));
  views.show(shown);
}

for (const { caption } of cases) make(menu, "option", {}, caption);
// A printer gets the handout in place of the plan, but a lone verdict is printed as it is shown.
if (cases.length > 1 || isWorksheet || cases[0].kind === "answer") showHandout(cases);
menu.selectedIndex = recallIndex("case", cases.length) ?? 0;
menu.addEventListener("change", () => {
  remember({ case: menu.selectedIndex + 1, target: "" });
  showChosenCase();
});
showChosenCase();
