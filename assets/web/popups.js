// What appears over the page: a passing note, or a question.

import { button, h, sentence } from "./dom.js";
import { say } from "./looks.js";

const NOTE_MS = 8000;

/** @param {string} text */
export function toast(text) {
  /** @type {HTMLElement} */
  const note = h("div", "toast", h("span", "", sentence(text)), button(say("web.close"), () => note.remove(), "quiet"));
  document.getElementById("toasts")?.append(note);
  setTimeout(() => note.remove(), NOTE_MS);
}

/**
 * Gives the value of the choice, or "" if there was none.
 * @param {string} question
 * @param {string} text
 * @param {[string, string][]} choices Each a value and its name.
 * @returns {Promise<string>}
 */
export function ask(question, text, choices) {
  const kind = choices.length === 1 ? "primary" : "";
  const buttons = choices.map(([value, name]) => button(name, () => dialog.close(value), kind));
  const dialog = h("dialog", { "aria-label": question }, h("h2", "", question), text && h("p", "muted", text));
  dialog.append(h("div", "buttons", buttons, button(say("web.cancel"), () => dialog.close(), "quiet")));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}
