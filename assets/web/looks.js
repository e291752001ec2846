// The language and the theme of the page, and its words.

import { recall, remember } from "./storage.js";

/** @type {{ usual: "en" | "ko", en: Record<string, string>, ko: Record<string, string> }} */
const words = await (await fetch("words.json")).json();

export const looks = {
  /** @type {"en" | "ko"} */
  locale: recall("locale") ?? (navigator.language.startsWith("ko") ? "ko" : words.usual),
  /** @type {"light" | "dark"} */
  theme: recall("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
};

function apply() {
  document.documentElement.lang = looks.locale;
  document.documentElement.dataset.theme = looks.theme;
}
apply();

export function switchLocale() {
  looks.locale = looks.locale === "en" ? "ko" : "en";
  remember("locale", looks.locale);
  apply();
}

export function switchTheme() {
  looks.theme = looks.theme === "light" ? "dark" : "light";
  remember("theme", looks.theme);
  apply();
  dispatchEvent(new Event("themechange"));
}

/**
 * A message of `messages/`, filled in as `src/messages.rs` does it.
 * @param {string} key
 * @param {Record<string, string | number>} [given]
 */
export function say(key, given = {}) {
  return (words[looks.locale][key] ?? key).replace(/\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g, (whole, name, one, many) => {
    const value = name in given ? String(given[name]) : undefined;
    return value === undefined ? whole : ((value === "1" ? one : many) ?? value);
  });
}
