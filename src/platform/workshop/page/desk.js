// One game being worked on: its code, and the panels beside it.

import { call } from "./api.js";
import { Draft } from "./draft.js";
import { createEditor } from "./editor.js";
import { completions, showManual } from "./manual.js";
import * as media from "./media.js";
import * as preview from "./preview.js";
import { $, button, choices, make, toast } from "./ui.js";

const LOOK_EVERY_MS = 1500;

/** The game's name, its draft and its editor, while one is open. */
let current = null;
let wanted = null;

export async function open(game) {
  wanted = game;
  $("game-name").textContent = game;
  const draft = await Draft.open(game, {
    state: (words) => ($("save-state").textContent = words),
    clash: (isThere) => ($("clash").hidden = !isThere),
    saved: () => preview.reload(),
    replaced(text) {
      current.editor.setText(text);
      preview.reload();
    },
  });
  if (wanted !== game) return;
  const editor = createEditor($("editor"), { text: draft.text, completions, onChange: (text) => draft.change(text) });
  current = { game, draft, editor };
  media.open(game, (text) => editor.insert(text));
  preview.start(game, showFault);
  showPanels();
  await Promise.all([draft.save(), look()]);
}

export function close() {
  current?.draft.close();
  current = wanted = null;
  $("editor").replaceChildren();
  $("clash").hidden = $("fault").hidden = true;
}

function showFault(fault) {
  $("fault").hidden = !fault;
  $("fault").textContent = fault?.message ?? "";
  $("fault").onclick = () => fault.line && current.editor.goTo(fault.line);
  current?.editor.showFault(fault?.line ? fault : null);
}

/** Notices what another tab, or another program, has changed. */
async function look() {
  if (!current || document.hidden) return;
  const { game, draft } = current;
  // A handheld that does not answer is told of at the next save.
  const outline = await call("GET", ["games", game]).catch(() => null);
  if (!outline || current?.draft !== draft) return;
  media.showPictures(outline.pictures);
  if (outline.version !== draft.version) await draft.follow();
}

function showPanels() {
  const panels = [...$("panels").querySelectorAll("[data-title]")];
  choices($("panel-tabs"), panels.map((value) => ({ label: value.dataset.title, value })), (chosen) => {
    for (const panel of panels) panel.hidden = panel !== chosen;
    if (chosen === $("versions")) showVersions();
  });
}

async function showVersions() {
  const times = await call("GET", ["games", current.game, "versions"]);
  const note = "One is kept each minute while you type, and before any large change. Going back keeps the present code too.";
  $("versions").replaceChildren(make("p", { className: "quiet" }, note), ...times.map(versionRow));
}

function versionRow(time) {
  const code = make("pre");
  const ontoggle = async () => (code.textContent = (await call("GET", ["games", current.game, "versions", time])).text);
  const details = make("details", { ontoggle }, make("summary", {}, new Date(time).toLocaleString()), code);
  return make("div", { className: "bar" }, details, button("Go back to this", () => goBackTo(time)));
}

async function goBackTo(time) {
  const { game, draft, editor } = current;
  const { text } = await call("GET", ["games", game, "versions", time]);
  await draft.save();
  editor.setText(text);
  draft.change(text);
  await draft.save(true);
  await showVersions();
}

$("keep-mine").onclick = () => current.draft.save(true);
$("take-theirs").onclick = () => current.draft.takeTheirs();
$("play").onclick = async () => {
  const { game, draft } = current;
  await draft.save();
  await call("POST", ["games", game, "play"]);
  toast("The console is opening it, or will when it next starts. It goes on from its own save.");
};

addEventListener("keydown", (event) => {
  if (!current || !(event.ctrlKey || event.metaKey)) return;
  if (event.key === "s") current.draft.save();
  else if (event.key === "Enter") $("preview").focus();
  else return;
  event.preventDefault();
  event.stopPropagation();
}, true);

showManual($("reference"));
setInterval(look, LOOK_EVERY_MS);
