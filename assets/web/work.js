// Long work, one piece at a time, with its progress and a way to cancel it.

import { button, h } from "./dom.js";
import { say } from "./looks.js";
import { call } from "./server.js";

/** Cases are drawn a few at a time, since each frame takes the processor from the judge. */
const BETWEEN_FRAMES_MS = 150;

export class Work {
  #words = h("span", { role: "status" });
  #bar = h("progress");
  #current = new AbortController();
  element = h("div", { class: "work", hidden: true }, this.#bar, this.#words, button(say("web.cancel"), () => this.cancel()));

  /** @param {AbortSignal} leaving Ends the work with the view that it belongs to. */
  constructor(leaving) {
    leaving.addEventListener("abort", () => this.cancel());
  }

  cancel() {
    this.#current.abort();
    this.element.hidden = true;
  }

  /**
   * Takes the place of any work under way. Gives `null` if it was itself replaced, and has
   * `error` if it was cancelled.
   * @param {string} name
   * @param {object} given
   * @param {import("./notices").Listeners} [listeners]
   */
  async do(name, given, listeners = {}) {
    this.cancel();
    const own = (this.#current = new AbortController());
    this.#show(say("web.working"));
    /** @type {import("./notices").Notices["case"][]} */
    const arrived = [];
    const showCases = () => {
      for (const notice of own === this.#current ? arrived.splice(0) : []) {
        listeners.case?.(notice);
        if (!own.signal.aborted) this.#show(say("web.case-count", { done: notice.done, total: notice.total }), notice.done / notice.total);
      }
    };
    const heard = await call(name, given, {
      ...listeners,
      case: (notice) => arrived.push(notice) === 1 && setTimeout(showCases, BETWEEN_FRAMES_MS),
      working: (words) => {
        showCases();
        this.#show(words);
      },
    }, own.signal);
    showCases();
    if (own !== this.#current) return null;
    this.element.hidden = true;
    return own.signal.aborted ? { ...heard, error: { cause: say("web.cancelled") } } : heard;
  }

  /**
   * @param {string} words
   * @param {number} [share]
   */
  #show(words, share) {
    this.element.hidden = false;
    this.#words.textContent = words;
    if (share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }
}
