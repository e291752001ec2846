// What a value looks like, apart from how it is drawn.
import { pairs } from "./run.js";

/** @import { Item, Run, Value } from "./run.js" */

/** A side of at most this many cells is shown whole, even if some of it is unused. */
const SHORT = 12;
/** A list that never has more plain items than this is written on one line, as a pair is. */
const FEW = 3;
const BRACKETS = /** @type {Record<string, string>} */ ({ tuple: "()", set: "{}", map: "{}", object: "{}" });
const ESCAPES = /** @type {Record<string, string>} */ ({ "\n": "\\n", "\r": "\\r", "\t": "\\t", "\0": "\\0" });

/** @param {string} text */
const visible = (text) =>
  // eslint-disable-next-line no-control-regex -- These are the letters that cannot be seen.
  text.replace(/[\0-\x1f]/g, (letter) => ESCAPES[letter] ?? `\\x${letter.charCodeAt(0).toString(16).padStart(2, "0")}`);

/**
 * A value on one line.
 * @param {Run} run
 * @param {Item | undefined} item
 * @returns {string}
 */
export function spell(run, item) {
  if (typeof item === "string") return visible(item);
  const value = run.value(item);
  if (!value) return "…";
  const { kind, items } = value;
  const cut = isCut(value) ? ["…"] : [];
  if (kind === "text") return `"${visible(String(items[0]))}${cut}"`;
  const [name, parts] = kind === "object" ? [items[0], items.slice(1)] : ["", items];
  const spelt = ["map", "object"].includes(kind)
    ? pairs(parts).map((pair) => pair.map((part) => spell(run, part)).join(": "))
    : parts.map((part) => spell(run, part));
  const [open, close] = BRACKETS[kind] ?? "[]";
  return `${name}${open}${[...spelt, ...cut].join(", ")}${close}`;
}

/**
 * Whether only its start was recorded.
 * @param {Value} value
 */
export function isCut({ kind, size, items }) {
  // C++ counts the bytes of a text.
  if (kind === "text") return size > new TextEncoder().encode(String(items[0])).length || size > 200;
  return size > Math.floor(["map", "object"].includes(kind) ? items.length / 2 : items.length);
}

/**
 * A list, or a text as the list of its letters.
 * @param {Run} run
 * @param {Item | undefined} item
 * @returns {Value | undefined}
 */
export function asRow(run, item) {
  const value = run.value(item);
  if (value?.kind !== "text") return value && ["list", "tuple", "deque"].includes(value.kind) ? value : undefined;
  const items = String(value.items[0])
    .split("")
    .map((letter) => `'${letter}'`);
  return { kind: "text", size: isCut(value) ? value.size : items.length, items };
}

/**
 * How many levels of lists it has, up to 3. Texts of one length count as the rows of a board.
 * @param {Run} run
 * @param {Item | undefined} item
 * @returns {number}
 */
export function rank(run, item) {
  const value = run.value(item);
  if (value?.kind !== "list") return 0;
  const parts = value.items.flatMap((part) => run.value(part) ?? []);
  const isBoard = parts.length > 1 && parts.length === value.items.length && parts[0].size > 1;
  if (isBoard && parts.every(({ kind, size }) => kind === "text" && size === parts[0].size)) return 2;
  const first = value.items.find((part) => run.value(part)?.kind === "list");
  return first === undefined ? 1 : Math.min(3, 1 + rank(run, first));
}

/**
 * How many of these lie before the run of equal ones at the end.
 * @param {unknown[]} items
 */
function used(items) {
  let count = items.length;
  while (count > 0 && items[count - 1] === items[items.length - 1]) count--;
  return count;
}

/**
 * For each list, how far the run ever uses it along each side, so that an array of 1001 × 1001
 * shows only its corner and keeps its size from step to step.
 */
export class Corners {
  /** @param {Run} run */
  constructor(run) {
    /** @type {Map<string, number[]>} */
    this.sides = new Map();
    /** The names of the lists that need a table at some step. */
    this.long = new Set();
    const seen = new Set();
    /** @type {(name: string, item: Item, axis: number) => void} */
    const measure = (name, item, axis) => {
      const [value, key] = [run.value(item), `${name} ${item} ${axis}`];
      if (value?.kind !== "list" || seen.has(key)) return;
      seen.add(key);
      if (axis > 0 || value.size > FEW || value.items.some((part) => typeof part !== "string")) this.long.add(name);
      const sides = this.sides.get(name) ?? [];
      sides[axis] = Math.max(sides[axis] ?? 0, used(value.items));
      this.sides.set(name, sides);
      for (const part of value.items) if (typeof part === "number") measure(name, part, axis + 1);
    };
    for (let position = 0; position < run.end; position++) {
      for (const { name, item } of run.variables(position)) measure(name, item, 0);
    }
  }

  /**
   * @param {string} name
   * @param {Value} value
   */
  isShort(name, { kind }) {
    return kind === "list" && !this.long.has(name);
  }

  /**
   * How many items of a list to show.
   * @param {string} name
   * @param {number} axis
   * @param {Value} value
   */
  shown(name, axis, { kind, size, items }) {
    const side = this.sides.get(name)?.[axis];
    if (size <= SHORT || kind !== "list" || side === undefined) return items.length;
    const wanted = Math.max(side + 2, 4);
    return Math.min(items.length, size - wanted < 4 ? size : wanted);
  }
}
