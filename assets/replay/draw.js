// A track on a canvas: as cells, as pixels where cells would be too small, or as nodes and links.
// The canvas holds only the part that is in view.

import { State } from "./model.js";
import { SIGNS, badge, fillOf, flame, letter, ring, shape } from "./paint.js";

const LEAST_CELL = 11;
/** Under this, the row above a layer is too low for its name. */
const LEAST_LABEL = 6;
const LARGEST_CELL = 56;
const LARGEST_NODE = 42;
/** At this size every number can be read. */
const ROOMY = 28;
/** The room for the numbers of the rows and columns, and the least cell that has them. */
const RULER = 18;
/** A board that would be thinner than this is first shown in part. */
const THIN = 60;
/** More letters or clicks than this would hide a picture of pixels. */
const MOST_BADGES = 30;

export class Picture {
  /**
   * @param {import("./track.js").Track} track
   * @param {import("./paint.js").Palette} palette
   * @param {number[]} room The most width and height that it may take.
   * @param {string} layerName With `{n}` for the number.
   */
  constructor(track, palette, [width, height], layerName) {
    const { sheet, spots, axes } = track.data;
    this.track = track;
    this.palette = palette;
    this.layerName = layerName;
    this.room = [width, height];
    this.isLinked = spots.length > 0;
    this.rulers = axes > 1 ? [Math.max(RULER, 6 + 6 * `${sheet.tile_rows - 1}`.length), RULER] : [0, 0];
    /** @param {number[]} rulers */
    const fitting = ([left, top]) => Math.min((width - left) / sheet.columns, (height - top) / sheet.rows, LARGEST_CELL);
    const whole = fitting(this.rulers) >= RULER ? Math.floor(fitting(this.rulers)) : Math.min(fitting([0, 0]), RULER - 1);
    const [across, room] = sheet.rows < sheet.columns ? [sheet.rows, height] : [sheet.columns, width];
    const isThin = !this.isLinked && whole < LEAST_CELL && whole * across < THIN;
    const node = Math.min(Math.sqrt((width * height) / track.world.size) * 0.36, LARGEST_NODE);
    /** The sizes of a node: with all in view, at first, and at most. */
    this.least = this.isLinked ? node : Math.max(whole, 6 / across);
    this.usual = isThin ? Math.max(this.least, Math.min(ROOMY, (room - 2 * RULER) / across)) : this.least;
    this.most = this.least >= RULER ? this.least : LARGEST_NODE;
    this.spread = [width / node, Math.min(height, width * 0.8) / node];
    this.size = this.least;
    this.view = { left: 0, top: 0, width, height };
    this.pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  }

  /** @param {number} wanted */
  setSize(wanted) {
    const size = Math.max(this.least, Math.min(this.most, wanted));
    this.size = size >= LEAST_CELL && !this.isLinked ? Math.floor(size) : size;
  }

  get margins() {
    return this.size >= RULER && !this.isLinked ? this.rulers : [0, 0];
  }

  /** The width and height of the whole picture. */
  get extent() {
    const { columns, rows } = this.track.data.sheet;
    return (this.isLinked ? this.spread : [columns, rows]).map((nodes, axis) => Math.floor(this.margins[axis] + nodes * this.size + 1e-6));
  }

  /** @param {number} node */
  middle(node) {
    const { size, track } = this;
    if (this.isLinked) return this.extent.map((extent, axis) => size * 0.9 + track.data.spots[node][axis] * (extent - size * 1.8));
    const [[column, row], [left, top]] = [track.world.place(node), this.margins];
    return [left + (column + 0.5) * size, top + (row + 0.5) * size];
  }

  /** The first column and row of the sheet that are in view, and those after the last. */
  get inView() {
    const { size, view, margins } = this;
    const { columns, rows } = this.track.data.sheet;
    const after = [view.left + view.width, view.top + view.height].map((end, axis) => Math.ceil((end - margins[axis]) / size));
    return [Math.floor(view.left / size), Math.floor(view.top / size), Math.min(columns, after[0]), Math.min(rows, after[1])];
  }

  draw() {
    const { pen, view } = this;
    pen.clearRect(0, 0, view.width, view.height);
    pen.save();
    pen.translate(-view.left, -view.top);
    if (this.isLinked) this.drawLinks();
    else if (this.size >= LEAST_CELL) this.drawCells();
    else this.drawPixels();
    if (this.track.data.axes === 3) this.drawLayerNames();
    if (this.margins[0]) this.drawRulers();
    pen.restore();
  }

