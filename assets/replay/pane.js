// One search on the page: its heading, counters, picture and frontier.

import { Stage } from "./stage.js";
import { codeLine, counted, element, find, grouped, write } from "./text.js";

export class Pane {
  /**
   * @param {import("./track.js").Track} track
   * @param {number} index
   * @param {(factor: number, about: number[]) => void} zoom
   */
  constructor(track, index, zoom) {
    const template = /** @type {HTMLTemplateElement} */ (find("#pane"));
    this.section = find("section", document.importNode(template.content, true));
    this.track = track;
    this.index = index;
    this.pair = Math.floor(index / 2);
    this.stage = new Stage(this.part(".stage"), zoom);
    find("#panes").append(this.section);
    // Each counter has room for its longest value, so that none runs into the next or moves it.
    const { world, packed, largest, node } = track;
    const longest = { visits: grouped(packed.visits), waiting: grouped(node.length), at: world.name(world.size - 1), distance: grouped(largest) };
    for (const [name, text] of Object.entries(longest)) this.part(`.${name} dd`).style.minWidth = `${text.length}ch`;
    this.part(".code").hidden = !packed.lines.some(Boolean);
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, this.section);
  }

  /** The learner's line at the step that is shown, or 0. */
  get line() {
    return this.track.packed.lines[this.track.step] ?? 0;
  }

  /** @param {import("./model.js").Words} words */
  speak({ captions, labels }) {
    const caption = captions[this.index];
    const texts = {
      ".name": caption.name,
      ".how": caption.how,
      ".visits dt": labels.visits,
      ".at dt": labels.at,
      ".waiting dt": caption.frontier,
      ".distance dt": caption.distance,
      ".frontier .label": caption.frontier,
    };
    for (const [selector, text] of Object.entries(texts)) write(this.part(selector), text);
    this.part("ol").dataset.empty = labels.empty;
    for (const selector of [".waiting", ".distance", "ol"]) this.part(selector).hidden = !caption.frontier;
    this.part("canvas").setAttribute("aria-label", `${caption.name}: ${caption.outcome}`);
  }

  /**
   * @param {number} step
   * @param {import("./model.js").Words} words
   */
  render(step, { captions, labels }) {
    const { track, stage } = this;
    const { world } = track;
    /** @param {number} entry */
    const name = (entry) => (track.node[entry] < world.size ? world.name(track.node[entry]) : labels.outside);
    /** @param {number} entry */
    const chip = (entry) => element("li", name(entry), `chip ${track.isStale(entry) ? "stale" : track.chased[entry] ? "fire" : ""}`);
    const hasMoved = step !== track.step;
    track.seek(step);
    if (hasMoved) stage.follow();
    stage.draw();
    write(this.part(".visits dd"), grouped(Math.min(step, track.packed.visits)));
    write(this.part(".waiting dd"), grouped(track.waiting));
    write(this.part(".at dd"), track.current < 0 ? "–" : name(track.current));
    write(this.part(".distance dd"), track.current < 0 ? "–" : grouped(track.distance[track.current]));
    this.section.classList.toggle("over", track.isOver);
    write(this.part(".outcome"), track.isOver ? captions[this.index].outcome : "");
    write(this.part(".stale-count"), track.stale ? counted(labels.stale, track.stale) : "");
    this.part("ol").replaceChildren(...track.frontier.map(chip));
    this.part(".code").replaceChildren(...(this.line ? codeLine(labels, [this.line, track.data.code[this.line] ?? ""]) : []));
  }
}
