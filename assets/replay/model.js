// The data that src/report/replay/page.rs writes, and how each node looks at a step.

/**
 * @typedef {object} Caption
 * @property {string} name
 * @property {string} how
 * @property {string} frontier
 * @property {string} distance
 * @property {string} outcome
 *
 * @typedef {object} Words
 * @property {string} title
 * @property {string} subtitle
 * @property {Record<string, string>} labels
 * @property {Caption[]} captions
 * @property {[string, string, string][]} legend State, character and meaning.
 * @property {{text: string, step: number | null}[]} notes
 *
 * @typedef {object} PackedTrack Each column holds the differences between its values.
 * @property {string} method
 * @property {Record<string, number[]>} columns
 * @property {number[]} passes
 * @property {number} visits
 * @property {number[]} route
 * @property {[number, number][]} faults Node, and the step from which it shows.
 * @property {number | null} exploded
 * @property {number[]} lines The learner's line at each step, or 0.
 *
 * @typedef {object} Data
 * @property {string} locale
 * @property {"alone" | "framed" | "driven"} framing
 * @property {Record<string, Words>} words
 * @property {PackedTrack[]} tracks
 * @property {number} steps
 * @property {number} speed
 * @property {string} ground For each node: `.` open, `#` wall, `*` mine, `F` flag, or its digit.
 * @property {string[]} cells What the cells hold, where that decides the moves.
 * @property {{rows: number, columns: number, tile_rows: number, tile_columns: number, across: number}} sheet
 * @property {number} axes
 * @property {number} first
 * @property {[number, number][]} spots For a graph that is small enough to draw with its edges.
 * @property {number[][]} links
 * @property {boolean} directed
 * @property {boolean} in_pieces
 * @property {[number, string][]} landmarks
 * @property {number[]} chasers
 */

export const State = { unseen: 0, wall: 1, visited: 2, chased: 3, waiting: 4, route: 5, faulty: 6, current: 7 };
const NEVER = 2 ** 31 - 1;
const FRONTIER_SHOWN = 30;

/** @param {number[]} differences */
function unpack(differences) {
  let sum = 0;
  return Int32Array.from(differences, (difference) => ((sum += difference) < 0 ? NEVER : sum));
}

/**
 * @param {Data} data
 * @param {number} node
 * @returns {[number, number, number]} Layer, row and column.
 */
export function pointOf({ sheet }, node) {
  const line = Math.floor(node / sheet.tile_columns);
  return [Math.floor(line / sheet.tile_rows), line % sheet.tile_rows, node % sheet.tile_columns];
}

/**
 * @param {Data} data
 * @param {number} node
 */
export function nameOf(data, node) {
  return data.axes === 1 ? `${data.first + node}` : `(${pointOf(data, node).slice(-data.axes)})`;
}

export class Track {
  /**
   * @param {Data} data
   * @param {PackedTrack} packed
   */
  constructor(data, packed) {
    this.data = data;
    this.packed = packed;
    this.node = unpack(packed.columns.node);
    this.parent = unpack(packed.columns.parent);
    this.round = unpack(packed.columns.round);
    this.added = unpack(packed.columns.added);
    this.visited = unpack(packed.columns.visited);
    this.removed = unpack(packed.columns.removed);
    this.distance = new Int32Array(this.node.length);
    this.chased = new Uint8Array(this.node.length);
    const chasers = new Set(data.chasers);
    this.parent.forEach((parent, entry) => {
      this.distance[entry] = parent === NEVER ? 0 : this.distance[parent] + 1;
      this.chased[entry] = parent === NEVER ? Number(chasers.has(this.node[entry])) : this.chased[parent];
    });
    this.number = packed.method === "visits" ? this.visited : this.distance;
    this.largest = this.number.reduce((a, b) => Math.max(a, b), 0);
    this.showsPieces = data.in_pieces && packed.method !== "visits";
    // One more than there are nodes, for what is outside.
    this.blank = Uint8Array.from(`${data.ground}.`, (ground) => Number("#*F".includes(ground)));
    this.states = this.blank.slice();
    this.entryOf = new Int32Array(this.blank.length);
    /** @type {number[]} The first few entries, from the next to be taken. */
    this.frontier = [];
    /** @type {number[]} */
    this.route = [];
    this.waiting = 0;
    this.current = -1;
    this.isOver = false;
  }

  /** @param {number} step */
  seek(step) {
    const { added, visited, removed, node, states, entryOf, chased, packed } = this;
    let end = 0;
    while (end < added.length && added[end] <= step) end++;
    const first = packed.passes.filter((pass) => pass < end).pop() ?? 0;
    states.set(this.blank);
    entryOf.fill(-1);
    let [waiting, current] = [0, -1];
    for (let entry = first; entry < end; entry++) {
      const at = node[entry];
      const waits = removed[entry] > step;
      if (waits) waiting++;
      if (visited[entry] === step) current = entry;
      // A copy that only waits does not hide a visit or a wall.
      if (visited[entry] <= step || (waits && (states[at] === State.unseen || states[at] === State.waiting))) {
        entryOf[at] = entry;
        states[at] = waits ? State.waiting : State.visited + chased[entry];
      }
    }
    this.frontier = [];
    for (let taken = 0; taken < end - first && this.frontier.length < FRONTIER_SHOWN; taken++) {
      const entry = packed.method === "queue" ? first + taken : end - 1 - taken;
      if (removed[entry] > step) this.frontier.push(entry);
    }
    this.isOver = step > packed.visits;
    this.route = this.isOver ? packed.route.slice(packed.visits - step) : [];
    for (const at of this.route) states[at] = State.route;
    for (const [at, since] of packed.faults) if (since <= step) states[at] = State.faulty;
    if (this.isOver && packed.exploded !== null) states[packed.exploded] = State.faulty;
    if (current >= 0) states[node[current]] = State.current;
    this.waiting = waiting;
    this.current = current;
  }

  /**
   * The mines around a node that was reached, its piece, or its number.
   * @param {number} node
   */
  shownValue(node) {
    const entry = this.entryOf[node];
    if (entry < 0) return "";
    if (/\d/.test(this.data.ground[node])) return this.data.ground[node];
    return this.showsPieces ? String.fromCharCode(97 + (this.round[entry] % 26)) : `${this.number[entry]}`;
  }

  /** The nodes from the current one back to its start. */
  wayBack() {
    const nodes = [];
    for (let entry = this.current; entry >= 0 && entry !== NEVER; entry = this.parent[entry]) {
      nodes.push(this.node[entry]);
    }
    return nodes;
  }
}
