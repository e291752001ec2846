// The half of the desk that holds the code: its file, the editor, and a conflict if there is one.

import { button, complaint, fill, h, select, sentence } from "../dom.js";
import { createEditor } from "../editor/editor.js";
import { say } from "../looks.js";
import { toast } from "../popups.js";
import { addressOf, languageChoices, standing } from "../standing.js";
import { SolutionFile } from "./file.js";

/** @param {SolutionFile} file */
function stateOf(file) {
  if (file.conflict || file.fault) return say("web.unsaved");
  if (file.isDirty) return say("web.saving");
  return say(file.version ? "web.saved" : "web.starter");
}

/** @param {SolutionFile} file */
function conflictOf(file) {
  const folder = file.conflict?.set_aside?.replace(/[^/]*$/, "") ?? "";
  return h("div", { class: "banner warn", role: "alert" },
    h("p", "", say("web.conflict", { folder })),
    h("details", "", h("summary", "", say("web.conflict-theirs")), h("pre", "", file.conflict?.text)),
    h("div", "buttons", button(say("web.keep-mine"), () => file.resolve(true)), button(say("web.keep-theirs"), () => file.resolve(false))),
  );
}

/** @param {import("../notices").Problem} problem */
function choices(problem) {
  const go = (/** @type {Record<string, string>} */ query) => (location.hash = `${addressOf(problem.id)}&${new URLSearchParams(query)}`);
  const language = select(say("web.language"), languageChoices(), problem.language);
  language.addEventListener("change", () => go({ language: language.value }));
  const files = select(say("web.file"), [problem.file, ...problem.others].sort().map((path) => [path, path]), problem.file);
  files.addEventListener("change", () => go({ file: files.value }));
  const isFree = !problem.is_in_exam;
  return [
    isFree && language,
    problem.others.length ? files : h("span", { class: "path", title: problem.file }, problem.file),
    isFree && problem.is_solved && problem.version && button(say("web.again"), () => go({ again: "" }), "quiet"),
  ];
}

/**
 * @param {import("../notices").Problem} problem
 * @param {AbortSignal} leaving
 * @param {() => void} savedOutside
 */
export function codePane(problem, leaving, savedOutside) {
  const [state, trouble, holder, actions] = [h("span", "save-state"), h("div"), h("div", "editor"), h("div", "actions")];
  /** @type {unknown} */
  let shownTrouble = null;
  const file = new SolutionFile(problem, {
    changed() {
      state.textContent = stateOf(file);
      state.classList.toggle("bad", Boolean(file.conflict ?? file.fault));
      const now = file.conflict ?? file.fault?.cause ?? null;
      if (now === shownTrouble) return;
      shownTrouble = now;
      fill(trouble, file.conflict ? conflictOf(file) : file.fault && file.fault.cause !== say("web.stopped") && complaint(file.fault));
    },
    replaced: (text) => editor.setText(text),
    setAside: (path) => toast(say("web.set-aside", { path })),
    savedOutside,
  });
  const editor = createEditor(holder, {
    text: file.text,
    language: problem.language ?? "",
    label: `${say("web.code")}. ${say("web.code-keys")}`,
    changed: (text) => text !== file.text && file.edit(text),
  });
  file.watch(leaving);
  leaving.addEventListener("abort", () => editor.destroy());

  const language = standing.languages.find(({ id }) => id === problem.language);
  const missing = language?.install && h("p", "banner warn", sentence(say("web.not-installed", { language: language.name, hint: language.install })));
  actions.append(h("span", "keys", say("web.code-keys")));
  const element = h("section", { class: "code", "aria-label": say("web.code") }, h("div", "file", choices(problem), state), missing, trouble, holder, actions);
  return { element, actions, file, editor };
}
