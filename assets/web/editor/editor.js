// The code editor: CodeMirror if this kote was built with it, or else a plain one.

import { plainEditor } from "./plain.js";

/**
 * @typedef {object} Settings
 * @property {string} text
 * @property {string} language The id of one of kote's.
 * @property {string} label
 * @property {(text: string) => void} changed
 */
/**
 * Lines are counted from 1.
 * @typedef {object} Editor
 * @property {() => string} text
 * @property {(text: string) => void} setText
 * @property {(marks: import("../notices").Mark[]) => void} mark A mark goes when its line is edited.
 * @property {(line: number) => void} point Shows the line that is running; 0 is none.
 * @property {(line: number, takesFocus: boolean) => void} reveal
 * @property {() => void} destroy
 */
/** @typedef {(parent: HTMLElement, settings: Settings) => Editor} CreateEditor */

/** Made from `tools/web/codemirror.js`. The server gives an empty module where it was not. */
const BUNDLE = "./codemirror.bundle.js";

/** @type {CreateEditor} */
export const createEditor = (await import(BUNDLE)).codeMirror ?? plainEditor;
