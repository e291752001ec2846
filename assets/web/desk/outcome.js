// The parts of a verdict and its explanation.

import { button, h, sentence, table } from "../dom.js";
import { say } from "../looks.js";

/** @typedef {import("../notices").Outcome} Outcome */
/** @typedef {import("../notices").Verdict} Verdict */

const NAMES = {
  AC: "web.verdict-ac",
  WA: "web.verdict-wa",
  TLE: "web.verdict-tle",
  MLE: "web.verdict-mle",
  OLE: "web.verdict-ole",
  RE: "web.verdict-re",
  CE: "web.verdict-ce",
  SKIP: "web.verdict-skip",
  ERROR: "web.verdict-error",
};

/** @param {Verdict | null} verdict */
function toneOf(verdict) {
  if (verdict === "AC") return "good";
  return !verdict || verdict === "SKIP" || verdict === "ERROR" ? "warn" : "bad";
}

/** @param {Verdict} verdict */
export function badge(verdict) {
  return h("span", { class: `badge ${toneOf(verdict)}`, title: say(NAMES[verdict]) }, verdict);
}

/** @param {Pick<Outcome, "verdict" | "is_partial" | "facts">} outcome */
export function heading({ verdict, is_partial, facts }) {
  const name = verdict === "AC" && is_partial ? "web.examples-pass" : verdict && NAMES[verdict];
  return h("div", `verdict ${toneOf(verdict)}`, h("h2", "", verdict && badge(verdict), say(name ?? "stress.none-found")), h("p", "muted", facts.join(" · ")));
}

/** The cases, as they arrive. */
export class Cases {
  #marks = h("span", { class: "case-marks", "aria-hidden": "true" });
  #table = table([say("web.case"), say("web.verdict"), say("web.time"), say("web.memory")], []);
  element = h("details", { class: "cases", hidden: true }, h("summary", "", this.#marks, say("web.each-case")), this.#table);

  /** @param {import("../notices").Notices["case"]} notice */
  add({ done, total, result: { name, verdict, cpu_ms, memory_kib } }) {
    const body = this.#table.tBodies[0];
    // A slow solution may be judged again in a faster runtime.
    if (done === 1) {
      this.#marks.replaceChildren(...Array.from({ length: total }, () => h("i")));
      body.replaceChildren();
    }
    this.element.hidden = false;
    this.#marks.children[done - 1].replaceWith(h("i", { class: toneOf(verdict), title: `${name}: ${verdict}` }, verdict === "AC" ? "✓" : "✗"));
    const cells = [name, badge(verdict), `${Math.round(cpu_ms)} ms`, `${(memory_kib / 1024).toFixed(1)} MiB`];
    body.append(h("tr", "", cells.map((cell) => h("td", "", cell))));
  }
}

/**
 * @param {Outcome} outcome
 * @param {(line: number) => void} goTo
 */
export function faultyLines({ marks, marks_heading, source }, goTo) {
  const lines = source?.split("\n") ?? [];
  const item = (/** @type {import("../notices").Mark} */ { line, reason, is_certain }) =>
    h("li", is_certain ? "certain" : "",
      button([h("b", "", say("web.line", { line })), h("code", "", lines[line - 1]?.trim())], () => goTo(line), "quiet"),
      h("p", "", sentence(reason)),
    );
  return marks.length > 0 && h("section", "faults", marks_heading && h("h3", "", marks_heading), h("ul", "", marks.map(item)));
}

/** @param {import("../notices").Remark} said */
export function remark({ is_aside, title, text, evidence, code, table: [head, ...rows] }) {
  return h("div", is_aside ? "remark aside" : "remark",
    title && h("h3", "", title),
    head && table(head, rows),
    text && h("p", "", sentence(text)),
    evidence && h("p", "muted", evidence),
    code && h("pre", "", code),
  );
}

/** @param {[string, number, string][]} diff */
export function edit(diff) {
  const kinds = new Map([["+", "added"], ["-", "removed"]]);
  const line = (/** @type {[string, number, string]} */ [sign, number, text]) =>
    h("div", `line ${kinds.get(sign) ?? ""}`, h("span", "number", number), h("span", "", `${sign} ${text}`));
  return h("div", "lines scrolls", diff.map(line));
}
