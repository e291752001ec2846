// The page's layout and controls.

import { Picture } from "./draw.js";
import { Parent } from "./frame.js";
import { World } from "./model.js";
import { Palette } from "./paint.js";
import { Pane } from "./pane.js";
import { answerBox, counted, find, grouped, legendItem, noteItem, write } from "./text.js";
import { Track } from "./track.js";

const MAX_SPEED = 2 ** 20;
const LEAST_PICTURE_HEIGHT = 280;
/** In a frame, whose height follows the page's, the pictures cannot follow the window's. */
const FRAMED_HEIGHTS = { framed: 380, driven: 170 };
const PAN = 80;

/** @type {import("./model.js").Data} */
const data = JSON.parse(find("#data").textContent ?? "");
const root = document.documentElement;
const scrubber = /** @type {HTMLInputElement} */ (find("#scrubber"));
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const world = new World(data);
const panes = data.tracks.map((packed, index) => new Pane(new Track(world, packed), index, zoom));
const outer = data.framing === "alone" ? null : new Parent(obey);
const shownPanes = () => panes.filter((pane) => !pane.section.hidden);

let words = data.words[data.locale];
let step = 0;
let speed = data.speed;
/** @type {{since: number, from: number} | null} */
let playing = null;
let frameIsDue = false;
let laidOut = { width: 0, height: 0 };
/** @type {number | null} The size of a node, once the reader has chosen one. */
let chosenSize = null;

/** @param {string} locale */
function speak(locale) {
  words = data.words[locale];
  const { labels } = words;
  root.lang = locale;
  document.title = `${words.title} · kote`;
  write(find("#title"), words.title);
  write(find("#subtitle"), words.subtitle);
  write(find("#keys"), labels.keys);
  Object.assign(find("#language"), locale === "ko" ? { lang: "en", textContent: "English" } : { lang: "ko", textContent: "한국어" });
  for (const control of document.querySelectorAll("[data-label]")) {
    const label = labels[control.getAttribute("data-label") ?? ""];
    control.setAttribute("aria-label", label);
    control.setAttribute("title", label);
  }
  for (const pane of panes) pane.speak(words);
  const { expected, yours } = data;
  find("#answers").replaceChildren(...(expected ? [answerBox("expected", expected, labels)] : []), ...(yours ? [answerBox("yours", yours, labels)] : []));
  find("#notes").replaceChildren(...words.notes.map((note) => noteItem(note, labels, () => goTo(note))));
  find("#summary").hidden = !expected && !yours && !words.notes.length;
  layOut();
}

/** Gives the pictures the height that the rest of the page leaves. */
function layOut() {
  const palette = new Palette();
  find("#legend").replaceChildren(...words.legend.map((key) => legendItem(palette, key, world.name(0))));
  find("#position").style.minWidth = `${2 * grouped(data.steps).length + 3}ch`;
  for (const { stage } of panes) stage.clear();
  render();
  const around = find("#legend").getBoundingClientRect().bottom + scrollY + find("footer").offsetHeight;
  const furtherRows = find("#panes").offsetHeight - panes[0].section.offsetHeight;
  const left = Math.max(LEAST_PICTURE_HEIGHT, innerHeight - around + furtherRows - 16);
  const height = data.framing === "alone" ? left : FRAMED_HEIGHTS[data.framing];
  // The pictures may give the window a scrollbar, and so leave themselves less width.
  for (let attempt = 0, width = 0; attempt < 2 && width !== root.clientWidth; attempt++) {
    width = root.clientWidth;
    for (const { stage, track } of shownPanes()) {
      const picture = new Picture(track, palette, [Math.max(40, stage.element.offsetWidth - 1), height], words.labels.layer);
      stage.show(picture, chosenSize ?? picture.usual);
    }
  }
  const { least = 0, most = 0 } = shownPanes()[0].stage.picture ?? {};
  find("#zoom").hidden = least === most;
  laidOut = { width: innerWidth, height: innerHeight };
  outer?.measure();
}

