// Running the code on an input of the learner's own.

import { button, complaint, fill, h, sentence } from "../dom.js";
import { say } from "../looks.js";
import { ownKey } from "../standing.js";
import { recall, remember } from "../storage.js";
import { figure, written } from "./failure.js";
import { heading } from "./outcome.js";

/** @param {import("./desk.js").Desk} desk */
export function inputPanel(desk) {
  const { problem, editor } = desk;
  const key = ownKey(`input\n${problem.id}`);
  const [area, said] = [h("textarea", { id: "own-input", rows: 8, spellcheck: "false", wrap: "off" }), h("div", { class: "stack", "aria-live": "polite" })];
  area.value = recall(key) ?? problem.examples[0]?.[0] ?? "";
  area.addEventListener("input", () => remember(key, area.value));

  /** @param {string} input */
  function edit(input) {
    area.value = input;
    remember(key, input);
    fill(said);
    desk.show("input");
    area.focus();
  }

  /** @param {import("../notices").Ran} ran */
  function result({ answer, aside, fault }) {
    return [
      fault?.verdict && heading({ verdict: fault.verdict, is_partial: false, facts: fault.line ? [say("web.line", { line: fault.line[0] })] : [] }),
      fault && h("p", "", sentence(fault.message)),
      fault?.hint && h("p", "remark", sentence(fault.hint)),
      figure(say(problem.parameters ? "web.returned" : "web.output"), written({ text: answer }), "output"),
      aside.trim() && figure(say("web.also-printed"), written({ text: aside })),
    ];
  }

  async function run() {
    const [source, troubles] = [editor.text(), h("div", "stack")];
    const tell = (/** @type {import("../notices").Complaint} */ trouble) => troubles.append(complaint(trouble));
    fill(said, troubles);
    const heard = await desk.run("input", "run", { input: area.value }, { trouble: tell, warning: tell });
    if (heard?.error) tell(heard.error);
    if (!heard?.ran) return;
    fill(said, troubles, result(heard.ran));
    const { fault } = heard.ran;
    if (fault?.line && source === editor.text()) editor.mark([{ line: fault.line[0], reason: fault.message, is_certain: true }]);
  }

  const label = problem.parameters ? say("web.input-arguments", { names: problem.parameters.join(", ") }) : say("web.input-stdin");
  const examples = problem.examples.map(([input], index) => button(say("web.example", { number: index + 1 }), () => edit(input), "quiet"));
  const element = h("div", "stack",
    h("div", "field", h("div", "field-head", h("label", { for: area.id }, label), h("span", "", examples)), area),
    h("div", "buttons",
      button(say("web.run"), run, "primary"),
      !problem.is_in_exam && button(say("web.step"), () => desk.step(area.value)),
      !problem.is_in_exam && problem.has_search && button(say("web.watch-search"), () => desk.replay(area.value)),
    ),
    said,
  );
  return { element, edit, run };
}
