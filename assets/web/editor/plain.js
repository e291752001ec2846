// A text area with line numbers, colours, marks and indentation, for a kote that was built with Rust alone.

import { fill, h } from "../dom.js";

const INDENT = "    ";
const KEYWORDS = "if|elif|else|for|while|do|switch|case|break|continue|return|def|fn|fun|func|function|class|struct|new|import|from|using|in|not|and|or|try|catch|throws|public|private|static|final|const|let|var|val|void";
const KINDS = ["comment", "string", "number", "keyword"];

/**
 * Colours one line by its own text alone, which is right for all but long comments and strings.
 * @param {string} code
 * @param {string} language
 */
function coloured(code, language) {
  const comment = language === "python" ? "#" : "//";
  const tokens = new RegExp(String.raw`(${comment}.*)|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\b(\d+)\b|\b(${KEYWORDS})\b`);
  // Plain text is followed by one piece for each kind, of which all but one are missing.
  const kindAt = (/** @type {number} */ index) => KINDS[(index % (KINDS.length + 1)) - 1];
  return code.split(tokens).map((piece, index) => (piece && kindAt(index) ? h("span", `tok-${kindAt(index)}`, piece) : piece));
}

/** @type {import("./editor.js").CreateEditor} */
export function plainEditor(parent, { text, language, label, changed }) {
  const area = h("textarea", { "aria-label": label, spellcheck: "false", autocapitalize: "off", wrap: "off" });
  // It shows through the text area, line for line, and gives it its size.
  const backdrop = h("div", { class: "plain-lines", "aria-hidden": "true" });
  const scroller = h("div", "plain", h("div", "plain-sheet", backdrop, area));
  /** @type {import("../notices").Mark[]} */
  let marks = [];
  let [running, tabLeaves] = [0, false];

  function draw() {
    const line = (/** @type {string} */ code, /** @type {number} */ index) => {
      const mark = marks.find((it) => it.line === index + 1);
      const kinds = [mark && (mark.is_certain ? "at-fault" : "suspect"), running === index + 1 && "running"];
      return h("div", kinds.filter(Boolean).join(" "), coloured(code, language));
    };
    fill(backdrop, area.value.split("\n").map(line));
  }

  function edited() {
    [marks, running] = [[], 0];
    draw();
    changed(area.value);
  }

  /** @param {number} line */
  function scrollTo(line) {
    const top = /** @type {HTMLElement | undefined} */ (backdrop.children[line - 1])?.offsetTop ?? scroller.scrollTop;
    if (top < scroller.scrollTop || top > scroller.scrollTop + scroller.clientHeight - 40) scroller.scrollTop = top - scroller.clientHeight / 2;
  }

  /**
   * The old command is the one way to type that Ctrl+Z can undo.
   * @param {string} typed
   */
  const type = (typed) => document.execCommand(typed ? "insertText" : "delete", false, typed);

  /** @param {KeyboardEvent} event */
  function press(event) {
    const leaves = tabLeaves;
    tabLeaves = event.key === "Escape" || (leaves && event.key === "Shift");
    if (event.isComposing || event.ctrlKey || event.metaKey || !["Enter", "Tab"].includes(event.key) || (event.key === "Tab" && leaves)) return;
    event.preventDefault();
    const { selectionStart: from, selectionEnd: to, value } = area;
    const start = value.slice(0, from).lastIndexOf("\n") + 1;
    const before = value.slice(start, from);
    if (event.key === "Enter") return type(`\n${/^\s*/.exec(before)?.[0]}${/[:{[(]\s*$/.test(before) ? INDENT : ""}`);
    if (from === to && !event.shiftKey) return type(INDENT);
    const end = to + `${value.slice(to)}\n`.indexOf("\n");
    const shifted = value.slice(start, end).replace(event.shiftKey ? /^( {1,4}|\t)/gm : /^(?=.)/gm, event.shiftKey ? "" : INDENT);
    if (shifted === value.slice(start, end)) return;
    area.setSelectionRange(start, end);
    type(shifted);
    area.setSelectionRange(start, start + shifted.length);
  }

  area.value = text;
  area.setSelectionRange(0, 0);
  area.addEventListener("input", edited);
  area.addEventListener("keydown", press);
  draw();
  parent.append(scroller);
  return {
    text: () => area.value,
    setText(next) {
      if (next === area.value) return;
      area.value = next;
      edited();
    },
    mark(next) {
      marks = next;
      draw();
    },
    point(line) {
      running = line;
      draw();
      scrollTo(line);
    },
    reveal(line, takesFocus) {
      const start = area.value.split("\n").slice(0, line - 1).reduce((length, code) => length + code.length + 1, 0);
      if (takesFocus) {
        area.setSelectionRange(start, start);
        area.focus();
      }
      scrollTo(line);
    },
    destroy: () => (area.readOnly = true),
  };
}
