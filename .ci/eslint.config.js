import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["crates/*/page/**/*.js"], languageOptions: { globals: globals.browser } },
  // A check runs under Node, and hands some of its functions to the browser.
  { files: [".ci/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
