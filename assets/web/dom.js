// Builds elements. A string always becomes text, and never markup.

/** @typedef {Node | string | number | null | undefined | false} Part */
/** @typedef {Part | Part[] | (Part | Part[])[]} Child */

/** @param {Child[]} children */
function nodes(children) {
  const parts = children.flat(2).filter((part) => part !== null && part !== undefined && part !== false);
  return parts.map((part) => (part instanceof Node ? part : String(part)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string | number | boolean | null | undefined>} [attributes] A string is the class.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (value || value === 0) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * @param {Child} label
 * @param {() => unknown} press
 */
export function button(label, press, kind = "") {
  const element = h("button", { type: "button", class: kind }, label);
  element.addEventListener("click", () => press());
  return element;
}

/**
 * @param {string} label
 * @param {[string, string][]} options Each a value and its name.
 * @param {string | null} chosen
 */
export function select(label, options, chosen) {
  const option = (/** @type {[string, string]} */ [value, name]) => h("option", { value, selected: value === chosen }, name);
  return h("select", { "aria-label": label }, options.map(option));
}

/**
 * @param {Child[]} heading
 * @param {Child[][]} rows
 */
export function table(heading, rows) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {Child[]} */ cells) => h("tr", "", cells.map((cell) => h(tag, "", cell)));
  return h("table", "rows", h("thead", "", row("th", heading)), h("tbody", "", rows.map((cells) => row("td", cells))));
}

/**
 * A sentence of kote's, in which backticks stand around code.
 * @param {string} text
 */
export function sentence(text) {
  const pieces = text.split(/`([^`\n]+)`/);
  return pieces.map((piece, index) => (index % 2 ? h("code", "", piece) : piece));
}

/**
 * @param {import("./notices").Prose} node
 * @returns {Node | string}
 */
export function prose(node) {
  return typeof node === "string" ? node : h(node.tag, "", node.children.map(prose));
}

/** @param {import("./notices").Complaint} said */
export function complaint({ cause, help }) {
  return h("div", { class: "complaint", role: "alert" }, h("p", "cause", sentence(cause)), help && h("p", "", sentence(help)));
}
