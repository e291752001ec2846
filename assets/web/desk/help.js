// Hints and references. Neither is in the page until the learner asks for it.

import { button, complaint, fill, h, prose, table } from "../dom.js";
import { say } from "../looks.js";
import { ask } from "../popups.js";
import { call } from "../server.js";
import { figure } from "./failure.js";
import { badge } from "./outcome.js";

/** @param {import("../notices").Measure[]} measures */
function comparison(measures) {
  const row = (/** @type {import("../notices").Measure} */ { name, is_reference, verdict, costs }) =>
    [say(is_reference ? "stress.reference" : "report.yours"), name, badge(verdict), ...(costs ?? ["", ""])];
  return figure(say("practice.comparison"), table(["", say("web.file"), say("web.verdict"), say("web.time"), say("web.memory")], measures.map(row)));
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("../work.js").Work} work
 */
export function helpPanel(desk, work) {
  const { id, hint_count: count } = desk.problem;
  const [hints, references] = [h("div", { class: "stack", "aria-live": "polite" }), h("div", "stack")];
  const more = button("", async () => {
    const heard = await call("hint", { problem: id });
    if (heard.hints) showHints(heard.hints);
    else if (heard.error) hints.append(complaint(heard.error));
  });
  const open = button(say("web.show-references"), () => reveal());

  /** @param {import("../notices").Prose[]} given */
  function showHints(given) {
    fill(hints, given.map((hint, index) => h("div", "remark prose", h("h3", "", say("practice.hint-number", { number: index + 1, count })), prose(hint))));
    if (given.length === count && document.activeElement === more) open.focus();
    more.textContent = say(given.length ? "web.another-hint" : "web.first-hint");
    more.hidden = given.length === count;
  }

  /** @param {boolean} [spoiler] */
  async function reveal(spoiler) {
    desk.show("help");
    const heard = await work.do("reveal", { problem: id, spoiler }, {
      revealed: ({ explanation, references: files }) =>
        fill(references, h("div", "prose", prose(explanation)), files.map(([name, source]) => figure(name, h("pre", { tabindex: 0 }, source)))),
      compared: (measures) => references.append(comparison(measures)),
    });
    if (heard?.error) references.append(complaint(heard.error));
    if (heard?.asks && (await ask(say("web.spoiler"), "", [["yes", say("web.show-answer")]]))) await reveal(true);
  }

  showHints(desk.problem.hints);
  const element = h("div", "stack",
    count > 0 && [h("h2", "", say("web.tab-help")), h("p", "muted", say("web.hints-text")), hints, h("div", "buttons", more)],
    h("h2", "", say("web.references")),
    h("div", "buttons", open),
    references,
  );
  return { element, reveal: () => reveal() };
}
