// The data that src/report/replay/data.rs writes, and the nodes that it describes.

/**
 * @template T
 * @typedef {{values: T[], places: string}} Packed See src/report/replay/packed.rs.
 */

/**
 * @typedef {{name: string, how: string, frontier: string, distance: string, outcome: string}} Caption
 * @typedef {{state: keyof typeof State, figure: string, mark: string, meaning: string}} Key
 * @typedef {{text: string, kind: string, step: number | null, track: number, line: [number, string] | null}} Note
 * @typedef {{lines: string[], differs: number | null}} Answer
 *
 * @typedef {object} Words
 * @property {string} title
 * @property {string} subtitle
 * @property {Record<string, string>} labels
 * @property {Caption[]} captions
 * @property {Key[]} legend
 * @property {Note[]} notes
 *
 * @typedef {object} PackedTrack Lists of nodes and of steps hold the differences between them.
 * @property {string} method
 * @property {boolean} own
 * @property {Packed<number[]>} entries
 * @property {number[]} passes
 * @property {number} visits
 * @property {Packed<number>} route
 * @property {Packed<number>} faulty_nodes
 * @property {Packed<number>} faulty_since
 * @property {Packed<number>} clicks
 * @property {number | null} exploded
 * @property {number[]} lines The learner's line at each step, or 0.
 *
 * @typedef {object} Data
 * @property {string} locale
 * @property {"alone" | "framed" | "driven"} framing
 * @property {Record<string, Words>} words
 * @property {Answer | null} expected
 * @property {Answer | null} yours
 * @property {Record<number, string>} code
 * @property {PackedTrack[]} tracks
 * @property {number} steps
 * @property {number} speed
 * @property {Packed<[string, string | null, string]>} nodes The ground (`.` open, `#` wall, `*` mine,
 *   `F` flag, or a digit), the letter, and what the cell holds where that decides the moves.
 * @property {Packed<number>} chaser_times One more than the time, or 0 for never.
 * @property {Record<"rows" | "columns" | "tile_rows" | "tile_columns" | "across" | "heading", number>} sheet
 * @property {number} axes
 * @property {number} first
 * @property {[number, number][]} spots For a graph that is small enough to draw with its edges.
 * @property {number[][]} links
 * @property {boolean} directed
 * @property {boolean} in_pieces
 * @property {boolean} clicks_are_given
 */

export const State = { unseen: 0, wall: 1, visited: 2, chased: 3, waiting: 4, route: 5, faulty: 6, current: 7 };
const [BASE, MORE, LAST] = [31, "=".charCodeAt(0), "]".charCodeAt(0)];

/** @param {Packed<unknown>} packed */
export function placesOf({ places }) {
  const found = new Int32Array(places.length);
  let [count, weight] = [0, 1];
  for (let at = 0; at < places.length; at++) {
    const code = places.charCodeAt(at);
    found[count] += weight * (code - (code >= LAST ? LAST : MORE));
    if (code >= LAST) count++;
    weight = code >= LAST ? 1 : weight * BASE;
  }
  return found.subarray(0, count);
}

/** @param {Packed<number>} differences */
export function summed(differences) {
  let sum = 0;
  return placesOf(differences).map((place) => (sum += differences.values[place]));
}

/** The nodes, and where each goes on the sheet. */
export class World {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.kinds = placesOf(data.nodes);
    this.size = this.kinds.length;
    this.chaserTimes = summed(data.chaser_times);
    // One more than there are nodes, for what is outside.
    this.blank = new Uint8Array(this.size + 1);
    /** @type {Map<string, number[]>} */
    this.lettered = new Map();
    for (let node = 0; node < this.size; node++) {
      const [ground, letter] = this.kind(node);
      if ("#*F".includes(ground)) this.blank[node] = State.wall;
      if (letter && !this.lettered.get(letter)?.push(node)) this.lettered.set(letter, [node]);
    }
  }

  /** @param {number} node */
  kind(node) {
    return this.data.nodes.values[this.kinds[node]];
  }

  /** @param {number} node */
  letter(node) {
    return this.kind(node)?.[1];
  }

  /** @param {number} node */
  point(node) {
    const { tile_rows, tile_columns } = this.data.sheet;
    const line = Math.floor(node / tile_columns);
    return [Math.floor(line / tile_rows), line % tile_rows, node % tile_columns];
  }

  /** @param {number} node */
  name(node) {
    const { axes, first } = this.data;
    return axes === 1 ? `${first + node}` : `(${this.point(node).slice(-axes)})`;
  }

  /**
   * Its column and row on the sheet.
   * @param {number} node
   */
  place(node) {
    const [[tile, row, column], { across, heading, tile_rows, tile_columns }] = [this.point(node), this.data.sheet];
    return [(tile % across) * (tile_columns + 1) + column, Math.floor(tile / across) * (tile_rows + heading) + heading + row];
  }

  /**
   * -1 between the tiles, and after the last node.
   * @param {number} x
   * @param {number} y
   */
  nodeAt(x, y) {
    const { across, heading, tile_rows, tile_columns } = this.data.sheet;
    const column = x % (tile_columns + 1);
    const row = (y % (tile_rows + heading)) - heading;
    const tile = Math.floor(y / (tile_rows + heading)) * across + Math.floor(x / (tile_columns + 1));
    const node = (tile * tile_rows + row) * tile_columns + column;
    return row < 0 || column === tile_columns || node >= this.size ? -1 : node;
  }
}
