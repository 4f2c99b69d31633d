// The workshop's editor, on CodeMirror. `scripts/bundle-editor` makes one file of it.
// src/platform/workshop/page/plain-editor.js has the same functions.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap, completeAnyWord } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, bracketMatching, indentOnInput, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** Marks a change that was not typed. */
const fromOutside = Annotation.define();

const colors = HighlightStyle.define([
  { tag: tags.keyword, color: "#ffcc33" },
  { tag: tags.string, color: "#a6de5c" },
  { tag: tags.number, color: "#ffa3b0" },
  { tag: tags.comment, color: "#9aa8cc", fontStyle: "italic" },
  { tag: tags.standard(tags.variableName), color: "#a5d2fa" },
]);

const theme = EditorView.theme(
  {
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "22px" },
    ".cm-gutters": { border: "none", background: "var(--night)", color: "var(--steel)" },
    ".cm-activeLine": { background: "#ffffff0d" },
    "&.cm-focused .cm-selectionLayer .cm-selectionBackground": { background: "var(--slate) !important" },
    ".cm-tooltip": { background: "var(--navy)", border: "1px solid var(--slate)" },
  },
  { dark: true },
);

function completerOf(options) {
  return (context) => {
    const word = context.matchBefore(/[A-Za-z_][\w.]*/);
    const isInText = /string|comment/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
    if (isInText || (!word && !context.explicit)) return null;
    // A word that is whole already must not turn Enter into a choice.
    if (!context.explicit && /^(do|end|else|then|true|false|nil|return)$/.test(word.text)) return null;
    const ownWords = word?.text.includes(".") ? [] : (completeAnyWord(context)?.options ?? []);
    const isNew = (own) => !options.some((option) => option.label === own.label);
    return { from: word?.from ?? context.pos, options: [...options, ...ownWords.filter(isNew).map((own) => ({ ...own, boost: -50 }))] };
  };
}

export function createEditor(parent, { text, completions, onChange }) {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      [lineNumbers(), lintGutter(), highlightActiveLine(), drawSelection(), EditorView.lineWrapping, theme],
      [history(), indentOnInput(), bracketMatching(), closeBrackets()],
      [StreamLanguage.define(lua), syntaxHighlighting(colors)],
      autocompletion({ override: [completerOf(completions)] }),
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "main.lua" }),
      EditorView.updateListener.of((update) => {
        const isTyped = !update.transactions.some((transaction) => transaction.annotation(fromOutside));
        if (update.docChanged && isTyped) onChange(update.state.doc.toString());
      }),
    ],
  });
  const lineAt = (number) => view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));

  return {
    insert(words) {
      view.dispatch(view.state.replaceSelection(words), { scrollIntoView: true });
      view.focus();
    },
    /** This is not told to onChange. */
    setText(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: fromOutside.of(true) });
    },
    showFault(fault) {
      const mark = ({ from, to }) => ({ from, to, severity: "error", message: fault.message });
      view.dispatch(setDiagnostics(view.state, fault ? [mark(lineAt(fault.line))] : []));
    },
    goTo(line) {
      view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
      view.focus();
    },
  };
}
