// The page's text and controls. Whatever comes from the data is set as text, never as markup.

import { Palette, Picture, letter, prepare, shape } from "./draw.js";
import { Parent } from "./frame.js";
import { State, Track, nameOf } from "./model.js";

const MAX_SPEED = 2 ** 20;
const LEAST_PICTURE_HEIGHT = 280;
/** In a frame, whose height follows the page's, the pictures cannot follow the window's. */
const FRAMED_HEIGHTS = { framed: 380, driven: 280 };

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));
/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");

/** @type {import("./model.js").Data} */
const data = JSON.parse(find("#data").textContent ?? "");
const root = document.documentElement;
const scrubber = /** @type {HTMLInputElement} */ (find("#scrubber"));
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const panes = data.tracks.map((packed) => {
  const template = /** @type {HTMLTemplateElement} */ (find("#pane"));
  const section = find("section", document.importNode(template.content, true));
  find("#panes").append(section);
  return { section, track: new Track(data, packed) };
});

/** @type {Picture[]} */
let pictures = [];
let words = data.words[data.locale];
let step = 0;
let speed = data.speed;
/** @type {{since: number, from: number} | null} */
let playing = null;
let frameIsDue = false;
let laidOutWidth = 0;
const outer = data.framing === "alone" ? null : new Parent(obey);

/**
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * Leaves unchanged text alone, so that a screen reader says it once.
 * @param {HTMLElement} target
 * @param {string} text
 */
function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {string} locale */
function speak(locale) {
  words = data.words[locale];
  root.lang = locale;
  document.title = `${words.title} · kote`;
  write(find("#title"), words.title);
  write(find("#subtitle"), words.subtitle);
  write(find("#keys"), words.labels.keys);
  Object.assign(find("#language"), locale === "ko" ? { lang: "en", textContent: "English" } : { lang: "ko", textContent: "한국어" });
  for (const control of document.querySelectorAll("[data-label]")) {
    const label = words.labels[control.getAttribute("data-label") ?? ""];
    control.setAttribute("aria-label", label);
    control.setAttribute("title", label);
  }
  panes.forEach(({ section }, index) => {
    const caption = words.captions[index];
    write(find(".name", section), caption.name);
    write(find(".how", section), caption.how);
    write(find(".visits dt", section), words.labels.visits);
    write(find(".at dt", section), words.labels.at);
    write(find(".waiting dt", section), caption.frontier);
    write(find(".distance dt", section), caption.distance);
    write(find(".frontier span", section), caption.frontier);
    find("ol", section).dataset.empty = words.labels.empty;
    for (const part of [".waiting", ".distance", "ol"]) find(part, section).hidden = !caption.frontier;
    find("canvas", section).setAttribute("aria-label", `${caption.name}: ${caption.outcome}`);
  });
  find("#notes").replaceChildren(...words.notes.map(noteItem));
  layOut();
}

/** @param {{text: string, step: number | null}} note */
function noteItem({ text, step }) {
  const item = element("li", text);
  if (step !== null) {
    const button = element("button", words.labels.show);
    button.addEventListener("click", () => stopAt(step));
    item.className = "finding";
    item.append(button);
  }
  return item;
}

/**
 * @param {Palette} palette
 * @param {[string, string, string]} key
 */
function legendItem(palette, [name, mark, meaning]) {
  const state = State[/** @type {keyof typeof State} */ (name)];
  const canvas = document.createElement("canvas");
  const pen = prepare(canvas, 22, 22);
  const shown = { wall: { "*": "✱", F: "⚑" }[mark], visited: mark, faulty: mark }[name];
  shape(pen, palette, [11, 11], 18, { state });
  letter(pen, shown ?? "", [11, 11], 22, palette.inks[state]);
  const item = element("li", meaning);
  item.prepend(canvas);
  return item;
}

/** Gives the pictures the height that the rest of the page leaves. */
function layOut() {
  const palette = new Palette();
  const canvases = panes.map(({ section }) => /** @type {HTMLCanvasElement} */ (find("canvas", section)));
  find("#legend").replaceChildren(...words.legend.map((key) => legendItem(palette, key)));
  find("#position").style.minWidth = `${2 * grouped(data.steps).length + 3}ch`;
  for (const canvas of canvases) prepare(canvas, 1, 1);
  pictures = [];
  render();
  const around = find("#legend").getBoundingClientRect().bottom + scrollY + find("footer").offsetHeight;
  const furtherRows = find("#panes").offsetHeight - panes[0].section.offsetHeight;
  const left = Math.max(LEAST_PICTURE_HEIGHT, innerHeight - around + furtherRows - 16);
  const height = data.framing === "alone" ? left : FRAMED_HEIGHTS[data.framing];
  laidOutWidth = innerWidth;
  pictures = panes.map(({ section, track }, index) => {
    return new Picture(canvases[index], track, palette, Math.max(1, find(".stage", section).clientWidth), height);
  });
  render();
  outer?.measure();
}

