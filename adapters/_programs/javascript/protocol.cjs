// The urlspec adapter protocol, in ES5 so that the smallest engines can run it. There is nothing to edit here.
"use strict";

/**
 * @typedef {Record<string, any>} Fields
 * @typedef {Record<string, (input: Fields) => Fields>} Operations
 * @typedef {object} Adapter
 * @property {string} name
 * @property {string} version
 * @property {Operations} operations
 * @property {Record<string, string[]>} [fields] The outputs that it can show, where not all.
 * @property {Record<string, string[]>} [emptyIsAbsent] The outputs for which "" and null are the same.
 */

/**
 * Ends the operation: the parser refuses the input. An exception of any other origin is a crash.
 * @returns {never}
 */
function reject() {
  throw { earlyReply: { rejected: true } };
}

/**
 * Ends the operation: the parser has no answer to such a request.
 * @param {string} reason
 * @returns {never}
 */
function decline(reason) {
  throw { earlyReply: { unsupported: reason } };
}

/**
 * Calls the parser, and rejects the input if it throws its own kind of error.
 * @template T
 * @param {Function} errorType
 * @param {() => T} call
 * @returns {T}
 */
function rejectOn(errorType, call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof errorType) reject();
    throw error;
  }
}

/**
 * Applies convert to a field's value, or to each value in its lists.
 * @param {any} value
 * @param {(value: any) => any} convert
 * @returns {any}
 */
function mapValue(value, convert) {
  if (!Array.isArray(value)) return convert(value);
  return value.map(function (item) { return mapValue(item, convert); });
}

/**
 * @param {Fields} fields
 * @param {(value: any) => any} convert
 */
function mapFields(fields, convert) {
  for (var name in fields) fields[name] = mapValue(fields[name], convert);
  return fields;
}

/** @param {any} value */
function fromWire(value) {
  if (value === null || typeof value !== "object") return value;
  return value.utf16.map(/** @param {number} unit */ function (unit) { return String.fromCharCode(unit); }).join("");
}

/** @param {any} value */
function toWire(value) {
  if (typeof value !== "string" || !/[\ud800-\udfff]/.test(value)) return value;
  if (!/[\ud800-\udfff]/.test(value.replace(/[\ud800-\udbff][\udc00-\udfff]/g, ""))) return value;
  return { utf16: value.split("").map(function (unit) { return unit.charCodeAt(0); }) };
}

/** @param {Adapter} adapter */
function handshake(adapter) {
  return JSON.stringify({
    protocol: 1,
    name: adapter.name,
    version: adapter.version,
    ops: Object.keys(adapter.operations),
    fields: adapter.fields,
    emptyIsAbsent: adapter.emptyIsAbsent,
    utf16: true
  });
}

/**
 * Turns one line of request into one line of reply.
 * @param {Adapter} adapter
 * @param {string} line
 */
function answer(adapter, line) {
  var request = JSON.parse(line);
  /** @type {Fields} */
  var reply;
  try {
    var operation = adapter.operations[request.op] || decline("no " + request.op);
    reply = { output: mapFields(operation(mapFields(request.input, fromWire)), toWire) };
  } catch (error) {
    reply = Object(error).earlyReply || { error: String(error) };
  }
  reply.id = request.id;
  return JSON.stringify(reply);
}

exports.reject = reject;
exports.decline = decline;
exports.rejectOn = rejectOn;
exports.handshake = handshake;
exports.answer = answer;
