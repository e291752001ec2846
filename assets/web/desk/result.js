// The panel of results: a check, a longer look, and what to do next.

import { button, complaint, fill, h } from "../dom.js";
import { looks, say } from "../looks.js";
import { ask } from "../popups.js";
import { failingCase, written } from "./failure.js";
import { Cases, edit, faultyLines, heading, remark } from "./outcome.js";

/** @typedef {import("../notices").Outcome} Outcome */

/** The last work of this panel. Its words are the server's, so another language needs it done again. */
let last = { file: "", source: "", locale: "", name: "", given: {} };

/** @param {import("./desk.js").Desk} desk */
export function resultPanel(desk) {
  const { problem, editor } = desk;
  const [head, said, cases, body, onward] = [h("div", { "aria-live": "polite" }), h("div", "stack"), h("div"), h("div", "stack"), h("div", "buttons")];
  head.append(h("p", "empty", say("web.no-result")));

  /** @param {Outcome} outcome */
  function show(outcome) {
    const { source, failure, fix } = outcome;
    const isCurrent = source === editor.text();
    editor.mark(isCurrent ? outcome.marks : []);
    if (isCurrent && outcome.marks.length) editor.reveal(outcome.marks[0].line, false);
    const apply = () => (source === editor.text() && fix ? editor.setText(fix.source) : fill(said, complaint({ cause: say("web.fix-outdated") })));
    fill(head, heading(outcome));
    fill(body,
      outcome.message && written({ text: outcome.message }),
      failure && failingCase(failure),
      faultyLines(outcome, (line) => editor.reveal(line, true)),
      !isCurrent && outcome.marks.length > 0 && h("p", "muted", say("web.code-changed")),
      fix && h("section", "fix", h("h3", "", say("web.fix")), edit(fix.diff), button(say("web.apply-fix"), apply)),
      outcome.remarks.filter((it) => !it.is_aside).map(remark),
      onward,
      outcome.remarks.filter((it) => it.is_aside).map(remark),
    );
  }

  /**
   * @param {Outcome} outcome
   * @param {boolean} hasHunted
   */
  function nextSteps({ verdict, is_partial, failure, wants_time, has_fix, fix }, hasHunted) {
    if (problem.is_in_exam) return [];
    if (verdict === "AC" && !is_partial) {
      const next = h("a", { class: "button primary", href: `#problem?${new URLSearchParams({ after: problem.id })}` }, say("web.next-problem"));
      return [next, button(say("web.show-references"), desk.reveal), problem.has_search && button(say("web.watch-search"), () => desk.replay(null))];
    }
    if (verdict === "AC" && problem.case_count === problem.examples.length) return [button(say("web.find-counterexample"), () => why(), "primary")];
    if (!failure) return [];
    const input = failure.whole_input;
    const showFix = async () => (await ask(say("web.show-fix"), say("web.show-fix-text"), [["yes", say("web.show-fix")]])) && why({ fix: true, longer: true });
    return [
      input !== null && button(say("web.step-through"), () => desk.step(input), "primary"),
      problem.has_search && button(say("web.watch-search"), () => desk.replay(input)),
      input !== null && button(say("web.use-input"), () => desk.editInput(input)),
      has_fix && !fix && button(say("web.show-fix"), showFix),
      !has_fix && (wants_time || !hasHunted) && button(say(hasHunted ? "web.look-longer" : "web.find-line"), () => why({ longer: hasHunted })),
    ];
  }

  /**
   * @param {string} name
   * @param {object} given
   */
  async function judge(name, given) {
    const each = new Cases();
    last = { file: problem.file, source: editor.text(), locale: looks.locale, name, given };
    if (element.contains(document.activeElement)) element.parentElement?.focus({ preventScroll: true });
    editor.mark([]);
    [said, body, onward].forEach((part) => fill(part));
    fill(head, h("div", "verdict", h("h2", "", say("web.judging"))));
    fill(cases, each.element);
    const heard = await desk.run("result", name, given, {
      case: (notice) => each.add(notice),
      outcome: show,
      trouble: (trouble) => said.append(complaint(trouble)),
      note: (note) => body.append(h("p", "muted", note)),
      first_solved: () => said.append(h("p", "banner good", say("web.first-solved"))),
    });
    // Later work has the panel now, unless it is another panel's.
    if (!each.element.isConnected) return;
    if (heard?.error) said.append(complaint(heard.error));
    if (!body.childElementCount) fill(head, !heard && h("p", "empty", say("web.cancelled")));
    if (!heard?.outcome) return;
    fill(onward, nextSteps(heard.outcome, name === "why"));
    if (heard.done && heard.outcome.wants_time && name === "check") await lookOn(heard.outcome, each.element);
  }

  /**
   * A check has little time for the line at fault. The search goes on while the learner reads.
   * @param {Outcome} checked
   * @param {Element} token It is in the page for as long as that check's result is.
   */
  async function lookOn(checked, token) {
    if (checked.source !== editor.text()) return;
    const found = (await desk.run(null, "why", {}))?.outcome;
    if (!found?.failure || found.source !== checked.source || !token.isConnected) return;
    const size = (/** @type {Outcome} */ { failure }) => failure?.whole_input?.length ?? Infinity;
    const { marks, marks_heading, has_fix } = found.marks.length ? found : checked;
    const isAsGood = found.verdict === checked.verdict && size(found) <= size(checked);
    const outcome = { ...(isAsGood ? found : checked), facts: checked.facts, marks, marks_heading, has_fix, wants_time: found.wants_time };
    const focused = onward.contains(document.activeElement);
    show(outcome);
    fill(onward, nextSteps(outcome, true));
    if (focused) onward.querySelector("button")?.focus({ preventScroll: true });
  }

  const why = (given = {}) => judge("why", given);
  const element = h("div", "stack", head, cases, said, body);
  const translate = () => last.file === problem.file && last.source === editor.text() && last.locale !== looks.locale && judge(last.name, last.given);
  return { element, why, translate, check: (/** @type {boolean} */ examples) => judge("check", { examples }) };
}
