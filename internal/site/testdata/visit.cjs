// Uses a site as a visitor would. Arguments: the browser, the site's folder, the markup in its inputs.
"use strict";

const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { setTimeout: pause } = require("node:timers/promises");
const { Browser } = require("../../../adapters/_programs/javascript/browser.cjs");

const [program, folder, markup] = process.argv.slice(2);
const browser = new Browser(program);
let session;

const send = (method, params) => browser.send(method, params, session);

async function inPage(action, ...args) {
  const expression = `(${action})(...${JSON.stringify(args)})`;
  const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, returnByValue: true });
  assert.equal(exceptionDetails, undefined, result.description);
  return result.value;
}

async function until(condition, ...args) {
  for (const deadline = Date.now() + 60_000; !await inPage(condition, ...args); await pause(20)) {
    if (Date.now() > deadline) assert.fail(`never true: ${condition}\n${await text("body")}`);
  }
}

async function open(page) {
  const address = new URL(page, pathToFileURL(`${folder}/`)).href;
  await send("Page.navigate", { url: address });
  await until((wanted) => location.href === wanted && document.readyState === "complete", address);
}

const text = (selector) => inPage((s) => [...document.querySelectorAll(s)].map((e) => e.textContent).join("|"), selector);

const type = (selector, value) => inPage((s, v) => {
  Object.assign(document.querySelector(s), { value: v }).dispatchEvent(new Event("input", { bubbles: true }));
}, selector, value);

async function checkPage() {
  assert.deepEqual(await inPage(() => ({
    injected: document.querySelectorAll("#injected").length,
    linksUnderTest: [...document.links].filter((a) => a.host.includes("under-test") || a.protocol === "javascript:").length,
    widerThanPhone: document.documentElement.scrollWidth > document.documentElement.clientWidth,
    brokenImages: [...document.images].filter((image) => !image.naturalWidth).length,
  })), { injected: 0, linksUnderTest: 0, widerThanPhone: false, brokenImages: 0 }, await inPage(() => location.href));
}

async function pages() {
  for (const page of ["spec/mine/a%20%23b%3F.html", "matrix/index.html", "matrix/mine/index.html", "matrix/mine/url/mine-a-b.html"]) {
    await open(page);
    assert.ok((await text("main")).includes(markup), page);
    await checkPage();
  }
}

async function search() {
  await open("index.html");
  for (const [words, found] of [["NEEDLE", "1 rule"], ["<img javascript://[", "1 rule"], ["needle haystack", "0 rules"]]) {
    await type("#search", words);
    assert.equal(await text("#found"), found);
    await checkPage();
  }
}

async function playground() {
  await open("matrix/mine/url/mine-a-b.html");
  await open(await inPage(() => document.querySelector(".try").href));
  await until(() => document.querySelector(".diagram"));
  assert.equal(await text(".part.path > span"), `/${markup}`);
  await checkPage();

  await type("[name=input]", "HTTP://例え.example:80/\u202e");
  assert.equal(await text(".part > span"), "HTTP|例え.example|80|/\\u{202E}");
  assert.match(await text("#explanation"), /xn--r8jz45g\.example/);
  assert.match(await text("#browser .note"), /^Agrees/);
  await until(() => new URLSearchParams(location.hash.slice(1)).get("url").startsWith("HTTP"));

  // This stands in for a browser with a fault, since the real one's faults get fixed.
  await inPage(() => { Object.defineProperty(URL.prototype, "port", { get: () => "1" }); });
  await type("[name=input]", `javascript://h/${"long".repeat(500)}`);
  assert.equal(await text("#browser .differs th"), "port ≠");
  await checkPage();

  await open("playground.html#text=%5Cu%7BD83D%7D&escapes=on");
  await until(() => document.body.textContent.includes("%uD83D"));
  assert.match(await text("#browser .note"), /^Agrees/);
  await type("[name=input]", "\\u{110000}");
  assert.equal(await text("#status"), "there is no code point U+110000");
}

async function main() {
  const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
  session = (await browser.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
  await send("Emulation.setDeviceMetricsOverride", { width: 360, height: 800, deviceScaleFactor: 1, mobile: false });
  await pages();
  await search();
  await playground();
}

main().then(() => browser.exit(), (error) => browser.exit(error));
