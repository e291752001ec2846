// The page's text. Whatever comes from the data is set as text, never as markup.

import { swatch } from "./paint.js";

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));
/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");
/** @type {(label: string, number: number) => string} */
export const counted = (label, number) => label.replace("{n}", grouped(number));

/**
 * @param {string} tag
 * @param {string} text
 */
export function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text }, className && { className });
}

/**
 * Leaves unchanged text alone, so that a screen reader says it once.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {Record<string, string>} labels
 * @param {[number, string]} line
 */
export function codeLine(labels, [number, code]) {
  return [element("span", labels.line.replace("{n}", `${number}`)), element("code", code)];
}

/**
 * @param {"expected" | "yours"} whose
 * @param {import("./model.js").Answer} answer
 * @param {Record<string, string>} labels
 */
export function answerBox(whose, { lines, differs }, labels) {
  const box = element("figure", "", whose);
  const text = element("pre", "");
  text.append(...lines.map((line, index) => element(index === differs ? "mark" : "span", `${line}\n`)));
  if (lines.length <= (differs ?? 0)) text.append(element("i", labels.nothing));
  box.classList.toggle("short", lines.length <= 1);
  box.append(element("figcaption", labels[whose]), text);
  return box;
}

/**
 * @param {import("./model.js").Note} note
 * @param {Record<string, string>} labels
 * @param {() => void} show
 */
export function noteItem({ text, kind, step, line }, labels, show) {
  const item = element("li", text, { misstep: "finding", fault: "finding", harmless: "difference", difference: "difference" }[kind]);
  if (step !== null) {
    const button = element("button", labels.show);
    button.addEventListener("click", show);
    item.append(" ", button);
  }
  if (line) item.appendChild(element("p", "", "code")).append(...codeLine(labels, line));
  return item;
}

/**
 * @param {import("./paint.js").Palette} palette
 * @param {import("./model.js").Key} key
 * @param {string} sample The name of a node.
 */
export function legendItem(palette, key, sample) {
  const item = element("li", key.meaning);
  item.prepend(key.figure === "stale" ? element("span", sample, "chip stale") : swatch(palette, key));
  return item;
}
