// Records the steps of a hooked source. The protocol is described in src/steps/tape.rs.
// It is appended to the learner's file, whose own names may hide any global.

/** @param {NodeJS.Require} load */
// eslint-disable-next-line no-unused-vars -- The hooked source calls it.
function kote_start_steps(load) {
  const { Array, JSON, Map, Math, Number, Object, Set, String, process } = globalThis;
  const [{ writeSync }, { types }, Emitter] = [load("fs"), load("util"), load("events")];
  const MOST_ITEMS = [100, 100, 24, 8];
  const [MOST_LETTERS, MOST_LEVELS, MOST_PARTS] = [200, 5, 300];
  const [stop, ...bounds] = String(process.env.KOTE_STEPS).split(" ").map(Number);
  /** @type {Map<string, number>} */
  const numbers = new Map();
  /** @type {boolean[]} */
  const seen = [];
  let [count, depth, boundsPassed, parts, isFresh, head] = [0, -1, 0, 0, false, ""];

  /** @param {string} line */
  const note = (line) => writeSync(2, `\x1e${line}\n`);

  /** @type {(value: any) => boolean} */
  const isList = (value) => !types.isProxy(value) && (Array.isArray(value) || types.isTypedArray(value));

  /** @param {any} value */
  function rank(value) {
    let levels = 0;
    for (; levels < 3 && isList(value); levels++) value = value[value.length > 1 ? 1 : 0];
    return levels;
  }

  /** @type {(kind: string, size: number, items: unknown[]) => number} */
  function node(kind, size, items) {
    const text = `v${JSON.stringify([kind, size, ...items])}`;
    if (!numbers.has(text)) {
      numbers.set(text, numbers.size);
      note(text);
    }
    return Number(numbers.get(text));
  }

  /** @type {(items: Iterable<any>, most: number) => any[]} */
  function first(items, most) {
    const taken = [];
    for (const item of items) if (taken.push(item) >= most) break;
    return taken;
  }

  /** @type {(value: any, most: number, path: unknown[]) => string | number | null} */
  function item(value, most, path) {
    if (typeof value === "string") {
      return value.length === 1 ? `'${value}'` : node("text", value.length, [value.slice(0, MOST_LETTERS)]);
    }
    if (typeof value === "function" || types.isProxy(value)) return null;
    if (typeof value === "bigint") return `${value}n`.replace(/(?<=^.{200}).+/, "…");
    if (typeof value !== "object" || value === null) return String(value);
    if (path.includes(value) || path.length >= MOST_LEVELS || ++parts > MOST_PARTS) return null;
    const inside = [...path, value];
    /** @param {unknown} each */
    const part = (each) => item(each, most, inside);
    if (isList(value)) {
      const items = [];
      for (let index = 0; index < Math.min(value.length, most); index++) items.push(part(value[index]));
      return node("list", value.length, items);
    }
    if (!types.isMap(value) && !types.isSet(value)) return object(value, inside);
    const { prototype } = types.isMap(value) ? Map : Set;
    const size = Object.getOwnPropertyDescriptor(prototype, "size")?.get?.call(value);
    if (types.isSet(value)) return node("set", size, first(Set.prototype.values.call(value), most).map(part));
    return node("map", size, first(Map.prototype.entries.call(value), most).flat().map(part));
  }

  /** @type {(value: object, path: unknown[]) => number | null} */
  function object(value, path) {
    /** @type {(owner: unknown, key: string) => unknown} */
    const stored = (owner, key) => Object.getOwnPropertyDescriptor(owner ?? {}, key)?.value;
    const name = stored(stored(Object.getPrototypeOf(value), "constructor"), "name");
    const keys = Object.keys(value);
    const isPlain = name === "Object" || Object.getPrototypeOf(value) === null;
    if (value instanceof Emitter || (!isPlain && keys.length === 0)) return null;
    const fields = keys.slice(0, MOST_ITEMS[0]).flatMap((key) => {
      const field = Object.getOwnPropertyDescriptor(value, key) ?? {};
      return [key, "value" in field ? item(field.value, MOST_ITEMS[rank(field.value)], path) : null];
    });
    return node("object", keys.length, [!isPlain && typeof name === "string" ? name : "", ...fields]);
  }

  /** @param {() => unknown} variable */
  function read(variable) {
    parts = 0;
    try {
      const value = variable();
      return item(value, MOST_ITEMS[rank(value)], []);
    } catch {
      // It is not declared yet.
      return null;
    }
  }

  return {
    enter() {
      isFresh = true;
      return ++depth;
    },
    /** @param {number} frame */
    leave(frame) {
      depth = frame - 1;
    },
    /** @type {(site: number, frame: number) => boolean} */
    due(site, frame) {
      const wasFresh = isFresh;
      isFresh = false;
      depth = frame;
      if (++count % 256 === 0 || !seen[site]) note(`${seen[site] ? "n" : "f"}${count}`);
      seen[site] = true;
      if (count >= stop) {
        note("x");
        process.exit(0);
      }
      while (count >= bounds[boundsPassed]) boundsPassed++;
      if (boundsPassed % 2 === 0) return false;
      head = `${count},${site},${frame},${Number(wasFresh)}`;
      return true;
    },
    /** @type {(events: number, variables: (() => unknown)[]) => void} */
    show(events, variables) {
      const values = JSON.stringify([events, ...variables.map(read)]);
      writeSync(1, "\x1e\x1f");
      note(`s[${head},${values.slice(1)}`);
    },
  };
}
