// The editor of a build without CodeMirror. editor/editor.js in the source has the same functions.

import { make } from "./ui.js";

const INDENT = "  ";

export function createEditor(parent, { text, onChange }) {
  const numbers = make("pre", { ariaHidden: true });
  const area = make("textarea", { value: text, spellcheck: false, autocapitalize: "off", ariaLabel: "main.lua" });
  let faultyLine = null;

  function number() {
    const lines = area.value.split("\n").map((_, place) => place + 1);
    numbers.replaceChildren(...lines.flatMap((line) => [line === faultyLine ? make("mark", {}, line) : line, "\n"]));
    numbers.scrollTop = area.scrollTop;
  }

  function insert(words) {
    area.focus();
    // Nothing newer types into a text area and keeps its undo.
    document.execCommand("insertText", false, words);
  }

  area.onscroll = () => (numbers.scrollTop = area.scrollTop);
  area.oninput = () => {
    number();
    onChange(area.value);
  };
  area.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
    const opensBlock = /(\b(then|do|else)|\bfunction\b.*\)|\{)\s*$/.test(line);
    insert(`\n${line.match(/^ */)[0]}${opensBlock ? INDENT : ""}`);
  };
  parent.replaceChildren(make("div", { className: "plain-editor" }, numbers, area));
  number();

  return {
    insert,
    /** This is not told to onChange. */
    setText(value) {
      area.value = value;
      number();
    },
    showFault(fault) {
      faultyLine = fault?.line;
      number();
    },
    goTo(line) {
      const at = area.value.split("\n").slice(0, line).join("\n").length;
      area.setSelectionRange(at, at);
      area.focus();
    },
  };
}