  drawLayerNames() {
    const { pen, size, track, palette } = this;
    const { tile_rows, tile_columns } = track.data.sheet;
    pen.font = `600 ${Math.max(8, Math.min(12, size + 1))}px system-ui, sans-serif`;
    for (let layer = 0; layer * tile_rows * tile_columns < track.world.size; layer++) {
      const [x, y] = this.middle(layer * tile_rows * tile_columns);
      const name = this.layerName.replace("{n}", `${layer}`);
      const text = pen.measureText(name).width < (tile_columns + 0.8) * size - 4 ? name : `${layer}`;
      const centre = x + ((tile_columns - 1) * size) / 2;
      pen.fillStyle = palette.named("text");
      if (size >= LEAST_LABEL) pen.fillText(text, centre, y - size / 2 - Math.min(size / 2, 10));
      else if (Math.min(tile_rows, tile_columns) * size >= 48) badge(pen, palette, text, [centre, y + 8]);
    }
  }

  /** They stay at the edges of the view. */
  drawRulers() {
    const { pen, size, view, track } = this;
    const [[left, top], [firstColumn, firstRow, columns, rows]] = [this.margins, this.inView];
    const { tile_rows, tile_columns, heading } = track.data.sheet;
    const every = [1, 2, 5].find((cells) => cells * size >= 7 * `${tile_columns}`.length) ?? 10;
    pen.font = "10px system-ui, sans-serif";
    pen.fillStyle = this.palette.named("quiet");
    pen.clearRect(view.left, view.top, view.width, top);
    for (let at = firstColumn; at < columns; at++) {
      const column = at % (tile_columns + 1);
      if (column < tile_columns && column % every === 0) pen.fillText(`${column}`, left + (at + 0.5) * size, view.top + top / 2);
    }
    pen.clearRect(view.left, view.top, left, view.height);
    for (let at = firstRow; at < rows; at++) {
      const [row, y] = [(at % (tile_rows + heading)) - heading, top + (at + 0.5) * size];
      if (row >= 0 && y > view.top + top) pen.fillText(`${row}`, view.left + left / 2 - 1, y);
    }
  }

  /**
   * @param {ArrayLike<number>} nodes
   * @param {string} colour
   * @param {number} width
   */
  line(nodes, colour, width) {
    const { pen, view, size } = this;
    const { world } = this.track;
    const reach = this.track.data.axes === 1 ? Infinity : 100 * size;
    let layer = -1;
    pen.beginPath();
    for (let at = 0; at < nodes.length; at++) {
      const [x, y] = nodes[at] < world.size ? this.middle(nodes[at]) : [NaN, NaN];
      const isNear = x > view.left - reach && y > view.top - reach && x < view.left + view.width + reach && y < view.top + view.height + reach;
      const next = isNear ? (this.isLinked ? 0 : world.point(nodes[at])[0]) : -1;
      if (isNear) pen[next === layer ? "lineTo" : "moveTo"](x, y);
      layer = next;
    }
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }

  drawPixels() {
    const { pen, track, palette, size, view } = this;
    const { world, states } = track;
    const [left, top, right, bottom] = this.inView;
    const image = new ImageData(Math.max(1, right - left), Math.max(1, bottom - top));
    const pixels = new Uint32Array(image.data.buffer);
    for (let row = top, pixel = 0; row < bottom; row++) {
      for (let column = left; column < right; column++, pixel++) {
        const node = world.nodeAt(column, row);
        if (node < 0) continue;
        const isExit = states[node] === State.unseen && world.letter(node) === "E";
        pixels[pixel] = isExit ? palette.exitPixel : palette.pixels[fillOf(track, node, states[node])];
      }
    }
    const buffer = new OffscreenCanvas(image.width, image.height);
    buffer.getContext("2d")?.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = size * devicePixelRatio < 1;
    pen.drawImage(buffer, left * size, top * size, image.width * size, image.height * size);
    // A short route would be lost among the pixels.
    if (track.route.length < 5000 && track.data.axes > 1) this.line(track.route, palette.fills[State.route], Math.max(2.5, size / 2));
    /** @param {number} node */
    const within = (node) => this.middle(node).map((at, axis) => Math.max(9, Math.min(at, this.extent[axis] - 9)));
    for (const [name, nodes] of world.lettered) {
      if (nodes.length <= MOST_BADGES && Math.min(view.width, view.height) > 16) for (const node of nodes) badge(pen, palette, name, within(node));
    }
    if (track.clicks.size <= MOST_BADGES) {
      for (const [node, turn] of track.clicks) if (track.isClicked(node)) badge(pen, palette, `${turn}`, within(node), true);
    }
    if (track.node[track.current] < world.size) shape(pen, palette, this.middle(track.node[track.current]), 12, { state: State.current });
  }

