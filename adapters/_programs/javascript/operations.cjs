// The operations of every JavaScript runtime, in ES5 like protocol.cjs.
"use strict";

/** @import { Adapter, Fields, Operations } from "./protocol.cjs" */
var protocol = require("./protocol.cjs");

var GETTERS = [
  "href", "origin", "protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash"
];

/** @param {Fields} url */
function getters(url) {
  /** @type {Fields} */
  var output = {};
  GETTERS.forEach(function (name) { output[name] = url[name]; });
  return output;
}

/**
 * @param {Fields} url
 * @param {string[][]} changes
 */
function assign(url, changes) {
  changes.forEach(function (change) {
    function set() { url[change[0]] = change[1]; }
    // Only href may throw; an exception from another setter is not the standard's rejection.
    if (change[0] === "href") protocol.rejectOn(TypeError, set);
    else set();
  });
  return url;
}

/**
 * The operations of the URL Standard's API.
 * @param {{URL: typeof URL, URLSearchParams: typeof URLSearchParams}} api
 * @returns {Operations}
 */
function urlOperations(api) {
  /**
   * @param {string} url
   * @param {string} [base]
   */
  function parse(url, base) {
    return protocol.rejectOn(TypeError, function () { return new api.URL(url, base); });
  }

  return {
    "url.parse": function (input) {
      if (input.encoding !== undefined) protocol.decline("no legacy encodings");
      return getters(parse(input.url, input.base));
    },
    "url.set": function (input) {
      return getters(assign(parse(input.url), input.changes));
    },
    "form.parse": function (input) {
      // The constructor drops one leading "?", so it is given one to drop.
      return { pairs: Array.from(new api.URLSearchParams("?" + input.text)) };
    },
    "form.serialize": function (input) {
      return { text: new api.URLSearchParams(input.pairs).toString() };
    },
    "params.construct": function (input) {
      var params = new api.URLSearchParams(input.text);
      return { pairs: Array.from(params), size: params.size };
    },
    "params.edit": function (input) {
      var url = parse(input.url);
      /** @type {any} */
      var params = url.searchParams;
      var results = input.calls.map(/** @param {string[]} call */ function (call) {
        return orNull(params[call[0]].apply(params, call.slice(1)));
      });
      return { href: url.href, pairs: Array.from(params), results: results };
    },
    "params.follow": function (input) {
      var url = parse(input.url);
      var params = url.searchParams;
      assign(url, input.changes);
      return { pairs: Array.from(params) };
    }
  };
}

/**
 * The measures of js.length that the engine can take.
 * @param {any} global
 */
function measures(global) {
  /** @type {Record<string, (text: string) => number>} */
  var found = { length: function (text) { return text.length; } };
  if (global.Symbol) found.codePoints = function (text) { return Array.from(text).length; };
  if (global.TextEncoder) found.utf8Bytes = function (text) { return new TextEncoder().encode(text).length; };
  if (global.Intl && global.Intl.Segmenter) {
    /** @type {Intl.Segmenter} Made on first use, since it loads large tables. */
    var segmenter;
    found.graphemes = function (text) {
      segmenter = segmenter || new Intl.Segmenter("en");
      return Array.from(segmenter.segment(text)).length;
    };
  }
  return found;
}

/**
 * @param {any} global
 * @returns {Operations}
 */
function codingOperations(global) {
  /** @type {Operations} */
  var operations = {};
  ["escape", "unescape", "encodeURI", "decodeURI", "encodeURIComponent", "decodeURIComponent"].forEach(function (name) {
    if (!global[name]) return;
    operations["js." + name] = function (input) {
      return { text: protocol.rejectOn(URIError, function () { return global[name](input.text); }) };
    };
  });
  return operations;
}

/** @type {Operations} The operations that call the method of the same name. JSON writes NaN as null. */
var STRING_METHODS = {
  charCodeAt: function (input) { return { codeUnit: input.text.charCodeAt(input.index) }; },
  codePointAt: function (input) { return { codePoint: orNull(input.text.codePointAt(input.index)) }; },
  isWellFormed: function (input) { return { wellFormed: input.text.isWellFormed() }; },
  toWellFormed: function (input) { return { text: input.text.toWellFormed() }; }
};

/** @param {unknown} value */
function orNull(value) {
  return value === undefined ? null : value;
}

/** @param {Fields} input */
function encodingForms(input) {
  var text = protocol.rejectOn(RangeError, function () { return String.fromCodePoint(input.codePoint); });
  if (!text.isWellFormed()) protocol.decline("a string holds a surrogate that no encoding form can");
  return {
    utf8: Array.from(new TextEncoder().encode(text)),
    utf16: text.split("").map(function (unit) { return unit.charCodeAt(0); }),
    utf32: [text.codePointAt(0)]
  };
}

/**
 * The adapter for whatever a runtime has of ECMAScript's string functions and the URL API.
 * @param {string} name
 * @param {string} version
 * @param {any} global
 * @returns {Adapter}
 */
function runtimeAdapter(name, version, global) {
  var operations = codingOperations(global);
  Object.keys(STRING_METHODS).forEach(function (method) {
    if (method in String.prototype) operations["js." + method] = STRING_METHODS[method];
  });
  var measure = measures(global);
  operations["js.length"] = function (input) {
    /** @type {Fields} */
    var output = {};
    for (var field in measure) output[field] = measure[field](input.text);
    return output;
  };
  /** @type {Record<string, string[]>} */
  var fields = { "js.length": Object.keys(measure) };
  if (measure.utf8Bytes && operations["js.isWellFormed"]) {
    operations["js.encodingForms"] = encodingForms;
    fields["js.encodingForms"] = ["utf8", "utf16", "utf32"];
  }
  if (global.URL) Object.assign(operations, urlOperations(global));
  return { name: name, version: version, operations: operations, fields: fields };
}

exports.getters = getters;
exports.urlOperations = urlOperations;
exports.runtimeAdapter = runtimeAdapter;
