import js from "@eslint/js";
import globals from "globals";

const waysToWriteMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-eval": "error" } },
  {
    files: ["assets/page/**"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...waysToWriteMarkup.map((property) => ({ property }))] },
  },
  { files: ["tests/phone/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
