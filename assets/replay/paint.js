// Colours and small figures, for the pictures and the legend alike.

import { State } from "./model.js";

/** @typedef {import("./track.js").Track} Track */

const SHADES = 32;
const PIECES = 6;
const FLAME = new Path2D("M0-10C1-5 7-3 7 3A7 7 0 0 1-7 3C-7 0-5.5-2-4-3.5-3.5-1.5-3-1-2-.5-3-4-2-8 0-10z");
/** The page's signs for a mine, a flag and the mine that is hit, by their characters on a terminal. */
export const SIGNS = /** @type {Record<string, string>} */ ({ "*": "✱", F: "⚑", X: "✱" });

/** The page's colours. Fills are numbered: the states, the shades from near to far, the pieces. */
export class Palette {
  constructor() {
    const style = getComputedStyle(document.documentElement);
    /** @param {string} name */
    this.named = (name) => style.getPropertyValue(`--${name}`).trim();
    /** @param {string} name */
    const parts = (name) => [1, 3, 5].map((at) => parseInt(this.named(name).slice(at, at + 2), 16));
    const [near, far] = [parts("near"), parts("far")];
    const colours = [
      ...Object.keys(State).map((state) => parts(state === "visited" ? "far" : state)),
      ...Array.from({ length: SHADES }, (_, shade) =>
        near.map((part, at) => Math.round(part + ((far[at] - part) * shade) / (SHADES - 1))),
      ),
      ...Array.from({ length: PIECES }, (_, piece) => parts(`piece-${piece}`)),
    ];
    this.fills = colours.map((colour) => `rgb(${colour})`);
    this.pixels = new Uint32Array(Uint8Array.from(colours.flatMap((colour) => [...colour, 255])).buffer);
    this.exitPixel = new Uint32Array(Uint8Array.of(...parts("exit"), 255).buffer)[0];
    this.inks = ["text", "paper", "ink", "ink", "ink", "on-route", "paper", "paper"].map(this.named);
  }
}

/**
 * @param {Track} track
 * @param {number} node
 * @param {number} state
 */
export function fillOf(track, node, state) {
  const entry = track.entryOf[node];
  if (state !== State.visited || entry < 0) return state;
  const first = State.current + 1;
  if (track.showsPieces) return first + SHADES + (track.round[entry] % PIECES);
  return first + Math.floor((track.number[entry] * SHADES) / (track.largest + 1));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function prepare(canvas, width, height) {
  canvas.width = Math.max(1, Math.round(width * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(height * devicePixelRatio));
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/**
 * A node's shape. The current node and the route are round, and a waiting node has an outline.
 * @param {CanvasRenderingContext2D} pen
 * @param {Palette} palette
 * @param {number[]} middle
 * @param {number} size
 * @param {{state: number, fill?: number, round?: boolean}} look
 */
export function shape(pen, palette, [x, y], size, { state, fill = state, round = false }) {
  const isRound = round || state === State.current || state === State.route;
  pen.beginPath();
  pen.roundRect(x - size / 2, y - size / 2, size, size, isRound ? size / 2 : size / 6);
  pen.fillStyle = palette.fills[fill];
  pen.fill();
  if (state === State.waiting || state === State.current || (round && state === State.unseen)) {
    const ink = state === State.waiting ? "#8a7d00" : palette.named(state === State.current ? "text" : "edge");
    pen.strokeStyle = ink;
    pen.lineWidth = Math.min(state === State.current ? 2.5 : 1.5, size / 10);
    pen.stroke();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number[]} middle
 * @param {number} size Of the shape that it goes in.
 * @param {string} ink
 */
export function letter(pen, text, [x, y], size, ink, weight = 500) {
  const height = Math.min(size * 0.52, (size * 1.35) / text.length, 19);
  if (!text || height < 6) return;
  pen.font = `${weight} ${height}px system-ui, sans-serif`;
  pen.fillStyle = ink;
  pen.fillText(text, x, y + height * 0.06);
}

/**
 * The outline of an exit, or of a cell that is clicked.
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} middle
 * @param {number} size
 * @param {string} colour
 */
export function ring(pen, [x, y], size, colour) {
  pen.lineWidth = Math.max(1.5, size / 12);
  const inner = size - pen.lineWidth;
  pen.beginPath();
  pen.roundRect(x - inner / 2, y - inner / 2, inner, inner, inner / 7);
  pen.strokeStyle = colour;
  pen.stroke();
}

/**
 * A burning cell has a flame. Where the fire starts, the flame is larger and has its letter.
 * @param {CanvasRenderingContext2D} pen
 * @param {Palette} palette
 * @param {number[]} middle
 * @param {number} size
 * @param {boolean} isSource
 */
export function flame(pen, palette, [x, y], size, isSource) {
  const scale = size / (isSource ? 22 : 38);
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.fillStyle = palette.named("flame");
  pen.fill(FLAME);
  pen.restore();
  if (isSource) letter(pen, "F", [x, y + size * 0.16], size * 0.72, palette.named("paper"), 800);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Palette} palette
 * @param {string} text
 * @param {number[]} middle
 * @param {boolean} isClick
 */
export function badge(pen, palette, text, [x, y], isClick = false) {
  pen.font = "600 11px system-ui, sans-serif";
  const width = Math.max(16, 8 + pen.measureText(text).width);
  pen.beginPath();
  pen.roundRect(x - width / 2, y - 8, width, 16, 8);
  pen.fillStyle = palette.named(isClick ? "click" : "card");
  pen.fill();
  pen.strokeStyle = palette.named("edge");
  pen.lineWidth = 1;
  pen.stroke();
  pen.fillStyle = palette.named(isClick ? "card" : "text");
  pen.fillText(text, x, y + 0.5);
}

/**
 * A small picture of what a key of the legend stands for.
 * @param {Palette} palette
 * @param {import("./model.js").Key} key
 */
export function swatch(palette, { state: name, figure, mark }) {
  const canvas = document.createElement("canvas");
  const [pen, state, middle] = [prepare(canvas, 22, 22), State[name], [11, 11]];
  const stroke = { "way-back": `${palette.named("current")}88`, link: palette.named("edge"), taken: palette.named("far") }[figure];
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = figure === "link" ? 1.5 : 5;
    pen.stroke(new Path2D("M3 11h16"));
    return canvas;
  }
  shape(pen, palette, middle, 20, { state });
  if (figure === "click") ring(pen, middle, 20, palette.named("click"));
  if (figure === "exit") ring(pen, middle, 20, palette.named("exit"));
  if (state === State.chased) flame(pen, palette, middle, 22, figure === "marked");
  else if (figure === "marked" || figure === "exit") {
    letter(pen, state === State.unseen ? mark : (SIGNS[mark] ?? mark), middle, 22, palette.inks[state], 700);
  }
  return canvas;
}
