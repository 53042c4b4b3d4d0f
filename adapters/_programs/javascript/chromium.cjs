// The adapter for Chromium: Node relays the requests to a page. Arguments: the browser, the page's script.
"use strict";

const fs = require("node:fs");
const { Browser } = require("./browser.cjs");
const { serveLines } = require("./stdio.cjs");

async function main() {
  const [program, script] = process.argv.slice(2);
  const browser = new Browser(program);
  const { product } = await browser.send("Browser.getVersion");
  const evaluate = await browser.openPage();
  await evaluate(`${fs.readFileSync(script, "utf8")}; undefined`);
  const greeting = await evaluate(`exports.greet(${JSON.stringify(product.split("/").at(-1))})`);
  await serveLines(greeting, (lines) => evaluate(`exports.answerAll(${JSON.stringify(lines)})`));
  await browser.exit();
}

main();
