// The adapter for Node, Deno or Bun, whichever runs this file.
"use strict";

const { runtimeAdapter } = require("./operations.cjs");
const { decline, reject } = require("./protocol.cjs");
const { serve } = require("./stdio.cjs");

// Deno and Bun also report a version of Node.
const name = ["deno", "bun"].find((runtime) => runtime in process.versions) ?? "node";
const adapter = runtimeAdapter(name, String(process.versions[name]), globalThis);
if (name === "node") {
  const { domainToUnicode } = require("node:url");
  adapter.operations["host.toUnicode"] = ({ host }) => {
    // It reads its argument as the hostname setter does, and claims nothing for what is no domain.
    if (/[\t\n\r/\\?#]/.test(host)) decline("a host can only be parsed as part of a URL");
    return { host: domainToUnicode(host) || reject() };
  };
}
serve(adapter);
