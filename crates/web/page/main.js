// Starts the playground from its address, and draws it.
import { byId, readData } from "../../render/page/dom.js";
import { Tabs } from "../../render/page/tabs.js";
import { write } from "./desk.js";
import { Searcher } from "./engine.js";
import { Lessons } from "./lessons.js";
import { Link } from "./links.js";
import { QueensView } from "./queens-view.js";
import { FRESH, Store, stopSearch } from "./state.js";
import { TilesView } from "./tiles-view.js";

/** @returns {Promise<void>} */
async function startPlayground() {
  const [searcher, link] = [await Searcher.load(), new Link()];
  const [game, setup, floor] = [link.game(), link.setup(), link.floor()];
  // A link's tiles can be undone like any others.
  const earlier = floor.tiles.map((_, count) => ({ ...floor, tiles: floor.tiles.slice(0, count) }));
  const hands = { wanted: 3, tool: "lay", missing: 3, pointed: null };
  const store = new Store(
    {
      ...FRESH,
      ...hands,
      view: link.view(),
      game,
      setup,
      floor,
      earlier,
      problem: link.notes.join(" "),
    },
    searcher,
  );
  const [queens, tiles, lessons] = [new QueensView(store), new TilesView(store), new Lessons()];
  const tabs = new Tabs(
    byId("views"),
    "view",
    ["queens", "tiles", "how"],
    (view) => view !== store.state.view && store.update({ view }),
  );

  store.draw = (state, needs) => {
    const focused = document.activeElement;
    write(byId("problem"), state.problem);
    tabs.show(state.view);
    if (state.view === "queens") queens.draw(state, needs);
    if (state.view === "tiles") tiles.draw(state, needs);
    lessons.draw(state, needs);
    searcher.pursue(state.isStopped ? undefined : needs.wanted);
    byId("searching").hidden = !searcher.isSlow;
    if (focused !== document.body && focused?.getClientRects().length === 0) {
      // What had the focus is gone. The board takes it, or else the view's button.
      const heir =
        document.querySelector(".view:not([hidden]) .cells [tabindex='0']") ??
        document.querySelector("#views [aria-pressed=true]");
      /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
    }
  };
  byId("stop").addEventListener("click", () => store.act(stopSearch));
  byId("how").addEventListener(
    "click",
    () => store.state.isStopped && store.update({ isStopped: false }),
  );
  // The note on a link lies over some controls, so it must not wait for the position to change.
  document.addEventListener("click", () => store.state.problem && store.update({ problem: "" }));
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape")
      store.act((state) => {
        if (state.held) return { held: null };
        return searcher.isBusy && !state.isStopped ? stopSearch(state) : { advice: "" };
      });
  });
  store.update({});
}

byId("notices-list").textContent = String(readData("notices-text"));
startPlayground().catch((error) => {
  byId("problem").textContent =
    `The playground could not start. It needs a browser with WebAssembly and workers. ${error.message}`;
});
