// The choices that the address keeps after its `#`, so that a link or the Back button restores them.

/** @returns {URLSearchParams} */
function choices() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * @param {string} name
 * @returns {string | null}
 */
export function recall(name) {
  return choices().get(name);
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
 * Writes choices into the address. An empty one is taken out.
 * @param {Record<string, string | number>} changes
 * @returns {void}
 */
export function remember(changes) {
  const all = choices();
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") all.delete(name);
    else all.set(name, String(value));
  }
  if (String(all) === String(choices())) return;
  try {
    history.replaceState(null, "", `#${all}`);
  } catch {
    // A sandboxed frame may not change its address, and some browsers limit how often a page may.
  }
}

// Only a person changes the address in this way, by editing it or following a link to this page.
addEventListener("hashchange", () => location.reload());
