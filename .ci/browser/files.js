// Files for the command to read, and the pages that it writes. They last as long as the tests.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { queentile } from "../command.js";

const folder = mkdtempSync(join(tmpdir(), "queentile-pages-"));
let pages = 0;
process.on("exit", () => rmSync(folder, { recursive: true }));

/**
 * @param {string} name
 * @param {string} text
 * @returns {string} The path of a file with that text.
 */
export function fileOf(name, text) {
  const path = join(folder, name);
  writeFileSync(path, text);
  return path;
}

/**
 * @param {string} line
 * @param {string} [input]
 * @param {string} [format]
 * @returns {string} The address of the command's page.
 */
export function pageOf(line, input, format = "html") {
  const page = queentile(`${line} --format ${format}`, input);
  return pathToFileURL(fileOf(`${pages++}.${format}`, page)).href;
}
