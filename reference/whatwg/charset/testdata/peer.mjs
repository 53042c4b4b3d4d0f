// Reads {multiByte, singleByte} and prints each encoding's labels and its percent-encoding of the
// text for its kind, by npm's @exodus/bytes. The argument is a node_modules folder that has it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const load = (file) => import(pathToFileURL(`${process.argv[2]}/@exodus/bytes/${file}`).href);
await load("encoding.js");
const { percentEncodeAfterEncoding } = await load("whatwg.js");
const { default: labels } = await load("fallback/encoding.labels.js");

const texts = JSON.parse(readFileSync(0, "utf8"));
const encodings = Object.entries(labels).map(([name, others]) => {
  const writesUTF8 = /^(utf-|replacement)/.test(name);
  const kind = /^(gb|big5|euc|iso-2022|shift)/.test(name) ? "multiByte" : "singleByte";
  const encoded = writesUTF8 ? "" : percentEncodeAfterEncoding(name, texts[kind], " \"#'<>");
  return { name, labels: [name, ...others], kind, writesUTF8, encoded };
});
console.log(JSON.stringify(encodings));
