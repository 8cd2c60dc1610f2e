// Starts the page of a cover.
import { CoverView } from "../cover.js";
import { byId, readData } from "../dom.js";
/** @import { Floor } from "../data.js" */

byId("cover").hidden = false;
new CoverView().show(/** @type {Floor} */ (readData("data")));
