// The adapter for Node, Deno or Bun, whichever runs this file.
"use strict";

const { runtimeAdapter } = require("./operations.cjs");
const { reject } = require("./protocol.cjs");
const { serve } = require("./stdio.cjs");

// Deno and Bun also report a version of Node.
const name = ["deno", "bun"].find((runtime) => runtime in process.versions) ?? "node";
const adapter = runtimeAdapter(name, String(process.versions[name]), globalThis);
if (name === "node") {
  const { domainToUnicode } = require("node:url");
  adapter.operations["host.toUnicode"] = (input) => ({ host: domainToUnicode(input.host) || reject() });
}
serve(adapter);
