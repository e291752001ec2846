// One search, and how each node looks at a step of it.

import { State, placesOf, summed } from "./model.js";

const NEVER = 2 ** 31 - 1;
const FRONTIER_SHOWN = 30;

export class Track {
  /**
   * @param {import("./model.js").World} world
   * @param {import("./model.js").PackedTrack} packed
   */
  constructor(world, packed) {
    const rows = placesOf(packed.entries);
    const column = () => new Int32Array(rows.length);
    this.world = world;
    this.data = world.data;
    this.packed = packed;
    this.node = column();
    this.parent = column();
    this.round = column();
    this.distance = column();
    this.added = column();
    this.visited = column();
    this.removed = column();
    this.chased = new Uint8Array(rows.length);
    this.unpack(rows);
    this.number = packed.method === "visits" ? this.visited : this.distance;
    this.largest = this.number.reduce((a, b) => Math.max(a, b), 0);
    this.showsPieces = this.data.in_pieces && packed.method !== "visits";
    // A search that leaves the fire to another is drawn with the fire as it is at its next move.
    this.borrowsFire = world.chaserTimes.length > 0 && !this.chased.includes(1);
    this.wholeRoute = summed(packed.route);
    this.faults = { nodes: summed(packed.faulty_nodes), since: summed(packed.faulty_since) };
    /** @type {Map<number, number>} The first turn, from 1, at which a node is clicked. */
    this.clicks = new Map();
    summed(packed.clicks).forEach((node, turn) => this.clicks.has(node) || this.clicks.set(node, turn + 1));
    this.states = world.blank.slice();
    this.entryOf = new Int32Array(world.blank.length);
    /** @type {number[]} The first few entries, from the next to be taken. */
    this.frontier = [];
    this.route = this.wholeRoute.subarray(0, 0);
    this.step = 0;
    /** How many of the step's last additions the learner's code has yet to make. */
    this.pending = 0;
    this.waiting = 0;
    this.stale = 0;
    this.current = -1;
    /** The node that a close view keeps in sight. */
    this.focus = 0;
    this.isOver = false;
  }

  /** @param {Int32Array} rows */
  unpack(rows) {
    let [parent, node, round, added, visited, removed] = [-1, 0, 0, 0, 0, 0];
    for (let entry = 0; entry < rows.length; entry++) {
      const row = this.packed.entries.values[rows[entry]];
      this.parent[entry] = parent += row[0];
      this.node[entry] = node = (parent < 0 ? node : this.node[parent]) + row[1];
      this.round[entry] = round += row[2];
      this.added[entry] = added += row[3];
      this.visited[entry] = row[4] ? (visited += row[4]) : NEVER;
      if (row[5] === 0 || row[5] === 1) this.removed[entry] = row[5] ? visited : NEVER;
      else this.removed[entry] = removed += row[5] < 0 ? row[5] : row[5] - 2;
      this.distance[entry] = parent < 0 ? 0 : this.distance[parent] + 1;
      this.chased[entry] = parent < 0 ? Number(this.world.letter(node) === "F") : this.chased[parent];
    }
  }

  /** @param {number} step */
  seek(step) {
    const { added, visited, removed, node, states, entryOf, chased, packed, world } = this;
    let end = 0;
    while (end < added.length && added[end] <= step) end++;
    for (let held = 0; held < this.pending && added[end - 1] === step && visited[end - 1] > step; held++) end--;
    const first = packed.passes.filter((pass) => pass < end).pop() ?? 0;
    states.set(world.blank);
    entryOf.fill(-1);
    this.step = step;
    for (let entry = first; entry < end; entry++) {
      const at = node[entry];
      const waits = removed[entry] > step;
      // A copy that only waits does not hide a visit or a wall.
      if (visited[entry] <= step || (waits && (states[at] === State.unseen || states[at] === State.waiting))) {
        entryOf[at] = entry;
        states[at] = chased[entry] ? State.chased : waits ? State.waiting : State.visited;
      }
    }
    [this.frontier, this.waiting, this.stale] = [[], 0, 0];
    for (let taken = 0; taken < end - first; taken++) {
      const entry = packed.method === "queue" ? first + taken : end - 1 - taken;
      if (removed[entry] <= step) continue;
      if (this.waiting++ < FRONTIER_SHOWN) this.frontier.push(entry);
      if (this.isStale(entry)) this.stale++;
    }
    this.isOver = step > packed.visits;
    const latest = visited.indexOf(Math.min(step, packed.visits));
    this.current = this.isOver ? -1 : latest;
    if (this.borrowsFire) this.addFire(latest < 0 ? 0 : this.distance[latest] + 1);
    this.route = this.isOver ? this.wholeRoute.subarray(packed.visits - step) : this.wholeRoute.subarray(0, 0);
    for (const at of this.route) states[at] = State.route;
    this.faults.nodes.forEach((at, index) => this.faults.since[index] <= step && (states[at] = State.faulty));
    if (this.isOver && packed.exploded !== null) states[packed.exploded] = State.faulty;
    if (this.current >= 0) states[node[this.current]] = State.current;
    this.focus = Math.min(this.route[0] ?? node[Math.max(0, latest)] ?? 0, world.size - 1);
  }

  /** @param {number} now */
  addFire(now) {
    this.world.chaserTimes.forEach((after, node) => {
      if (after > 0 && after - 1 <= now && this.states[node] === State.unseen) this.states[node] = State.chased;
    });
  }

  /**
   * Whether a waiting entry will be turned away, as its node has been visited since.
   * @param {number} entry
   */
  isStale(entry) {
    const node = this.node[entry];
    return this.visited[entry] === NEVER && node < this.world.size && this.visited[this.entryOf[node]] <= this.step;
  }

  /** @param {number} node */
  isClicked(node) {
    return this.clicks.has(node) && (this.data.clicks_are_given || this.entryOf[node] >= 0);
  }

  /**
   * The mines around a node that was reached, its piece, or its number.
   * @param {number} node
   */
  shownValue(node) {
    const entry = this.entryOf[node];
    if (entry < 0) return "";
    const [ground] = this.world.kind(node);
    if (/\d/.test(ground)) return ground;
    return this.showsPieces ? String.fromCharCode(97 + (this.round[entry] % 26)) : `${this.number[entry]}`;
  }

  /** The nodes from the current one back to its start. */
  wayBack() {
    const nodes = [];
    for (let entry = this.current; entry >= 0; entry = this.parent[entry]) {
      nodes.push(this.node[entry]);
    }
    return nodes;
  }
}
