// Reads strings from stdin, each a 32-bit count and that many UTF-16 code units.
// Writes, for each string and each expression named in the arguments, a 32-bit digest of
// the answer. node_test.go computes the same digests.
Error.stackTraceLimit = 0; // most of the time would go on the stacks of URIErrors
const input = require("node:fs").readFileSync(0);
const segmenter = new Intl.Segmenter("en");
const count = (items) => String([...items].length);
const functions = process.argv.slice(2).map((body) => new Function("s", "count", "segmenter", `return ${body}`));

function digest(run, s) {
  let answer;
  try {
    answer = run(s, count, segmenter);
  } catch (error) {
    if (error instanceof URIError) return 0;
    throw error;
  }
  let hash = 2166136261;
  for (let i = 0; i < answer.length; i++) hash = Math.imul(hash ^ answer.charCodeAt(i), 16777619);
  return hash;
}

const digests = [];
for (let at = 0; at < input.length; ) {
  const end = at + 4 + 2 * input.readUInt32LE(at);
  const s = input.toString("utf16le", at + 4, end);
  for (const run of functions) digests.push(digest(run, s));
  at = end;
}
const output = Buffer.alloc(4 * digests.length);
digests.forEach((hash, i) => output.writeInt32LE(hash, 4 * i));
process.stdout.write(output);
