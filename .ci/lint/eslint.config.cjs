"use strict";

const js = require("@eslint/js");
const globals = require("globals");

const programs = "adapters/_programs/javascript";

module.exports = [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // MuJS runs these, and has only ES5.
  {
    files: ["prelude.js", "protocol.cjs", "operations.cjs", "mujs.cjs"].map((name) => `${programs}/${name}`),
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Intl: "readonly" } },
  },
  { files: [`${programs}/prelude.js`], rules: { "no-redeclare": ["error", { builtinGlobals: false }] } },
];
