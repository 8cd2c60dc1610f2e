// The choices that the address keeps after its `#`, so that a link or the Back button restores them.

/** WebKit refuses more than 100 writes in 10 seconds, so they are this many milliseconds apart. */
const WRITE_GAP = 300;

ifAllowed(() => {
  /** @type {["replaceState" | "pushState", object, string] | null} */
  const write = JSON.parse(sessionStorage.getItem(location.href) ?? "null");
  sessionStorage.removeItem(location.href);
  if (write) history[write[0]](write[1], "", write[2]);
});

/** The address as it soon will be. */
const choices = new URLSearchParams(mended(location.hash.slice(1)));
/**
 * If a new entry in the history is due: the last address of the present one.
 * @type {string | null}
 */
let leaving = null;
/**
 * By name, a mark of the new entry that last set it. `link` marks the others.
 * @type {Record<string, number>}
 */
const marks = history.state ?? { link: Math.random() };
let leavingMarks = marks;
/**
 * Back and Forward leave these choices as they are, unless the step is about them.
 * @type {string[]}
 */
export const lastingNames = [];
let writeTimer = 0;
let lastWrite = -Infinity;

/** @param {() => unknown} act @returns {void} */
function ifAllowed(act) {
  try {
    act();
  } catch {
    // A sandboxed frame may not change its address, or store anything.
  }
}

/**
 * Undoes the escapes that mail and chat programs add to a link.
 * @param {string} text
 * @returns {string}
 */
function mended(text) {
  return text
    .replace(/%2B/gi, "+")
    .replace(/%3D/gi, "=")
    .replace(/(&|%26)(amp(;|%3B))*/gi, "&");
}

/** @returns {string[]} */
export function recallNames() {
  return [...choices.keys()];
}

/**
 * @param {string} name
 * @returns {string | null}
 */
export function recall(name) {
  return choices.get(name);
}

/**
 * A choice among `count` things, which the address counts from 1.
 * @param {string} name
 * @param {number} count
 * @returns {number | null} Its index, if the address has one in range.
 */
export function recallIndex(name, count) {
  const index = Number(recall(name)) - 1;
  return Number.isInteger(index) && index >= 0 && index < count ? index : null;
}

/**
 * Puts choices into the address, soon. An empty one is taken out.
 * @param {Record<string, string | number>} changes
 * @param {boolean} [isNewEntry] Whether the Back button is to undo them.
 * @returns {void}
 */
export function remember(changes, isNewEntry = false) {
  const before = String(choices);
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") choices.delete(name);
    else choices.set(name, String(value));
  }
  if (String(choices) === before) return;
  if (isNewEntry && leaving === null) [leaving, leavingMarks] = [before, { ...marks }];
  if (isNewEntry) for (const name of Object.keys(changes)) marks[name] = Math.random();
  // A write costs the browser more than a whole move does, so it waits a frame for the painting.
  writeTimer ||= window.setTimeout(
    writeAddress,
    Math.max(20, lastWrite + WRITE_GAP - performance.now()),
  );
}

/** @returns {void} */
function writeAddress() {
  ifAllowed(() => {
    history.replaceState(leaving === null ? marks : leavingMarks, "", `#${leaving ?? choices}`);
    if (leaving !== null) history.pushState(marks, "", `#${choices}`);
  });
  [leaving, writeTimer, lastWrite] = [null, 0, performance.now()];
}

// A reload has chosen its address before the page hears of it, so the next page makes the last write.
addEventListener("pagehide", () => {
  const write = [leaving === null ? "replaceState" : "pushState", marks, `#${choices}`];
  ifAllowed(() => writeTimer && sessionStorage.setItem(location.href, JSON.stringify(write)));
});

// Only a person changes the address in this way: by Back or Forward, by editing it, or by a link.
addEventListener("hashchange", () => {
  clearTimeout(writeTimer);
  writeTimer = 0;
  // A link has no marks, so it is used whole.
  const [theirs, address] = [history.state, new URLSearchParams(location.hash.slice(1))];
  for (const name of theirs ? lastingNames : []) {
    if ((theirs[name] ?? theirs.link) !== (marks[name] ?? marks.link)) continue;
    if (choices.has(name)) address.set(name, recall(name) ?? "");
    else address.delete(name);
  }
  if (theirs) history.replaceState(theirs, "", `#${address}`);
  location.reload();
});
