// Times V8's functions. The protocol is described in ../worker/serve.go.
"use strict";

const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");

/** @type {Record<string, (text: string) => string>} */
const jobs = { escape, unescape, encodeURI, decodeURI, encodeURIComponent, decodeURIComponent };

/**
 * Decodes each item by itself, which gives flat strings; split would give slices of one string.
 * @param {Buffer} file
 */
function readTexts(file) {
  const texts = [];
  for (let start = 0; start < file.length; start = file.indexOf(0, start) + 1) {
    texts.push(file.toString("utf8", start, file.indexOf(0x1f, start)));
  }
  return texts;
}

/**
 * @param {(text: string) => string} job
 * @param {string[]} texts
 */
function round(job, texts) {
  let sum = 0;
  for (let i = 0; i < texts.length; i++) sum += job(texts[i]).length;
  return sum;
}

/**
 * @param {(text: string) => string} job
 * @param {string[]} texts
 */
async function serve(job, texts) {
  process.stdout.write(texts.map((text) => `${job(text)}\0`).join(""));
  for await (const line of createInterface({ input: process.stdin })) {
    let sum = 0;
    for (let rounds = Number(line); rounds > 0; rounds--) sum += round(job, texts);
    const { user, system } = process.cpuUsage();
    process.stdout.write(`${(user + system) * 1000} ${sum} -1\n`);
  }
}

const [job, path] = process.argv.slice(2);
if (job) serve(jobs[job], readTexts(readFileSync(path)));
else console.log(`V8 ${process.versions.v8} in Node ${process.versions.node}`);
