// Text that is typed and not yet saved. It waits in the browser, and outlives a reload or a stopped server.

import { ownKey } from "../standing.js";
import { keysUnder, recall, remember } from "../storage.js";

/**
 * `base` is the version that the text was made from, and `sent` a text whose save may have arrived.
 * @typedef {{ problem: string, file: string, text: string, base: string | null, sent: string | null, at: number }} Draft
 */

/** Each page has its own drafts, so that two tabs never write over each other's. */
const PAGE = crypto.randomUUID();

/** @returns {[string, Draft][]} The newest first. */
function all() {
  /** @type {[string, Draft][]} */
  const drafts = keysUnder(ownKey("draft\n")).map((key) => [key, recall(key)]);
  return drafts.filter(([, draft]) => draft).sort(([, a], [, b]) => b.at - a.at);
}

/**
 * Says whether it is kept. `null` forgets it.
 * @param {string} file
 * @param {Omit<Draft, "file" | "at"> | null} draft
 */
export function keepDraft(file, draft) {
  return remember(ownKey(`draft\n${PAGE}\n${file}`), draft && { ...draft, file, at: Date.now() });
}

export function lastDraft() {
  return all().at(0)?.[1];
}

/**
 * Makes the newest draft of a file this page's own.
 * @param {string} file
 */
export function takeDraft(file) {
  const [key, draft] = all().find(([, draft]) => draft.file === file) ?? [];
  if (!key || !draft) return undefined;
  remember(key, null);
  keepDraft(file, draft);
  return draft;
}
