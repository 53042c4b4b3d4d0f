// Judges the runtime's URL constructor by the vectors. Usage: node check-url.mjs VECTORS
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * A string with a lone surrogate is written {"utf16": [code units]}.
 * @param {string} _key
 * @param {any} value
 */
const revive = (_key, value) => (value?.utf16 ? String.fromCharCode(...value.utf16) : value);

/**
 * Only the outputs that a case lists are judged.
 * @param {any} url The parsed URL, or null if it was rejected.
 * @param {{rejected?: true, output: Record<string, string>}} expect
 */
function satisfies(url, expect) {
  if (expect.rejected) return url === null;
  return url !== null && Object.entries(expect.output).every(([getter, value]) => url[getter] === value);
}

/** @param {{url: string, base?: string}} input */
function parse({ url, base }) {
  try {
    return new URL(url, base);
  } catch (error) {
    if (error instanceof TypeError) return null;
    throw error;
  }
}

const folder = join(process.argv[2], "url");
let passed = 0;
let failed = 0;
for (const name of readdirSync(folder)) {
  const { cases } = JSON.parse(readFileSync(join(folder, name), "utf8"), revive);
  for (const { id, op, input, expect, alsoAccept = [], tags } of cases) {
    if (op !== "url.parse" || "encoding" in input || tags.includes("optional")) continue;
    const url = parse(input);
    if ([expect, ...alsoAccept].some((accepted) => satisfies(url, accepted))) {
      passed++;
    } else {
      failed++;
      console.log(id, JSON.stringify(input), "gives", JSON.stringify(url));
    }
  }
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = passed > 0 && failed === 0 ? 0 : 1;
