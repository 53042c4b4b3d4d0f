// Stands in for CommonJS where there is none: the modules follow this file, in one script.
/* exported require */
"use strict";

var exports = {};

function require() {
  return exports;
}
