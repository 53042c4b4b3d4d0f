
// The operations of every JavaScript runtime, in ES5 like protocol.js.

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
    if (change[0] === "href") rejectOn(TypeError, set);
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
    return rejectOn(TypeError, function () { return new api.URL(url, base); });
  }

  return {
    "url.parse": function (input) {
      if (input.encoding !== undefined) decline("no legacy encodings");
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
    "params.edit": function (input) {
      var url = parse(input.url);
      /** @type {any} */
      var params = url.searchParams;
      var results = input.calls.map(/** @param {string[]} call */ function (call) {
        var result = params[call[0]].apply(params, call.slice(1));
        return result === undefined ? null : result;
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
 * The ECMAScript operations that the engine has.
 * @param {any} global
 * @returns {Operations}
 */
function stringOperations(global) {
  /** @type {Operations} */
  var operations = {};
  ["escape", "unescape", "encodeURI", "decodeURI", "encodeURIComponent", "decodeURIComponent"].forEach(function (name) {
    if (!global[name]) return;
    operations["js." + name] = function (input) {
      return { text: rejectOn(URIError, function () { return global[name](input.text); }) };
    };
  });
  return operations;
}
