// The problems by topic, with progress and a search.

import { button, complaint, fill, h } from "./dom.js";
import { say } from "./looks.js";
import { call } from "./server.js";
import { addressOf, standing } from "./standing.js";

/** @typedef {import("./notices").Entry} Entry */

/** @type {[string, (entry: Entry) => boolean][]} */
const FILTERS = [
  ["web.all", () => true],
  ["web.unsolved", (entry) => !entry.is_solved],
  ["web.solved", (entry) => entry.is_solved],
  ["web.due", (entry) => entry.is_due],
];

/** Stays while the learner visits a problem and comes back. */
const wanted = { words: "", filter: 0 };

/** @param {string} text */
const plain = (text) => text.normalize().toLowerCase().replace(/[\s-]/g, "");

/** @param {Entry} entry */
function stateOf(entry) {
  if (entry.is_due) return ["due", "↻", say("web.due")];
  if (entry.is_solved) return ["solved", "✓", say("web.solved")];
  return entry.is_tried ? ["tried", "✗", say("web.tried")] : ["untried", "", say("web.untried")];
}

/** @param {Entry} entry */
function row(entry) {
  const [state, sign, said] = stateOf(entry);
  const known = entry.aliases.filter((alias) => alias !== entry.title).join(" · ");
  return h("li", "", h("a", { href: addressOf(entry.id) },
    h("span", { class: `state ${state}`, role: "img", "aria-label": said, title: said }, sign),
    h("span", "name", entry.title, h("small", "", known)),
    entry.level !== null && h("span", "level", `Lv${entry.level}`),
  ));
}

/** @param {Entry[]} entries */
function share(entries) {
  const solved = entries.filter((entry) => entry.is_solved).length;
  return { solved, count: entries.length, bar: h("progress", { value: solved, max: entries.length, "aria-hidden": "true" }) };
}

/** @param {import("./notices").Shelf} shelf */
function topic({ name, problems }) {
  const words = wanted.words.split(/\s+/).map(plain);
  const matches = (/** @type {Entry} */ entry) => {
    const names = [name, entry.id, ...entry.titles, ...entry.aliases].map(plain).join("\n");
    return words.every((word) => names.includes(word));
  };
  const rows = problems.filter(FILTERS[wanted.filter][1]).filter(matches).map(row);
  const { solved, count, bar } = share(problems);
  return rows.length ? [h("section", "topic", h("h2", "", name, h("span", "", bar, `${solved}/${count}`)), h("ul", "", rows))] : [];
}

/** @type {import("./main.js").View} */
export async function showList(view, _, leaving) {
  const { shelves, error } = await call("list", {}, {}, leaving);
  if (leaving.aborted) return;
  if (!shelves) return fill(view, error && complaint(error));
  const all = shelves.flatMap((shelf) => shelf.problems);
  const current = all.find((entry) => entry.id === standing.current && !entry.is_solved);
  const { solved, count, bar } = share(all);
  const onward = current
    ? h("a", { class: "button primary", href: addressOf(current.id) }, say("web.go-on", { title: current.title }))
    : h("a", { class: "button primary", href: "#problem" }, say(solved ? "web.next-problem" : "web.first-problem"));

  const topics = h("div", "topics");
  const search = h("input", { type: "search", value: wanted.words, placeholder: say("web.search"), "aria-label": say("web.search") });
  const filters = FILTERS.map(([key], index) => button(say(key), () => update({ filter: index })));
  const update = (/** @type {Partial<typeof wanted>} */ change) => {
    Object.assign(wanted, change);
    filters.forEach((filter, index) => filter.setAttribute("aria-pressed", String(index === wanted.filter)));
    const found = shelves.flatMap(topic);
    fill(topics, found.length ? found : h("p", "empty", say("web.no-match"), " ", h("a", { href: "#paste" }, say("web.paste"))));
  };
  search.addEventListener("input", () => update({ words: search.value }));
  search.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && topics.querySelector("a")?.click());
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.focus();
  }, { signal: leaving });

  update({});
  fill(view, h("div", "page wide",
    h("div", "summary", h("div", "", h("h1", "", say("practice.total", { solved, count })), bar), !standing.exam && onward),
    h("div", "finder", search, h("div", "segments", filters)),
    topics,
  ));
}
