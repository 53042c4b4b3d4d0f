// The adapter for jsdom's whatwg-url.
"use strict";

/** @import { Fields } from "./protocol.cjs" */
const whatwg = require("whatwg-url");
const percent = require("whatwg-url/lib/percent-encoding.js");
const { getters, urlOperations } = require("./operations.cjs");
const { decline, reject } = require("./protocol.cjs");
const { serve } = require("./stdio.cjs");

const apiOperations = urlOperations(whatwg);

/**
 * Parses a USVString, which is what the low-level functions take, into a URL record.
 * @param {string} url
 * @param {object} [options]
 */
function parseRecord(url, options) {
  return whatwg.parseURL(url.toWellFormed(), options) ?? reject();
}

/** @param {Fields} input */
function parseWithEncoding(input) {
  if (input.encoding === undefined) return apiOperations["url.parse"](input);
  const baseURL = input.base === undefined ? null : parseRecord(input.base);
  const record = parseRecord(input.url, { baseURL, encoding: input.encoding });
  // A record has no getters, so they are read from its serialization.
  const href = whatwg.serializeURL(record);
  return { ...getters(new whatwg.URL(href)), href };
}

/** @param {Fields} input */
function validate(input) {
  let baseURL = null;
  if (input.base !== undefined) {
    baseURL = whatwg.parseURL(input.base.toWellFormed()) ?? decline("validation needs a base that parses");
  }
  const { validationErrors } = whatwg.parseURLWithValidationErrors(input.url, { baseURL });
  return { errors: [...new Set(validationErrors)].sort(), valid: whatwg.isValidURLString(input.url, { baseURL }) };
}

/** @param {Fields} input */
function equals(input) {
  /** @param {string} url */
  const serialize = (url) => whatwg.serializeURL(parseRecord(url), input.excludeFragments);
  return { equal: serialize(input.url) === serialize(input.other) };
}

/** @type {Record<string, unknown>} It has no function for the component set alone. */
const encodeSets = {
  "c0-control": percent.isC0ControlPercentEncode,
  "fragment": percent.isFragmentPercentEncode,
  "query": percent.isQueryPercentEncode,
  "special-query": percent.isSpecialQueryPercentEncode,
  "path": percent.isPathPercentEncode,
  "userinfo": percent.isUserinfoPercentEncode,
  "form": percent.isURLEncodedPercentEncode,
};

/** @param {Fields} input */
function percentEncode({ text, set }) {
  return { text: percent.utf8PercentEncodeString(text, encodeSets[set] ?? decline(`no ${set} set`), set === "form") };
}

serve({
  name: "whatwg-url",
  version: require("whatwg-url/package.json").version,
  operations: {
    ...apiOperations,
    "url.parse": parseWithEncoding,
    "url.validate": validate,
    "url.equals": equals,
    "percent.encode": percentEncode,
    "percent.decode": (input) => ({ bytes: [...whatwg.percentDecodeString(input.text)] }),
  },
});
