// The adapter for MuJS, whose two functions ../c/mujs.c calls.
"use strict";

/** @type {import("./protocol.cjs").Adapter} */
var mujs;
var engine = new Function("return this")();

/** @param {string} version */
exports.greet = function (version) {
  mujs = require("./operations.cjs").runtimeAdapter("mujs", version, engine);
  return require("./protocol.cjs").handshake(mujs);
};

/** @param {string} line */
exports.reply = function (line) {
  // MuJS would write each half of a surrogate pair as three bytes, which is not UTF-8.
  return require("./protocol.cjs").answer(mujs, line).replace(/[\ud800-\udfff]/g, function (unit) {
    return "\\u" + unit.charCodeAt(0).toString(16);
  });
};
