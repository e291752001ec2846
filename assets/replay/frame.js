// What the page and the page around it say to each other. Every message has `kote: "replay"`.

/** @typedef {{step?: number, pending?: number, pair?: number, theme?: "light" | "dark"}} Order */

export class Parent {
  /** @param {(order: Order) => void} obey */
  constructor(obey) {
    this.said = { height: 0, line: 0 };
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || data?.kote !== "replay") return;
      /** @param {unknown} value */
      const whole = (value) => (Number.isInteger(value) ? Number(value) : undefined);
      obey({ step: whole(data.step), pending: whole(data.pending), pair: whole(data.pair), theme: ["light", "dark"].includes(data.theme) ? data.theme : undefined });
    });
    new ResizeObserver(() => this.measure()).observe(document.body);
  }

  measure() {
    this.tell("height", Math.ceil(document.body.getBoundingClientRect().height));
  }

  /**
   * Says only what is known and new. A sandboxed page cannot name its parent's origin.
   * @param {"height" | "line"} what
   * @param {number} value
   */
  tell(what, value) {
    if (!value || value === this.said[what]) return;
    this.said[what] = value;
    parent.postMessage({ kote: "replay", [what]: value }, "*");
  }
}
