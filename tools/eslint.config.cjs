const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  // A learner's file defines `solution` and never calls it.
  { files: ["tests/**"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] } },
];
