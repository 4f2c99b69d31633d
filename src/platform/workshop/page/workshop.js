// Shows the part of the workshop that the address names: #game/NAME, #tiles, #files, or else the gallery.

import * as desk from "./desk.js";
import "./files.js";
import * as gallery from "./gallery.js";
import * as preview from "./preview.js";
import * as tiles from "./tiles.js";
import { $, toast } from "./ui.js";

async function show() {
  const [part, name] = location.hash.slice(1).split("/");
  const section = { game: "desk", tiles: "tiles", files: "files" }[part] ?? "gallery";
  desk.close();
  preview.stop();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const other of document.querySelectorAll("main > section")) other.hidden = other.id !== section;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === location.hash ? "page" : null;
  $("side").hidden = section !== "desk" && section !== "tiles";
  $("panels").hidden = $("keep-place-label").hidden = section !== "desk";
  if (section === "desk") await desk.open(decodeURIComponent(name)).catch(leaveMissingGame);
  if (section === "tiles") await tiles.open();
  if (section === "gallery") await gallery.open();
}

function leaveMissingGame(error) {
  toast(error.message);
  if (error.status) location.hash = "";
}

// Whatever the handheld refuses, it says why.
addEventListener("unhandledrejection", ({ reason }) => toast(reason.message));
addEventListener("hashchange", show);
show();
