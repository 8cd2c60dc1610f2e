// Starts a page of plans.
import { recall, recallIndex, remember } from "../address.js";
import { CaseViews } from "../case.js";
import { byId, control, make, readData } from "../dom.js";
import { Tabs } from "../tabs.js";
/** @import { Case } from "../data.js" */

const cases = /** @type {Case[]} */ (readData("data"));
const menu = control("case", HTMLSelectElement);
const tabs = new Tabs(byId("views"), "view", ["plan", "classic", "targets", "dp"]);
const views = new CaseViews();

/** @returns {void} */
function showChosenCase() {
  const shown = cases[menu.selectedIndex];
  tabs.offer((id) => CaseViews.fills(shown, id));
  tabs.show(recall("view"));
  views.show(shown);
}

for (const { caption } of cases) make(menu, "option", {}, caption);
menu.hidden = cases.length === 1;
menu.selectedIndex = recallIndex("case", cases.length) ?? 0;
menu.addEventListener("change", () => {
  remember({ case: menu.selectedIndex + 1, target: "" });
  showChosenCase();
});
showChosenCase();
