import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["www/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // These run in Node and hand functions to the page.
  { files: ["bench/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