function render() {
  for (const pane of shownPanes()) pane.render(step, words);
  outer?.tell("line", shownPanes().find((pane) => pane.line)?.line ?? 0);
  scrubber.value = `${step}`;
  write(find("#position"), `${grouped(step)} / ${grouped(data.steps)}`);
  write(find("#play"), playing ? words.labels.pause : words.labels.play);
  write(find("#speed"), counted(words.labels.speed, speed));
}

/**
 * @param {number} factor
 * @param {number[]} [about]
 */
function zoom(factor, about) {
  const first = shownPanes()[0].stage.picture;
  if (!first) return;
  chosenSize = Math.max(first.least, Math.min(first.most, (chosenSize ?? first.size) * factor));
  for (const { stage } of shownPanes()) if (stage.picture) stage.show(stage.picture, chosenSize, about);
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
  for (const pane of panes) pane.section.hidden = pane.pair !== pair;
}

/** @param {import("./frame.js").Order} order */
function obey({ step, pending = 0, pair, theme }) {
  for (const { track } of panes) track.pending = pending;
  if (theme && theme !== root.dataset.theme) setTheme(theme === "dark");
  const hasPair = pair !== undefined && panes.some((pane) => pane.pair === pair);
  if (hasPair && panes.some((pane) => pane.section.hidden === (pane.pair === pair))) {
    showOnly(pair);
    layOut();
  }
  if (step !== undefined) stopAt(step);
}

/** @param {import("./model.js").Note} note */
function goTo({ step, track }) {
  const { section, stage } = panes[2 * track];
  if (section.hidden) obey({ pair: track });
  stopAt(step ?? 0);
  stage.follow(true);
  stage.element.scrollIntoView({ block: "nearest" });
}

function nextFinding() {
  const notes = words.notes.filter((note) => note.step !== null).sort((a, b) => Number(a.step) - Number(b.step));
  if (notes.length) goTo(notes.find((note) => Number(note.step) > step) ?? notes[0]);
}

const buttons = {
  play: () => (playing ? stopAt(step) : playFrom(step % data.steps)),
  back: () => stopAt(step - 1),
  forward: () => stopAt(step + 1),
  first: () => stopAt(0),
  last: () => stopAt(data.steps),
  slower: () => setSpeed(speed / 2),
  faster: () => setSpeed(speed * 2),
  closer: () => zoom(2),
  farther: () => zoom(1 / 2),
  language: () => speak(root.lang === "ko" ? "en" : "ko"),
  theme: () => setTheme(root.dataset.theme !== "dark"),
};
/** @type {Record<string, () => void>} The Korean letters are the same keys with Hangul input on. */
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
  z: buttons.closer,
  ㅋ: buttons.closer,
  x: buttons.farther,
  ㅌ: buttons.farther,
};
/** @type {Record<string, number[]>} With Shift. */
const pans = { ArrowLeft: [-PAN, 0], ArrowRight: [PAN, 0], ArrowUp: [0, -PAN], ArrowDown: [0, PAN] };

/** @param {KeyboardEvent} event */
function press(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.shiftKey && Object.hasOwn(pans, key)) for (const { stage } of panes) stage.element.scrollBy(pans[key][0], pans[key][1]);
  else if (Object.hasOwn(keys, key)) keys[key]();
  else return;
  event.preventDefault();
}

for (const [id, act] of Object.entries(buttons)) find(`#${id}`).addEventListener("click", act);
if (data.framing !== "driven") addEventListener("keydown", press);
// Space is always play and pause, though a browser would press the button that has the focus. Enter does that.
addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
addEventListener("resize", () => (innerWidth !== laidOut.width || (!outer && innerHeight !== laidOut.height)) && layOut());
if (!outer) prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
scrubber.addEventListener("input", () => stopAt(scrubber.valueAsNumber));

scrubber.max = `${data.steps}`;
root.dataset.theme = prefersDark.matches ? "dark" : "light";
root.dataset.framing = data.framing;
if (data.framing === "driven") showOnly(0);
speak(data.locale);
if (data.framing !== "driven" && !matchMedia("(prefers-reduced-motion: reduce)").matches) playFrom(0);
