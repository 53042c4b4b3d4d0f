// The adapter for MuJS, whose two functions ../c/mujs.c calls.
"use strict";

/** @type {import("./protocol.cjs").Adapter} */
var mujs;
var engine = new Function("return this")();

/**
 * Reads the text that an operation gives as 16-bit code units. A MuJS string can also hold stray
 * bytes and whole code points, and printing those would break the reply or hide the fault.
 * @param {import("./protocol.cjs").Operations[string]} operation
 * @returns {typeof operation}
 */
function asCodeUnits(operation) {
  return function (input) {
    var output = operation(input);
    if (!output.text) return output;
    var units = "";
    for (var i = 0; i < output.text.length; i++) units += String.fromCharCode(output.text.charCodeAt(i) & 0xffff);
    return { text: units };
  };
}

/** @param {string} version */
exports.greet = function (version) {
  mujs = require("./operations.cjs").runtimeAdapter("mujs", version, engine);
  for (var name in mujs.operations) mujs.operations[name] = asCodeUnits(mujs.operations[name]);
  return require("./protocol.cjs").handshake(mujs);
};

/** @param {string} line */
exports.reply = function (line) {
  // MuJS would write each half of a surrogate pair as three bytes, which is not UTF-8.
  return require("./protocol.cjs").answer(mujs, line).replace(/[\ud800-\udfff]/g, function (unit) {
    return "\\u" + unit.charCodeAt(0).toString(16);
  });
};
