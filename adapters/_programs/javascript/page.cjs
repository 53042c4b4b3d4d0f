// The half of the Chromium adapter that runs in a blank page. chromium.cjs calls its two functions.
"use strict";

/** @import { Adapter, Fields } from "./protocol.cjs" */
const operationsModule = require("./operations.cjs");
const protocolModule = require("./protocol.cjs");

/** @type {Map<string, Document>} Empty documents, by the label of their encoding. */
const documents = new Map();

/**
 * Only a response can give a document a legacy encoding. This one comes from memory.
 * @param {string} label
 */
async function loadDocument(label) {
  const request = new XMLHttpRequest();
  request.open("GET", URL.createObjectURL(new Blob([" "])));
  request.overrideMimeType(`text/html;charset=${label.trim()}`);
  request.responseType = "document";
  await new Promise((resolve, fail) => Object.assign(request, { onload: resolve, onerror: fail }).send());
  request.response.head.append(request.response.createElement("base"));
  documents.set(label, request.response);
}

/**
 * Parses as a link in a document does, since the URL constructor always uses UTF-8.
 * @param {Fields} input
 */
function parseLink({ url, base, encoding }) {
  // The encoding never decides whether a URL parses, and a link does not say.
  protocolModule.rejectOn(TypeError, () => new URL(url, base));
  const page = /** @type {Document} */ (documents.get(encoding));
  const baseURL = base === undefined ? "about:blank" : new URL(base).href;
  page.getElementsByTagName("base")[0].href = baseURL;
  if (page.baseURI !== baseURL) protocolModule.decline("a document cannot have this base");
  return operationsModule.getters(Object.assign(page.createElement("a"), { href: url }));
}

/** @type {Adapter} */
let chromium;

/** @param {string} version */
exports.greet = (version) => {
  chromium = operationsModule.runtimeAdapter("chromium", version, globalThis);
  const parseUTF8 = chromium.operations["url.parse"];
  chromium.operations["url.parse"] = (input) => (input.encoding === undefined ? parseUTF8 : parseLink)(input);
  return protocolModule.handshake(chromium);
};

/** @param {string[]} lines */
exports.answerAll = async (lines) => {
  for (const line of lines.filter((text) => text.includes('"encoding"'))) {
    const label = JSON.parse(line).input.encoding;
    if (label !== undefined && !documents.has(label)) await loadDocument(label);
  }
  return lines.map((line) => protocolModule.answer(chromium, line));
};
