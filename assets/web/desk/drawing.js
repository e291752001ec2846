// A board or a graph of an input, drawn.

import { h } from "../dom.js";

const FLOORS = [".", "0", " "];
const WALLS = ["#"];
const TINTS = 6;
const NODE_RADIUS = 15;

/**
 * Where a board has few kinds of cell, each kind has a colour, which only repeats its letter.
 * @param {string[][]} cells
 */
function tints(cells) {
  const kinds = [...new Set(cells.flat())].filter((cell) => !FLOORS.includes(cell) && !WALLS.includes(cell)).sort();
  return (/** @type {string} */ cell) => {
    if (WALLS.includes(cell)) return "wall";
    if (FLOORS.includes(cell)) return "floor";
    return kinds.length <= TINTS ? `tint-${kinds.indexOf(cell)}` : "";
  };
}

/**
 * @param {string[][]} cells
 * @param {number} first The number of the first row and column.
 * @param {(row: number, column: number) => boolean} isMarked
 * @param {boolean} isTinted
 */
export function board(cells, first, isMarked, isTinted) {
  const tint = isTinted ? tints(cells) : () => "";
  const line = (/** @type {string[]} */ own, /** @type {number} */ row) =>
    h("tr", "", h("th", "", first + row), own.map((cell, column) => h("td", `${tint(cell)} ${isMarked(row, column) ? "marked" : ""}`, cell)));
  const numbers = h("tr", "", h("td", "corner"), cells[0].map((_, column) => h("th", "", first + column)));
  return h("div", "scrolls", h("table", cells[0].length > 12 ? "board dense" : "board", numbers, cells.map(line)));
}

/** @param {import("../notices").Grid} grid */
function drawGrid({ title, cells, first, marks }) {
  const isMarked = (/** @type {number} */ row, /** @type {number} */ column) => marks.some((mark) => mark[1] === row && mark[2] === column);
  const places = (/** @type {string} */ name) => marks.filter((mark) => mark[0] === name).map(([, row, column]) => `(${first + row}, ${first + column})`);
  const legend = [...new Set(marks.map(([name]) => name))].map((name) => h("p", "legend", `${name}: ${places(name).join(" ")}`));
  return h("figure", "", h("figcaption", "", title), board(cells, first, isMarked, true), legend);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * An edge that shares its two nodes with others bends away from them.
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} bend
 * @param {string | null} weight
 * @param {boolean} directed
 */
function edge([x, y], [toX, toY], bend, weight, directed) {
  const isLoop = x === toX && y === toY;
  const length = Math.hypot(toX - x, toY - y) || 1;
  const [sideX, sideY] = [(y - toY) / length, (toX - x) / length];
  const [midX, midY] = [(x + toX) / 2 + sideX * bend, (y + toY) / 2 + sideY * bend];
  const angle = Math.atan2(toY - midY, toX - midX);
  const back = (/** @type {number} */ far, turn = 0) => `${toX - Math.cos(angle + turn) * far} ${toY - Math.sin(angle + turn) * far}`;
  const path = isLoop ? `M${x - 8} ${y - 10} c-16 -34 32 -34 16 0` : `M${x} ${y} Q${midX} ${midY} ${back(NODE_RADIUS)}`;
  const label = isLoop ? { x, y: y - 42 } : { x: midX - (sideX * bend) / 2, y: midY - (sideY * bend) / 2 };
  return svg("g", {},
    svg("path", { class: "edge", d: path }),
    directed && !isLoop ? svg("path", { class: "arrow", d: `M${back(NODE_RADIUS)} L${back(NODE_RADIUS + 10, 0.18)} L${back(NODE_RADIUS + 10, -0.18)}z` }) : "",
    weight === null ? "" : svg("text", { class: "weight", ...label }, weight),
  );
}

/** @param {import("../notices").Graph} graph */
function drawGraph({ title, first, spots, edges, directed, marks }) {
  const side = Math.min(520, 84 * Math.sqrt(spots.length) + 10 * spots.length);
  const points = spots.map(([x, y]) => [x * side, y * side * 0.62]);
  /** @type {Map<string, number>} */
  const taken = new Map();
  const lines = edges.map(([from, to, weight]) => {
    const pair = [from, to].sort().join();
    const turn = taken.get(pair) ?? 0;
    taken.set(pair, turn + 1);
    const bend = Math.ceil(turn / 2) * (turn % 2 ? 44 : -44) * (from < to ? 1 : -1);
    return edge(points[from], points[to], bend, weight, directed);
  });
  const nodes = points.map(([x, y], index) => {
    const kind = marks.some(([, node]) => node === first + index) ? "node marked" : "node";
    return svg("g", { class: kind }, svg("circle", { cx: x, cy: y, r: NODE_RADIUS }), svg("text", { x, y }, String(first + index)));
  });
  const needsRoom = taken.size < edges.length || edges.some(([from, to]) => from === to);
  const margin = needsRoom ? 52 : NODE_RADIUS + 4;
  const extent = (/** @type {number} */ axis) => {
    const parts = points.map((point) => point[axis]);
    return [Math.min(...parts) - margin, Math.max(...parts) - Math.min(...parts) + 2 * margin];
  };
  const [[left, width], [top, height]] = [extent(0), extent(1)];
  const picture = svg("svg", { class: "graph", role: "img", "aria-label": title, width, viewBox: `${left} ${top} ${width} ${height}` }, ...lines, ...nodes);
  const legend = marks.length > 0 && h("p", "legend", marks.map(([name, node]) => `${name} = ${node}`).join(", "));
  return h("figure", "", h("figcaption", "", title), picture, legend);
}

/** @param {import("../notices").Grid | import("../notices").Graph} drawing */
export function draw(drawing) {
  return drawing.kind === "grid" ? drawGrid(drawing) : drawGraph(drawing);
}
