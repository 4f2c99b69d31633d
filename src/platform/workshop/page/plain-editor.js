// The editor of a build without CodeMirror. editor/editor.js in the source has the same functions.

import { make } from "./ui.js";

const INDENT = "  ";
const OPENS_BLOCK = /(\b(then|do|else)|\bfunction\b.*\)|\{)\s*$/;
const ENDS_BLOCK = /^ *(end\b|else\b|elseif\b|\})/;

const indentOf = (line) => line.match(/^ */)[0];
const indentAfter = (line) => indentOf(line) + (OPENS_BLOCK.test(line) ? INDENT : "");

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

  const linesToCaret = () => area.value.slice(0, area.selectionStart).split("\n");

  function outdentEndOfBlock() {
    const [line, above = ""] = linesToCaret().reverse();
    const isTooDeep = indentOf(line).length >= Math.max(INDENT.length, indentAfter(above).length);
    if (!ENDS_BLOCK.test(line) || !isTooDeep) return;
    area.selectionStart -= line.length;
    insert(line.slice(INDENT.length));
  }

  area.onscroll = () => (numbers.scrollTop = area.scrollTop);
  area.onkeydown = ({ key }) => {
    if (key === "Enter") outdentEndOfBlock();
  };
  // The browser makes the new line itself, since only then does it scroll to it.
  area.oninput = ({ inputType }) => {
    const indent = inputType === "insertLineBreak" && indentAfter(linesToCaret().at(-2));
    if (indent) insert(indent);
    number();
    onChange(area.value);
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
