// Panels of which one is shown. The arrow keys move between their tabs.

import { button, h } from "../dom.js";

/**
 * @param {[string, string, HTMLElement][]} panels Each an id, a name and its contents.
 * @param {(id: string) => void} onShow
 */
export function tabs(panels, onShow) {
  const parts = panels.map(([id, name, contents]) => {
    const tab = button(name, () => show(id));
    Object.assign(tab, { id: `tab-${id}`, role: "tab" });
    tab.setAttribute("aria-controls", `panel-${id}`);
    return { id, tab, panel: h("div", { id: `panel-${id}`, class: "panel", role: "tabpanel", tabindex: 0, "aria-labelledby": tab.id }, contents) };
  });
  const list = h("div", { class: "tabs", role: "tablist" }, parts.map(({ tab }) => tab));

  /** @param {string} wanted */
  function show(wanted) {
    const losesFocus = parts.some(({ id, panel }) => id !== wanted && panel.contains(document.activeElement));
    for (const { id, tab, panel } of parts) {
      panel.hidden = id !== wanted;
      tab.tabIndex = id === wanted ? 0 : -1;
      tab.setAttribute("aria-selected", String(id === wanted));
      if (losesFocus && id === wanted) panel.focus({ preventScroll: true });
    }
    onShow(wanted);
  }

  list.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && parts.at((parts.findIndex(({ tab }) => tab === event.target) + step) % parts.length);
    if (!next) return;
    show(next.id);
    next.tab.focus();
  });
  show(parts[0].id);
  return { list, panels: parts.map(({ panel }) => panel), show };
}
