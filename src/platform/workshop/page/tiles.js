// Repainting the built-in games' tiles.

import { address, call, send } from "./api.js";
import { paint } from "./painter.js";
import * as preview from "./preview.js";
import { $, button, choices, make, toast } from "./ui.js";

/** The folder of the console's own tiles, which show in the launcher. */
const CONSOLE = "console";

let folder = "";

const folderOf = (tile) => tile.path.split("/")[0];
const pathOf = (tile) => ["tiles", ...tile.path.split("/")];

export async function open() {
  const folders = [...new Set((await call("GET", ["tiles"])).map(folderOf))];
  folders.sort((one, other) => (one === CONSOLE) - (other === CONSOLE));
  choices($("tile-games"), folders.map((name) => ({ label: name, value: name })), (chosen) => {
    folder = chosen;
    preview.start(folder);
    showTiles();
  });
}

async function showTiles() {
  const tiles = (await call("GET", ["tiles"])).filter((tile) => folderOf(tile) === folder);
  $("tile-list").replaceChildren(...tiles.map(tileCard));
}

function tileCard(tile) {
  const name = tile.path.slice(folder.length + 1, -".png".length);
  const image = make("img", { src: address(pathOf(tile), { at: Date.now() }), alt: "", loading: "lazy" });
  const reset = make("div", { className: "bar" }, button("Original", () => restore(tile), { ariaLabel: `Original ${name}` }));
  return make("div", { className: "picture" }, make("button", { onclick: () => repaint(tile) }, image, name), tile.is_repainted ? reset : "");
}

const fetchTile = async (tile) => (await send("GET", pathOf(tile))).blob();
const store = (tile, png) => call("PUT", pathOf(tile), { body: png });

async function repaint(tile) {
  await paint(tile.path, await fetchTile(tile), (png) => store(tile, png));
  await showTiles();
}

async function restore(tile) {
  const png = await fetchTile(tile);
  await call("DELETE", pathOf(tile));
  toast(`${tile.path} is the original again.`, button("Undo", () => store(tile, png).then(showTiles)));
  await showTiles();
}
