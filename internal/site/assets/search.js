// Searches the rules that rules.js lists. Text reaches the page only as text nodes.
"use strict";

/** @typedef {{title: string, topic: string, link: string, lines: string[]}} Rule */

const MOST_RESULTS = 60;
const SNIPPET_LENGTH = 200;

/** @type {Rule[]} */
const rules = /** @type {any} */ (globalThis).urlspecRules;
const searchable = rules.map((rule) => ({
  rule,
  heading: `${rule.title}\n${rule.topic}`.toLowerCase(),
  body: rule.lines.join("\n").toLowerCase(),
}));

/**
 * Returns the rules that have every word, those with the words in their titles first.
 * @param {string[]} words
 */
function findRules(words) {
  const phrase = words.join(" ");
  return searchable
    .filter(({ heading, body }) => words.every((word) => heading.includes(word) || body.includes(word)))
    .map(({ rule, heading, body }) => ({
      rule,
      rank: words.filter((word) => heading.includes(word)).length * 2 +
        Number(heading.includes(phrase)) * 4 + Number(body.includes(phrase)),
    }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ rule }) => rule);
}

/**
 * @param {string} tag
 * @param {string} text
 * @param {RegExp} pattern Captures what to mark.
 */
function marked(tag, text, pattern) {
  const node = document.createElement(tag);
  node.append(...text.split(pattern).map((piece, i) =>
    i % 2 ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece));
  return node;
}

/**
 * @param {Rule} rule
 * @param {RegExp} pattern
 */
function result(rule, pattern) {
  const line = rule.lines.find((text) => pattern.test(text)) ?? rule.lines[0] ?? "";
  const start = Math.max(0, line.search(pattern) - SNIPPET_LENGTH / 2);
  const end = start + SNIPPET_LENGTH;
  const snippet = (start > 0 ? "…" : "") + line.slice(start, end) + (end < line.length ? "…" : "");
  const link = Object.assign(document.createElement("a"), { href: rule.link });
  link.append(marked("small", rule.topic, pattern), marked("b", rule.title, pattern), marked("span", snippet, pattern));
  const item = document.createElement("li");
  item.append(link);
  return item;
}

const [box, found, results, contents] = ["search", "found", "results", "contents"]
  .map((id) => /** @type {HTMLInputElement} */ (document.getElementById(id)));

function search() {
  const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = words.length ? findRules(words) : [];
  const pattern = new RegExp(`(${words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|")})`, "i");
  results.replaceChildren(...matches.slice(0, MOST_RESULTS).map((rule) => result(rule, pattern)));
  contents.hidden = words.length > 0;
  const count = `${matches.length} ${matches.length === 1 ? "rule" : "rules"}`;
  found.textContent = words.length ? count + (matches.length > MOST_RESULTS ? `; the first ${MOST_RESULTS} are shown` : "") : "";
}

box.closest("search")?.removeAttribute("hidden");
box.value = new URLSearchParams(location.search).get("q") ?? "";
box.addEventListener("input", search);
// Kept in the address, the search can be shared and survives the way back from a result.
box.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams({ q: box.value })}`));
search();
