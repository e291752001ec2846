/** @typedef {(key: string, args?: Record<string, string | number>) => string} Say */

/**
 * An element whose classes each get the prefix `step-`. What is false or empty is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...(Node | string | false | null | undefined)} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  for (const name of classes.split(" ")) if (name) element.classList.add(`step-${name}`);
  for (const child of children) if (child) element.append(child);
  return element;
}
