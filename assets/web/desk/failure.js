// A failing input, with the expected answer beside the learner's.

import { h } from "../dom.js";
import { say } from "../looks.js";
import { board, draw } from "./drawing.js";

/** @typedef {import("../notices").Failure} Failure */

/** An answer this short is written large. */
const BRIEF = 20;

/**
 * @param {string} caption
 * @param {import("../dom.js").Child} contents
 */
export function figure(caption, contents, kind = "") {
  return h("figure", kind, h("figcaption", "", caption), contents);
}

/** @param {{ text: string, more?: string | null }} passage */
export function written({ text, more }) {
  return h("pre", { tabindex: text.length > 400 && 0 }, text || h("span", "muted", say("report.empty")), more && h("span", "muted", `\n${more}`));
}

/**
 * @param {[import("../notices").Row[], boolean]} difference
 * @param {number} side
 */
function lines([rows, hasMore], side) {
  const line = (/** @type {import("../notices").Row} */ { sides, differs }) => {
    const [number, pieces] = sides[side] ?? ["", []];
    const first = pieces.findIndex(([, isMarked]) => isMarked);
    // A long line starts shortly before its first difference.
    const from = first > 60 ? first - 20 : 0;
    const shown = pieces.slice(from).map(([piece, isMarked]) => (isMarked ? h("mark", "", piece) : piece));
    return h("div", differs ? "line differs" : "line", h("span", "number", number), h("span", "", from > 0 && "…", shown));
  };
  return h("div", "lines scrolls", rows.map(line), hasMore && h("div", "line muted", "…"));
}

/** @param {Failure} failure */
function answers({ expected, actual, boards, difference, has_other_answers }) {
  const isWord = (/** @type {import("../notices").Passage} */ { text }) => text.length <= BRIEF && !/\s/.test(text);
  const areWords = isWord(expected) && isWord(actual) && expected.text !== actual.text;
  const side = (/** @type {number} */ index) => {
    if (boards) {
      const differs = (/** @type {number} */ row, /** @type {number} */ column) => boards.expected[row][column] !== boards.actual[row][column];
      return board(index ? boards.actual : boards.expected, boards.first, differs, false);
    }
    return difference && !areWords ? lines(difference, index) : written(index ? actual : expected);
  };
  return [
    h("div", areWords && !boards ? "answers brief" : "answers",
      figure(say(has_other_answers && !difference ? "report.one-right-answer" : "report.expected"), side(0), "expected"),
      figure(say("report.yours"), side(1), "yours"),
    ),
    boards && h("p", "muted", say("web.cells-differ", { count: boards.differing })),
  ];
}

/** @param {Failure} failure */
export function failingCase(failure) {
  return h("section", "failure",
    h("h3", "", failure.heading),
    h("div", "figures", figure(say("report.input"), written(failure.input), "input"), failure.drawings.map(draw)),
    answers(failure),
    failure.prints.text && figure(say("report.prints"), written(failure.prints)),
    failure.stderr && h("details", "", h("summary", "", say("report.stderr")), written({ text: failure.stderr })),
  );
}