function render() {
  panes.forEach(({ section, track }, index) => {
    /** @param {number} entry */
    const name = (entry) =>
      track.node[entry] < data.ground.length ? nameOf(data, track.node[entry]) : words.labels.outside;
    track.seek(step);
    pictures[index]?.draw();
    write(find(".visits dd", section), grouped(Math.min(step, track.packed.visits)));
    write(find(".waiting dd", section), grouped(track.waiting));
    write(find(".at dd", section), track.current < 0 ? "–" : name(track.current));
    write(find(".distance dd", section), track.current < 0 ? "–" : grouped(track.distance[track.current]));
    write(find(".outcome", section), track.isOver ? words.captions[index].outcome : "");
    find("ol", section).replaceChildren(...track.frontier.map((entry) => element("li", name(entry))));
  });
  const lines = panes.find(({ section }) => !section.hidden)?.track.packed.lines ?? [];
  outer?.tell("line", lines[Math.min(step, lines.length - 1)]);
  scrubber.value = `${step}`;
  write(find("#position"), `${grouped(step)} / ${grouped(data.steps)}`);
  write(find("#play"), playing ? words.labels.pause : words.labels.play);
  write(find("#speed"), words.labels.speed.replace("{speed}", grouped(speed)));
}

function requestFrame() {
  if (!frameIsDue) requestAnimationFrame(advance);
  frameIsDue = true;
}

function advance() {
  frameIsDue = false;
  if (!playing) return;
  const before = step;
  step = Math.min(data.steps, playing.from + Math.floor(((performance.now() - playing.since) * speed) / 1000));
  if (step === data.steps) playing = null;
  if (step !== before) render();
  requestFrame();
}

/** @param {number} from */
function playFrom(from) {
  step = from;
  playing = { since: performance.now(), from };
  render();
  requestFrame();
}

/** @param {number} wanted */
function stopAt(wanted) {
  step = Math.max(0, Math.min(data.steps, wanted));
  playing = null;
  render();
}

/** @param {number} wanted */
function setSpeed(wanted) {
  speed = Math.max(1, Math.min(MAX_SPEED, wanted));
  if (playing) playFrom(step);
  else render();
}

/** @param {boolean} dark */
function setTheme(dark) {
  root.dataset.theme = dark ? "dark" : "light";
  layOut();
}

/** @param {number} pair */
function showOnly(pair) {
  panes.forEach(({ section }, index) => (section.hidden = Math.floor(index / 2) !== pair));
}

/** @param {import("./frame.js").Order} order */
function obey({ step, pair, theme }) {
  if (theme && theme !== root.dataset.theme) setTheme(theme === "dark");
  const isOther = pair !== undefined && panes[pair * 2] && panes.some(({ section }, index) => section.hidden === (Math.floor(index / 2) === pair));
  if (isOther) {
    showOnly(pair);
    layOut();
  }
  if (step !== undefined) stopAt(step);
}

function nextFinding() {
  const steps = words.notes.flatMap((note) => note.step ?? []).sort((a, b) => a - b);
  if (steps.length) stopAt(steps.find((later) => later > step) ?? steps[0]);
}

const buttons = {
  play: () => (playing ? stopAt(step) : playFrom(step % data.steps)),
  back: () => stopAt(step - 1),
  forward: () => stopAt(step + 1),
  first: () => stopAt(0),
  last: () => stopAt(data.steps),
  slower: () => setSpeed(speed / 2),
  faster: () => setSpeed(speed * 2),
  language: () => speak(root.lang === "ko" ? "en" : "ko"),
  theme: () => setTheme(root.dataset.theme !== "dark"),
};
/** @type {Record<string, () => void>} */
const keys = {
  " ": buttons.play,
  ArrowLeft: buttons.back,
  ArrowRight: buttons.forward,
  Home: buttons.first,
  End: buttons.last,
  PageUp: () => stopAt(step - Math.ceil(data.steps / 10)),
  PageDown: () => stopAt(step + Math.ceil(data.steps / 10)),
  "-": buttons.slower,
  "+": buttons.faster,
  "=": buttons.faster,
  f: nextFinding,
  ㄹ: nextFinding,
};

for (const [id, act] of Object.entries(buttons)) find(`#${id}`).addEventListener("click", act);
addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (data.framing === "driven" || pressesButton || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("resize", () => (outer && innerWidth === laidOutWidth) || layOut());
if (!outer) prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
scrubber.addEventListener("input", () => stopAt(scrubber.valueAsNumber));

scrubber.max = `${data.steps}`;
root.dataset.theme = prefersDark.matches ? "dark" : "light";
root.dataset.framing = data.framing;
if (data.framing === "driven") showOnly(0);
speak(data.locale);
if (data.framing !== "driven" && !matchMedia("(prefers-reduced-motion: reduce)").matches) playFrom(0);
