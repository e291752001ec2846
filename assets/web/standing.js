// Where the learner stands, as the server last said. A terminal may change it at any time.

import { say } from "./looks.js";
import { ask } from "./popups.js";
import { call } from "./server.js";

/** @type {import("./notices").Standing & { endsAt: number }} */
export const standing = { root: "", languages: [], language: null, current: null, exam: null, endsAt: 0 };

export async function survey() {
  const heard = await call("survey");
  if (heard.standing) {
    Object.assign(standing, heard.standing, { endsAt: Date.now() + (heard.standing.exam?.seconds_left ?? 0) * 1000 });
    dispatchEvent(new Event("standingchange"));
  }
  return heard.error;
}

export function secondsLeft() {
  return Math.max(0, Math.ceil((standing.endsAt - Date.now()) / 1000));
}

/** @returns {[string, string][]} */
export function languageChoices() {
  return standing.languages.map(({ id, name }) => [id, name]);
}

export function askLanguage() {
  return ask(say("web.which-language"), say("web.which-language-text"), languageChoices());
}

/**
 * A key of the browser's storage, which other workspaces share.
 * @param {string} name
 */
export function ownKey(name) {
  return `${standing.root}\n${name}`;
}

/**
 * @param {string} problem
 * @param {string} [file]
 */
export function addressOf(problem, file) {
  return `#problem?${new URLSearchParams({ id: problem, ...(file && { file }) })}`;
}
