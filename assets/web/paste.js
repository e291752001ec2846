// A problem that kote does not have: its page, the learner's code and an accepted solution.

import { complaint, fill, h, select } from "./dom.js";
import { say } from "./looks.js";
import { toast } from "./popups.js";
import { addressOf, languageChoices, ownKey, standing } from "./standing.js";
import { recall, remember } from "./storage.js";
import { Work } from "./work.js";

/** @type {import("./main.js").View} */
export async function showPaste(view, _, leaving) {
  /** @type {Record<string, string>} */
  const typed = recall(ownKey("paste")) ?? {};
  const area = (/** @type {string} */ id, required = true) => {
    const element = h("textarea", { id, name: id, required, rows: 14, spellcheck: "false", wrap: "off" });
    element.value = typed[id] ?? "";
    return element;
  };
  const language = (/** @type {string} */ name, /** @type {string} */ label) => {
    const element = select(`${label}: ${say("web.language")}`, languageChoices(), typed[name] ?? standing.language ?? "java");
    element.name = name;
    return element;
  };
  const [page, mine, accepted] = [area("page"), area("mine"), area("accepted", false)];
  const [myLanguage, itsLanguage] = [language("my-language", say("web.paste-mine")), language("its-language", say("web.paste-accepted"))];
  const field = (/** @type {HTMLElement} */ control, /** @type {string} */ name, /** @type {string} */ text, /** @type {HTMLElement | null} */ beside) =>
    h("div", "field", h("div", "field-head", h("label", { for: control.id }, name), beside), control, text && h("p", "muted", text));

  const [work, said] = [new Work(leaving), h("div")];
  const form = h("form", "paste",
    field(page, say("web.paste-page"), say("web.paste-page-text"), null),
    field(mine, say("web.paste-mine"), "", myLanguage),
    field(accepted, say("web.paste-accepted"), say("web.paste-accepted-text"), itsLanguage),
    h("div", "below", said, work.element, h("button", "primary", say("web.find-counterexample"))),
  );
  form.addEventListener("input", () => remember(ownKey("paste"), Object.fromEntries(new FormData(form))));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    fill(said);
    const heard = await work.do("paste", {
      page: page.value,
      mine: { language: myLanguage.value, text: mine.value },
      accepted: accepted.value.trim() ? { language: itsLanguage.value, text: accepted.value } : null,
    });
    if (!heard?.pasted) return fill(said, heard?.error && complaint(heard.error));
    heard.pasted.notes.forEach(toast);
    location.hash = `${addressOf(heard.pasted.problem, heard.pasted.file)}&why`;
  });
  document.title = `${say("web.paste")} · kote`;
  fill(view, h("div", "page wide", h("h1", "", say("web.paste")), h("p", "lead", say("web.paste-text")), form));
}
