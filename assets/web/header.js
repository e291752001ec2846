// The bar at the top: where to go, the exam's clock, the language and the theme.

import { button, fill, h } from "./dom.js";
import { looks, say, switchLocale, switchTheme } from "./looks.js";
import { addressOf, secondsLeft, standing } from "./standing.js";

const HURRY_SECONDS = 300;

const clock = h("a", { class: "clock", href: "#exam", role: "timer" });
const papers = h("nav", "papers");

function tick() {
  const left = secondsLeft();
  const parts = [Math.floor(left / 60) % 60, left % 60].map((part) => String(part).padStart(2, "0"));
  const wasRunning = clock.dataset.state === "running";
  clock.hidden = !standing.exam;
  clock.dataset.state = standing.exam && left ? "running" : "";
  clock.classList.toggle("hurry", left < HURRY_SECONDS);
  clock.textContent = left ? [Math.floor(left / 3600), ...parts].join(":") : say("web.exam-over");
  if (wasRunning && standing.exam && !left) dispatchEvent(new Event("timeup"));
}

function showExam() {
  const open = new URLSearchParams(location.hash.split("?")[1]).get("id");
  const link = (/** @type {{ problem: string, title: string }} */ { problem, title }, /** @type {number} */ index) =>
    h("a", { href: addressOf(problem), title, "aria-label": title, "aria-current": problem === open && "page" }, index + 1);
  if (!papers.contains(document.activeElement) || !standing.exam) fill(papers, standing.exam?.papers.map(link));
  tick();
}

setInterval(() => standing.exam && tick(), 250);
addEventListener("standingchange", showExam);

/**
 * @param {string} place The view that is shown.
 * @param {() => Promise<void>} redraw
 */
export function showHeader(place, redraw) {
  const link = (/** @type {string} */ to, /** @type {string} */ name) => h("a", { href: `#${to}`, "aria-current": to === place && "page" }, name);
  const locale = button(say("web.other-language"), async () => {
    switchLocale();
    await redraw();
    document.getElementById("locale")?.focus();
  }, "quiet");
  locale.id = "locale";
  const theme = button("", () => {
    switchTheme();
    nameTheme();
  }, "quiet theme");
  const nameTheme = () => {
    theme.title = say(looks.theme === "light" ? "web.to-dark" : "web.to-light");
    theme.setAttribute("aria-label", theme.title);
  };
  nameTheme();
  clock.title = say("web.exam-left");
  fill(
    /** @type {HTMLElement} */ (document.getElementById("top")),
    h("a", { class: "logo", href: "#" }, h("img", { src: "icon.svg", alt: "" }), "kote"),
    h("nav", "places", link("", say("web.problems")), link("exam", say("web.exam")), link("paste", say("web.paste"))),
    h("div", "tools", papers, clock, locale, theme),
  );
  showExam();
}
