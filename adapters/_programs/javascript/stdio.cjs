// Serves an adapter on stdin and stdout in Node, Deno or Bun. There is nothing to edit here.
"use strict";

const { answer, handshake } = require("./protocol.cjs");

/**
 * Writes the greeting, then the replies to each batch of lines that arrives, until stdin closes.
 * @param {string} greeting
 * @param {(lines: string[]) => string[] | Promise<string[]>} answerAll
 */
async function serveLines(greeting, answerAll) {
  /** @param {string[]} lines */
  const write = (lines) => new Promise((resolve) => process.stdout.write([...lines, ""].join("\n"), resolve));
  await write([greeting]);
  let unfinished = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    await write(await answerAll(lines));
  }
}

/** @param {import("./protocol.cjs").Adapter} adapter */
function serve(adapter) {
  return serveLines(handshake(adapter), (lines) => lines.map((line) => answer(adapter, line)));
}

module.exports = { serve, serveLines };
