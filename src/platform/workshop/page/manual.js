// docs/lua.md, as the reference beside the editor and as its completions.

import { reference } from "./api.js";
import { make } from "./ui.js";

/** A row of a table whose first cell is code. */
const ENTRY = /^\| (`.*?`) \| (.*) \|$/;

const withoutLinks = (text) => text.replace(/\[(.*?)\]\(.*?\)/g, "$1").replaceAll("*", "");

function inline(text) {
  return text.split("`").map((part, place) => (place % 2 ? make("code", {}, part) : withoutLinks(part)));
}

function entriesIn(text) {
  return text.split("\n").map((line) => ENTRY.exec(line)).filter(Boolean).map(([, code, meaning]) => ({ code, meaning }));
}

function block(text) {
  if (text.startsWith("## ")) return make("h3", {}, text.slice(3));
  if (text.startsWith("```")) return make("pre", {}, text.split("\n").slice(1, -1).join("\n"));
  if (!text.startsWith("|")) return make("p", {}, ...inline(text));
  const pair = ({ code, meaning }) => [make("dt", {}, ...inline(code)), make("dd", {}, ...inline(meaning))];
  return make("dl", {}, ...entriesIn(text).flatMap(pair));
}

export function showManual(parent) {
  const [, ...blocks] = reference.manual.trim().match(/```[^]*?```|(?:.+\n?)+/g);
  parent.replaceChildren(...blocks.map((text) => block(text.trim())));
}

export const completions = entriesIn(reference.manual).flatMap(({ code, meaning }) =>
  [...code.matchAll(/`([\w.]+)(\(.*?\))?`/g)].map(([, label, detail]) => ({
    label,
    detail,
    info: withoutLinks(meaning).replaceAll("`", ""),
    type: detail ? "function" : "variable",
  })),
);
