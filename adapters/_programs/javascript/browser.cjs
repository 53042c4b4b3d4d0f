// Drives a headless Chromium over the DevTools pipe, with no profile of the user's and no network.
"use strict";

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  // Every host, even an IP address, fails to resolve before any socket is opened.
  "--host-resolver-rules=MAP * ^NOTFOUND",
  "--no-proxy-server",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-features=MediaRouter",
  "--disable-extensions",
  "--disable-gpu",
  "--disable-breakpad",
  "--log-level=3",
  "--no-first-run",
  "--password-store=basic",
  "--use-mock-keychain",
  // Chromium refuses to start its sandbox as root.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

class Browser {
  /** @type {Map<number, (message: any) => void>} */
  #waiting = new Map();
  #lastID = 0;
  #exiting = false;
  #home = fs.mkdtempSync(path.join(os.tmpdir(), "urlspec-chromium-"));
  #child;
  #ended;

  /**
   * Starts the browser. However this process ends, short of SIGKILL, it goes through exit().
   * @param {string} program
   */
  constructor(program) {
    const home = this.#home;
    this.#child = spawn(program, [...FLAGS, `--user-data-dir=${home}`, "about:blank"], {
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
      env: {
        ...process.env,
        // It writes crash reports and sockets outside its profile, and talks to the desktop.
        XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home, TMPDIR: home,
        DBUS_SESSION_BUS_ADDRESS: "disabled:", DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
      },
    });
    // Its helper processes share stderr, so "close" comes when the last of them has ended.
    this.#child.stderr?.pipe(process.stderr);
    this.#ended = new Promise((resolve) => this.#child.on("close", resolve));
    this.#child.on("exit", (status, signal) => this.exit(new Error(`Chromium ended (${signal ?? status})`)));
    for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "uncaughtException"]) {
      process.on(event, (cause) => this.exit(cause));
    }
    this.#listen();
  }

  async #listen() {
    let unfinished = "";
    for await (const chunk of /** @type {any} */ (this.#child.stdio[4]).setEncoding("utf8")) {
      const texts = (unfinished + chunk).split("\0");
      unfinished = texts.pop() ?? "";
      for (const message of texts.map((text) => JSON.parse(text))) {
        if (message.method === "Inspector.targetCrashed") throw new Error("the page crashed");
        this.#waiting.get(message.id)?.(message);
        this.#waiting.delete(message.id);
      }
    }
  }

  /**
   * @param {string} method
   * @param {object} [params]
   * @param {string} [sessionId]
   */
  async send(method, params, sessionId) {
    const id = ++this.#lastID;
    /** @type {any} */ (this.#child.stdio[3]).write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const { result, error } = await new Promise((resolve) => this.#waiting.set(id, resolve));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  /** Opens a blank page, and returns a function that evaluates an expression there. */
  async openPage() {
    const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await this.send("Target.attachToTarget", { targetId, flatten: true });
    await this.send("Inspector.enable", {}, sessionId);
    return /** @param {string} expression */ async (expression) => {
      const params = { expression, awaitPromise: true, returnByValue: true };
      const { result, exceptionDetails } = await this.send("Runtime.evaluate", params, sessionId);
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    };
  }

  /**
   * Ends the browser, removes its profile and ends this process.
   * @param {unknown} [cause] What went wrong, if anything.
   */
  async exit(cause) {
    if (this.#exiting) return;
    this.#exiting = true;
    if (cause) console.error(cause);
    this.#child.kill("SIGKILL");
    // A browser behind a wrapper script outlives that, but quits when its pipe closes.
    this.#child.stdio[3]?.destroy();
    await this.#ended;
    fs.rmSync(this.#home, { recursive: true, force: true });
    process.exit(cause ? 1 : 0);
  }
}

module.exports = { Browser };