  drawCells() {
    const { pen, track, palette, size } = this;
    const { data, states, world } = track;
    const inner = size - Math.max(1, size / 14);
    const [left, top, right, bottom] = this.inView;
    const nodes = [];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) if (world.nodeAt(column, row) >= 0) nodes.push(world.nodeAt(column, row));
    }
    /** @param {number} state */
    const isRound = (state) => state === State.route || state === State.current;
    for (const node of nodes) {
      const under = track.chased[track.entryOf[node]] ? State.chased : State.visited;
      const state = isRound(states[node]) ? under : states[node];
      shape(pen, palette, this.middle(node), inner, { state, fill: fillOf(track, node, state) });
      if (world.letter(node) === "E" && state !== State.chased) ring(pen, this.middle(node), inner, palette.named("exit"));
      if (track.isClicked(node)) ring(pen, this.middle(node), inner, palette.named("click"));
    }
    if (data.axes > 1) {
      this.line(track.wayBack(), `${palette.named("current")}55`, size * 0.3);
      this.line(track.route, palette.fills[State.route], size * 0.26);
    }
    for (const node of nodes) {
      const [middle, state] = [this.middle(node), states[node]];
      if (isRound(state)) shape(pen, palette, middle, size * 0.8, { state });
      const [ground, name, held] = world.kind(node);
      const value = track.shownValue(node);
      // Exits are many, so their letter gives way to a number.
      const landmark = name === "E" && value && state !== State.route ? null : name;
      const fixed = SIGNS[ground] ?? (state === State.faulty ? `!${landmark ?? ""}` : landmark);
      if (state === State.chased) flame(pen, palette, middle, size, name === "F");
      else letter(pen, fixed ?? (data.axes === 1 ? world.name(node) : value || held), middle, size * 0.84, palette.inks[state], fixed ? 800 : 500);
    }
    for (const node of size >= ROOMY ? nodes.filter((node) => track.isClicked(node)) : []) {
      const [x, y] = this.middle(node);
      badge(pen, palette, `${track.clicks.get(node)}`, [x + size / 2 - 8, y - size / 2 + 6], true);
    }
  }

  drawLinks() {
    const { pen, track, palette, size } = this;
    const { data, states, world } = track;
    data.links.forEach((onward, from) => {
      for (const to of onward) {
        if (data.directed || from < to) this.line([from, to], palette.named("edge"), 1.25);
        if (data.directed) this.arrowhead(from, to);
      }
    });
    data.spots.forEach((_, node) => {
      const parent = track.node[track.parent[track.entryOf[node]]];
      if (parent !== undefined) this.line([parent, node], palette.named("far"), size / 9);
    });
    this.line(track.wayBack(), palette.named("current"), size / 9);
    this.line(track.route, palette.fills[State.route], size / 6);
    data.spots.forEach((_, node) => {
      const [[x, y], state] = [this.middle(node), states[node]];
      shape(pen, palette, [x, y], size, { state, fill: fillOf(track, node, state), round: true });
      letter(pen, world.name(node), [x, y], size * 0.9, palette.inks[state], 600);
      const notes = [state === State.faulty ? "!" : "", world.letter(node), track.shownValue(node)];
      const note = notes.filter(Boolean).join(" ");
      if (note && size >= 18) badge(pen, palette, note, [x + size * 0.46, y - size * 0.46]);
    });
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  arrowhead(from, to) {
    const { pen, size } = this;
    const [[x0, y0], [x1, y1]] = [this.middle(from), this.middle(to)];
    pen.save();
    pen.translate(x1, y1);
    pen.rotate(Math.atan2(y0 - y1, x0 - x1));
    pen.fillStyle = this.palette.named("quiet");
    pen.fill(new Path2D(`M${size / 2} 0l${size / 3} ${size / 6}v${-size / 3}z`));
    pen.restore();
  }
}
