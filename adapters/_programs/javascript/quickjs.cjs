// The adapter for QuickJS, run by `qjs --std`.
"use strict";

const { std, os, scriptArgs } = /** @type {any} */ (globalThis);

/** Only the usage message has the version. */
function version() {
  const [readEnd, writeEnd] = os.pipe();
  os.exec([scriptArgs[1], "--help"], { stdout: writeEnd });
  os.close(writeEnd);
  return /version (\S+)/.exec(std.fdopen(readEnd, "r").readAsString())?.[1] ?? "unknown";
}

const qjs = require("./operations.cjs").runtimeAdapter("quickjs", version(), globalThis);
let qjsReply = require("./protocol.cjs").handshake(qjs);
for (;;) {
  // The std module cannot tell whether more input is waiting, so every reply is flushed.
  std.out.puts(`${qjsReply}\n`);
  std.out.flush();
  const line = std.in.getline();
  if (line === null) break;
  qjsReply = require("./protocol.cjs").answer(qjs, line);
}
