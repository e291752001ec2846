// Keeps the editor and the learner's real file the same, whichever of them changes.

import { call } from "../server.js";
import { ownKey } from "../standing.js";
import { recall, remember } from "../storage.js";
import { keepDraft, takeDraft } from "./drafts.js";

/** @typedef {import("../notices").Notices["saved"]} Saved */
/**
 * @typedef {object} Onlooker
 * @property {(file: SolutionFile) => void} changed Its state has.
 * @property {(text: string) => void} replaced The editor is to show this text.
 * @property {() => void} savedOutside
 * @property {(path: string) => void} setAside
 */

const SAVE_AFTER_MS = 400;
/** File events do not arrive everywhere (WSL2, network folders), so the page asks. */
const BETWEEN_LOOKS_MS = 500;

/** @type {SolutionFile | undefined} */
let open;

/** The view that follows may read the file. */
export async function saveOpenFile() {
  const last = open;
  open = undefined;
  await last?.save();
}

export class SolutionFile {
  /** What the file holds while it differs from an edit of the page's. @type {Saved | null} */
  conflict = null;
  /** Why the last save failed. @type {import("../notices").Complaint | null} */
  fault = null;
  /** @type {string | null} */
  #sent = null;
  /** Saves and looks take turns. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  #isKept = true;

  /**
   * @param {import("../notices").Problem} problem
   * @param {Onlooker} onlooker
   */
  constructor({ id, file, text, version }, onlooker) {
    const draft = takeDraft(file);
    this.problem = id;
    this.path = file;
    this.onlooker = onlooker;
    this.stored = text;
    this.text = draft?.text ?? text;
    this.version = !draft || draft.sent === text || draft.text === text ? version : draft.base;
  }

  get isDirty() {
    return this.text !== this.stored;
  }

  /** @param {AbortSignal} leaving */
  watch(leaving) {
    open = this;
    const look = async () => {
      if (!document.hidden) await this.#inTurn(() => this.#look());
      if (!leaving.aborted) setTimeout(look, BETWEEN_LOOKS_MS);
    };
    setTimeout(look, BETWEEN_LOOKS_MS);
    addEventListener("beforeunload", (event) => this.isDirty && !this.#isKept && event.preventDefault(), { signal: leaving });
    addEventListener("pagehide", () => this.#changed(), { signal: leaving });
    this.edit(this.text);
  }

  /** @param {string} text */
  edit(text) {
    this.text = text;
    this.#changed();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.save(), SAVE_AFTER_MS);
  }

  /** Says whether the file holds the text. An untouched starter is written only when it `isNeeded`. */
  async save(isNeeded = false) {
    await this.#inTurn(async () => {
      if (!this.conflict && (this.isDirty || (isNeeded && !this.version))) await this.#write(false);
      else if (!this.isDirty) this.fault = null;
    });
    return !this.conflict && !this.fault;
  }

  /**
   * The server keeps a copy of the text that loses.
   * @param {boolean} keepsMine
   */
  resolve(keepsMine) {
    return this.#inTurn(async () => {
      const saved = await this.#write(keepsMine);
      if (saved?.set_aside) this.onlooker.setAside(saved.set_aside);
      if (saved?.is_refused && this.text === this.#sent) this.#adopt(saved);
    });
  }

  /** @param {() => Promise<unknown>} step */
  #inTurn(step) {
    return (this.#queue = this.#queue.then(step, step));
  }

  #changed() {
    const draft = { problem: this.problem, text: this.text, base: this.version, sent: this.#sent };
    this.#isKept = keepDraft(this.path, this.isDirty || this.conflict ? draft : null);
    this.onlooker.changed(this);
  }

  /** @param {boolean} insists */
  async #write(insists) {
    const text = (this.#sent = this.text);
    this.#changed();
    const { saved, error } = await call("save", { file: this.path, text, base: this.version, insists });
    this.fault = error ?? null;
    if (saved) this.conflict = saved.is_refused ? saved : null;
    if (saved && !saved.is_refused) {
      [this.stored, this.version] = [text, saved.version];
      remember(ownKey("last-save"), saved.version);
    }
    this.#changed();
    return saved;
  }

  /** @param {import("../notices").Source} source */
  #adopt({ text, version }) {
    [this.text, this.stored, this.version, this.conflict] = [text, text, version, null];
    this.onlooker.replaced(text);
    this.#changed();
  }

  async #look() {
    if (this.conflict || open !== this) return;
    if (this.fault && this.isDirty) return void (await this.#write(false));
    const { version } = await call("peek", { file: this.path });
    if (version === null) this.version = null;
    if (!version || version === this.version || this.isDirty) return;
    const { source } = await call("read", { file: this.path });
    // If the learner has typed meanwhile, the save will meet the change.
    if (!source?.version || this.isDirty) return;
    // Another tab saves at each pause in typing, which is no reason to judge.
    const isNews = source.text !== this.text && source.version !== recall(ownKey("last-save"));
    this.#adopt(source);
    if (isNews) this.onlooker.savedOutside();
  }
}
