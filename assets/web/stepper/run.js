// A recorded run, and what can be asked of it. Its form is in src/steps/walked.rs and tape.rs.

/** @typedef {string | number | null} Item A plain value, the number of a larger one, or nothing to show. */
/** @typedef {[string, number, ...Item[]]} Stored */
/** @typedef {{ line: number, kind: string, function: string, names: string[], parameters: number, own: number }} Site */
/** @typedef {{ site: number, call: number, values: Item[], printed: number, skipped?: number, search?: [number, number], pending?: number }} Step */
/** @typedef {{ depth: number, first: number | null, from: number | null }} Call */
/** @typedef {{ is_fault: boolean, message: string, line: number | null, hint: string | null, returned: string | null }} Ending */
/**
 * @typedef {object} Walked
 * @property {string} source
 * @property {Record<number, Site>} sites
 * @property {(Stored | null)[]} values
 * @property {Record<string, string>} uses
 * @property {Step[]} steps
 * @property {Call[]} calls
 * @property {string} output
 * @property {Ending} ending
 * @property {string | null} differs
 * @property {string | null} board_note
 */
/** @typedef {{ kind: string, size: number, items: Item[] }} Value */
/** @typedef {{ name: string, item: Item, isOwn: boolean, before?: Item }} Variable `before` is absent if it is not known. */

const RECEIVERS = ["this", "self"];

export class Run {
  /** @param {Walked} walked */
  constructor(walked) {
    this.walked = walked;
    this.lines = walked.source.split("\n");
    this.uses = new Map(Object.entries(walked.uses));
    /** The position after the last step, which tells how the run ended. */
    this.end = walked.steps.length;
    /** @type {Map<number, number>} */
    const latest = new Map();
    /** For each step, the one before it in the same call. */
    this.earlier = walked.steps.map(({ call }, index) => {
      const earlier = latest.get(call);
      latest.set(call, index);
      return earlier;
    });
  }

  /** @param {number} position */
  step(position) {
    return this.walked.steps[Math.min(position, this.end - 1)];
  }

  /** @param {number} position */
  site(position) {
    return this.walked.sites[this.step(position).site];
  }

  /** @param {number} position */
  line(position) {
    return (position === this.end && this.walked.ending.line) || this.site(position).line;
  }

  /** @param {number} position */
  call(position) {
    return this.walked.calls[this.step(position).call];
  }

  /**
   * @param {Item | undefined} item
   * @returns {Value | undefined}
   */
  value(item) {
    const stored = typeof item === "number" ? this.walked.values[item] : null;
    if (!stored) return undefined;
    const [kind, size, ...items] = stored;
    return { kind, size, items };
  }

  /**
   * The variables that can be shown, with the fields of `this` among them.
   * @param {number} position
   * @returns {Variable[]}
   */
  variables(position) {
    const { names, own } = this.site(position);
    const all = names.flatMap((name, index) => {
      const item = this.step(position).values[index] ?? null;
      const object = RECEIVERS.includes(name) ? this.value(item) : undefined;
      if (object?.kind !== "object") return [{ name, item, isOwn: index < own }];
      return pairs(object.items.slice(1)).map(([key, item]) => ({ name: `${name}.${key}`, item, isOwn: false }));
    });
    return all.filter(({ item }) => item !== null);
  }

  /**
   * The same, each with the value that it had when it was last seen.
   * @param {number} position
   * @returns {Variable[]}
   */
  changes(position) {
    const now = this.variables(position);
    if (position === 0 || position === this.end || this.step(position).skipped) return now;
    const earlier = this.earlier[position];
    const inCall = earlier === undefined ? undefined : this.variables(earlier);
    const isAtTop = this.site(position - 1).function === "";
    const outside = this.variables(position - 1).filter(({ isOwn }) => isAtTop || !isOwn);
    return now.map((variable) => {
      const candidates = [...(variable.isOwn ? [] : outside), ...(inCall ?? [])];
      const found = candidates.find(({ name }) => name === variable.name);
      return { ...variable, before: found ? found.item : inCall && null };
    });
  }

  /**
   * The latest step of each recorded call that is under way, the innermost first.
   * @param {number} position
   * @param {number} most
   */
  stack(position, most) {
    const steps = [Math.min(position, this.end - 1)];
    for (let { from } = this.call(position); from !== null && steps.length < most; { from } = this.call(from)) {
      steps.push(from);
    }
    return steps;
  }

  /**
   * The first later position that fits, if there is one.
   * @param {number} position
   * @param {(position: number) => boolean} fits
   */
  find(position, fits) {
    for (let later = position + 1; later < this.end; later++) if (fits(later)) return later;
    return undefined;
  }

  /**
   * Where the run next comes to this line. Several steps in a row on it count as one visit.
   * @param {number} position
   */
  again(position) {
    const isHere = (/** @type {number} */ at) => this.line(at) === this.line(position);
    const isArrival = (/** @type {number} */ at) =>
      !isHere(at - 1) || this.site(at) === this.site(position) || this.call(at).first === at;
    return this.find(position, (at) => isHere(at) && this.site(at).kind !== "return" && isArrival(at));
  }

  /** @param {number} position */
  out(position) {
    return this.find(position, (at) => this.call(at).depth < this.call(position).depth);
  }
}

/**
 * @param {Item[]} items
 * @returns {[Item, Item][]}
 */
export const pairs = (items) => items.flatMap((item, index) => (index % 2 ? [] : [[item, items[index + 1]]]));
