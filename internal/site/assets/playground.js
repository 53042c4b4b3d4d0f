// Lays out the sections that package explain words. Text reaches the page only as text nodes.
"use strict";

/**
 * These are the types of internal/explain/document.go.
 * @typedef {{text: string, standIn?: boolean, marked?: boolean}[]} Glyphs
 * @typedef {{part?: string, label?: string, text?: Glyphs, children?: Piece[]}} Piece
 * @typedef {{label: string, link?: string, cells: Glyphs[], differs?: boolean}} Row
 * @typedef {{head?: string[], rows: Row[]}} Table
 * @typedef {{lead?: string, tone?: string, text: string, excerpt?: Glyphs, link?: string, rule?: string}} Note
 * @typedef {{diagram?: Piece, table?: Table, note?: Note}} Block
 * @typedef {{title: string, blocks: Block[]}} Section
 * @typedef {{error?: string, sections?: Section[], browser?: Section}} Reply
 */

// operations.js supplies these two, so the browser is asked exactly as its adapter would ask it.
const wire = require("../../../adapters/_programs/javascript/protocol.cjs");
const runtime = require("../../../adapters/_programs/javascript/operations.cjs").runtimeAdapter("your browser", "", globalThis);
const visitor = { handshake: wire.handshake(runtime), answer: (/** @type {string} */ line) => wire.answer(runtime, line) };

/** @type {any} engine.js adds Go and urlspecEngine to it, and the engine adds urlspecExplain. */
const page = globalThis;

/** @param {string} id */
const byID = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} name */
const control = (name) => /** @type {HTMLInputElement} */ (document.querySelector(`[name=${name}]`));

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/**
 * Only the engine's own citations come here, never a visitor's text.
 * @param {string} href
 * @param {string} text
 */
const anchor = (href, text) => Object.assign(element("a", "", text), { href, rel: "noreferrer" });

/** @param {Glyphs} runs */
const glyphs = (runs) => runs.map((run) => element(run.marked ? "mark" : "span", run.standIn ? "stand-in" : "", run.text));

/**
 * @param {Piece} piece
 * @returns {HTMLElement}
 */
function diagramPiece({ part, label = "", text = [], children = [] }) {
  if (!part) return element("span", "plain", ...glyphs(text));
  const isGroup = part === "hier-part" || part === "authority";
  return element("span", `${isGroup ? "group" : "part"} ${part}`,
    element("span", "", ...children.map(diagramPiece)), element("small", "", label));
}

/** @param {Table} source */
function table({ head, rows }) {
  const body = rows.map(({ label, link, cells, differs }) => element("tr", differs ? "differs" : "",
    element("th", "", link ? anchor(link, label) : label, differs ? " ≠" : ""),
    ...cells.map((cell) => element("td", "", ...glyphs(cell)))));
  const heading = head ? [element("thead", "", element("tr", "", ...head.map((name) => element("th", "", name))))] : [];
  return element("table", "values", ...heading, element("tbody", "", ...body));
}

/** @param {Note} source */
function note({ lead, tone = "", text, excerpt, link, rule }) {
  const links = [...(link ? [anchor(link, "Standard")] : []), ...(rule ? [anchor(rule, "Rule and examples")] : [])];
  return element("div", `note ${tone}`,
    element("p", "", ...(lead ? [element("b", "", `${lead}: `)] : []), text),
    ...(excerpt ? [element("p", "excerpt", ...glyphs(excerpt))] : []),
    ...(links.length ? [element("p", "cites", ...links)] : []));
}

/** @param {Block} source */
function block(source) {
  if (source.diagram) return element("div", "diagram", ...(source.diagram.children ?? []).map(diagramPiece));
  return source.table ? table(source.table) : note(/** @type {Note} */ (source.note));
}

/** @param {Section} source */
const section = ({ title, blocks }) => element("section", "panel", element("h2", "", title), ...blocks.map(block));

/** The form as the fragment of a link, which a browser never sends to a server. */
function fragment() {
  const mode = control("mode").value;
  const state = new URLSearchParams({ [mode]: control("input").value });
  for (const name of mode === "url" ? ["base", "encoding", "steps", "escapes"] : ["escapes"]) {
    const { type, checked, value } = control(name);
    if (type === "checkbox" ? checked : value) state.set(name, value);
  }
  return `#${state}`;
}

function fillFromFragment() {
  const state = new URLSearchParams(location.hash.slice(1));
  const mode = ["url", "text"].find((name) => state.has(name));
  if (!mode) return;
  control("mode").value = mode;
  control("input").value = state.get(mode) ?? "";
  for (const name of ["base", "encoding"]) control(name).value = state.get(name) ?? "";
  for (const name of ["escapes", "steps"]) control(name).checked = state.has(name);
}

function explain() {
  const state = new URLSearchParams(fragment().slice(1));
  const request = {
    input: state.get("url") ?? state.get("text"), asText: state.has("text"),
    base: state.get("base"), encoding: state.get("encoding"), escapes: state.has("escapes"), steps: state.has("steps"),
  };
  /** @type {Reply} */
  const { error = "", sections = [], browser } = JSON.parse(page.urlspecExplain(JSON.stringify(request), visitor));
  byID("request").dataset.mode = control("mode").value;
  Object.assign(byID("status"), { textContent: error, className: error ? "caveat" : "" });
  byID("diagrams").replaceChildren(...sections.filter((s) => s.blocks[0].diagram).map(section));
  byID("explanation").replaceChildren(...sections.filter((s) => !s.blocks[0].diagram).map(section));
  byID("browser").replaceChildren(...(browser ? [section(browser)] : []));
  byID("share").textContent = "Copy link";
}

async function share() {
  history.replaceState(null, "", fragment());
  try {
    await navigator.clipboard.writeText(location.href);
    byID("share").textContent = "Copied";
  } catch {
    byID("share").textContent = "Copy it from the address bar";
  }
}

async function startEngine() {
  const compressed = Uint8Array.from(atob(page.urlspecEngine), (character) => character.charCodeAt(0));
  const module = await new Response(new Blob([compressed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const go = new page.Go();
  const { instance } = await WebAssembly.instantiate(module, go.importObject);
  go.run(instance);
}

async function start() {
  fillFromFragment();
  byID("request").addEventListener("submit", (event) => event.preventDefault());
  byID("share").addEventListener("click", share);
  await startEngine();
  let saving = 0;
  byID("request").addEventListener("input", () => {
    explain();
    // Browsers limit how often the address may change.
    window.clearTimeout(saving);
    saving = window.setTimeout(() => history.replaceState(null, "", fragment()), 300);
  });
  addEventListener("hashchange", () => {
    fillFromFragment();
    explain();
  });
  explain();
}

start().catch((error) => {
  Object.assign(byID("status"), { textContent: `The playground could not start: ${error}`, className: "caveat" });
});
