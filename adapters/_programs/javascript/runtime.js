
// Node, Deno or Bun, whichever runs this file. The other two also report a version of Node.
const runtimeName = ["deno", "bun"].find((name) => name in process.versions) ?? "node";

serve({
  name: runtimeName,
  version: String(process.versions[runtimeName]),
  operations: { ...urlOperations(globalThis), ...stringOperations(globalThis) },
});
