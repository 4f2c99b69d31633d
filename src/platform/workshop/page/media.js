// A game's pictures, the colours and the sounds. A click puts a name in the code.

import { address, call, reference, send } from "./api.js";
import { TILE, paint, pngOf } from "./painter.js";
import * as preview from "./preview.js";
import { $, ask, button, make, onFiles, swatch, toast } from "./ui.js";

/** A PNG up to this size goes in as it is, since it may be a sheet of tiles. Anything else is made to fit the screen. */
const LARGEST_SHEET = 1024;
const LARGEST_FILE = 2 << 20;
const SCREEN = { width: 320, height: 240 };

let game = "";
let pictures = [];
let insert = () => {};

const insertName = (name) => insert(JSON.stringify(name));
const pathOf = (file) => ["games", game, "pictures", file];

export function open(name, insertText) {
  [game, insert, pictures] = [name, insertText, []];
  $("picture-list").replaceChildren();
}

export function showPictures(found) {
  if (JSON.stringify(found) === JSON.stringify(pictures) || $("painter").open) return;
  pictures = found;
  $("picture-list").replaceChildren(...pictures.map(pictureCard));
}

async function refresh() {
  showPictures((await call("GET", ["games", game])).pictures);
}

function pictureCard({ name, file, version }) {
  const image = make("img", { src: address(pathOf(file), { version }), alt: "" });
  const face = make("button", { onclick: () => insertName(name) }, image, name);
  const paintIt = button("Paint", () => repaint(file), { ariaLabel: `Paint ${name}` });
  const deleteIt = button("Delete", () => discard(file), { ariaLabel: `Delete ${name}` });
  return make("div", { className: "picture" }, face, make("div", { className: "bar" }, paintIt, deleteIt));
}

const fetchPicture = async (file) => (await send("GET", pathOf(file))).blob();

async function store(file, png) {
  await call("PUT", pathOf(file), { body: png });
  preview.reload(false);
}

async function repaint(file) {
  await paint(file, await fetchPicture(file), (png) => store(file, png));
  await refresh();
}

async function discard(file) {
  const png = await fetchPicture(file);
  await call("DELETE", pathOf(file));
  preview.reload(false);
  toast(`${file} is deleted.`, button("Undo", () => store(file, png).then(refresh)));
  await refresh();
}

/** Gives the file's name, or null if the owner would rather keep the picture that has it. */
async function claim(wanted) {
  const name = wanted.trim().toLowerCase().replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}_-]+/gu, "-").slice(0, 40);
  const isTaken = pictures.some((picture) => picture.name === name);
  if (isTaken && (await ask(`There is a picture named ${name} already.`, "Replace it")) === null) return null;
  return `${name}.png`;
}

async function upload(chosen) {
  const image = await createImageBitmap(chosen).catch(() => null);
  if (!image) return toast(`${chosen.name} is not a picture that this browser can read.`);
  const file = await claim(chosen.name);
  if (!file) return;
  const isUsable = chosen.type === "image/png" && Math.max(image.width, image.height) <= LARGEST_SHEET && chosen.size <= LARGEST_FILE;
  await store(file, isUsable ? chosen : await shrunk(image));
  if (!isUsable) toast(`${chosen.name} is now ${file}, and no larger than the screen.`);
  await refresh();
}

function shrunk(image) {
  const scale = Math.min(1, SCREEN.width / image.width, SCREEN.height / image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = make("canvas", { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return pngOf(canvas);
}

$("new-tile").onclick = async () => {
  const name = await ask("What is the tile called?", "Paint", "hero");
  const file = name && (await claim(name));
  if (!file) return;
  await store(file, await pngOf(make("canvas", { width: TILE, height: TILE })));
  await repaint(file);
};

onFiles($("upload"), upload);
$("side").parentElement.addEventListener("drop", async (event) => {
  const images = [...event.dataTransfer.files].filter((file) => file.type.startsWith("image/"));
  if ($("desk").hidden || images.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  for (const image of images) await upload(image);
}, true);

$("colors").replaceChildren(...reference.colors.map((color) => button("", () => insertName(color.name), swatch(color))));

function soundRow({ name, notation }) {
  const play = button("▶", () => preview.speaker.play(notation), { ariaLabel: `Play ${name}` });
  return make("div", { className: "bar" }, play, button(name, () => insertName(name)));
}

$("sound-list").replaceChildren(...reference.sounds.map(soundRow));
$("insert-tune").onclick = async () => {
  await preview.speaker.play($("tune").value);
  insertName($("tune").value);
};
$("tune-form").onsubmit = async (event) => {
  event.preventDefault();
  await preview.speaker.play($("tune").value);
};
