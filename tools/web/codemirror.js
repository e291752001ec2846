// The practice page's editor. `bundle.mjs` joins it with CodeMirror's packages.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { StreamLanguage, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { csharp, kotlin } from "@codemirror/legacy-modes/mode/clike";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {import("@codemirror/view").DecorationSet} DecorationSet */

/** @type {Record<string, () => import("@codemirror/state").Extension>} */
const LANGUAGES = {
  c: cpp,
  cpp,
  go,
  java,
  javascript,
  python,
  rust,
  csharp: () => StreamLanguage.define(csharp),
  kotlin: () => StreamLanguage.define(kotlin),
};

class Reason extends WidgetType {
  /** @param {import("../../assets/web/notices").Mark} mark */
  constructor(mark) {
    super();
    this.mark = mark;
  }

  toDOM() {
    const className = `reason ${this.mark.is_certain ? "at-fault" : "suspect"}`;
    return Object.assign(document.createElement("div"), { className, textContent: this.mark.reason.replaceAll("`", "") });
  }
}

/** Decorations of whole lines. They move with the text, and go when their line is edited. */
function lineMarks() {
  /** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, change) {
      const isUntouched = (/** @type {number} */ at) => {
        const { from, to } = change.startState.doc.lineAt(at);
        return !change.changes.touchesRange(from, to);
      };
      const given = change.effects.find((effect) => effect.is(set));
      return given?.value ?? (change.docChanged ? marks.update({ filter: isUntouched }).map(change.changes) : marks);
    },
    provide: (own) => EditorView.decorations.from(own),
  });
  return { set, field };
}

/** @type {import("../../assets/web/editor/editor.js").CreateEditor} */
export function codeMirror(parent, { text, language, label, changed }) {
  const [faults, running] = [lineMarks(), lineMarks()];
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      highlightActiveLineGutter(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      // Coding tests offer no completion, so it comes only with Ctrl+Space.
      autocompletion({ activateOnTyping: false }),
      syntaxHighlighting(classHighlighter),
      indentUnit.of(/^\t/m.test(text) ? "\t" : "    "),
      EditorState.tabSize.of(4),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      LANGUAGES[language]?.() ?? [],
      faults.field,
      running.field,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of((update) => update.docChanged && changed(update.state.doc.toString())),
    ],
  });
  const lineAt = (/** @type {number} */ number) => view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
  // Only the editor scrolls: on a phone the page would jump away from the result.
  const scrollTo = (/** @type {number} */ number) => {
    const [{ top }, box] = [view.lineBlockAt(lineAt(number).from), view.scrollDOM];
    if (top < box.scrollTop || top > box.scrollTop + box.clientHeight - 80) box.scrollTop = top - box.clientHeight / 2;
  };

  return {
    text: () => view.state.doc.toString(),
    setText(next) {
      // Only what differs is replaced, so the cursor stays where it is.
      const old = view.state.doc.toString();
      const most = Math.min(old.length, next.length);
      let [head, tail] = [0, 0];
      while (head < most && old[head] === next[head]) head++;
      while (head + tail < most && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
      view.dispatch({ changes: { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) } });
    },
    mark(marks) {
      const ranges = marks.flatMap((mark) => [
        Decoration.line({ class: mark.is_certain ? "at-fault" : "suspect" }).range(lineAt(mark.line).from),
        Decoration.widget({ widget: new Reason(mark), block: true, side: 1 }).range(lineAt(mark.line).to),
      ]);
      view.dispatch({ effects: faults.set.of(Decoration.set(ranges, true)) });
    },
    point(line) {
      view.dispatch({ effects: running.set.of(Decoration.set(line ? Decoration.line({ class: "running" }).range(lineAt(line).from) : [])) });
      if (line) scrollTo(line);
    },
    reveal(line, takesFocus) {
      scrollTo(line);
      if (!takesFocus) return;
      view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
