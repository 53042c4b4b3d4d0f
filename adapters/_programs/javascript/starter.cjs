// A urlspec adapter. Replace URL with your parser, and add the operations that it has.
"use strict";

const { decline, rejectOn } = require("./protocol.cjs");
const { serve } = require("./stdio.cjs");

// The outputs that the parser can show.
const shown = ["href", "protocol", "username", "password", "hostname", "port", "pathname", "search", "hash"];

/** @param {Record<string, any>} url */
const getters = (url) => Object.fromEntries(shown.map((name) => [name, url[name]]));

serve({
  name: "my-parser",
  version: "0.1.0",
  fields: { "url.parse": shown, "url.set": shown },
  operations: {
    "url.parse"({ url, base, encoding }) {
      // This leaves the case unjudged.
      if (encoding !== undefined) decline("no legacy encodings");
      // Only the parser's own error is a rejection.
      return getters(rejectOn(TypeError, () => new URL(url, base)));
    },
    "url.set"({ url, changes }) {
      const parsed = rejectOn(TypeError, () => new URL(url));
      for (const [setter, value] of changes) {
        rejectOn(TypeError, () => Reflect.set(parsed, setter, value));
      }
      return getters(parsed);
    },
  },
});
