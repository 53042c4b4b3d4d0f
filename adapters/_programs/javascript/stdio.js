
/**
 * Answers requests on stdin and stdout, in any runtime that has Node's process object.
 * @param {Adapter} adapter
 */
async function serve(adapter) {
  /** @param {string} text */
  const write = (text) => new Promise((resolve) => process.stdout.write(text, resolve));
  await write(`${handshake(adapter)}\n`);
  let unfinished = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    let replies = "";
    try {
      for (const line of lines) replies += `${answer(adapter, line)}\n`;
    } finally {
      // Also before a crash, so that it is charged to the right request.
      await write(replies);
    }
  }
}
