// The pixel editor. Each stroke is saved as it ends.

import { reference } from "./api.js";
import { $, choices, swatch } from "./ui.js";

export const TILE = 20;
/** About how large the picture is shown, in pixels of the page. */
const EASEL = 400;
const MOST_UNDOS = 200;
const TRY_AGAIN_MS = 2000;
const CLEAR = [0, 0, 0, 0];
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

const board = $("board");
const canvas = board.querySelector("canvas");
const context = canvas.getContext("2d", { willReadFrequently: true });

/** The picture that is open: its pixels, the earlier and later ones for undo, the cursor, and how to save it. */
let work = null;
let brush = null;
let color = CLEAR;
let saving = Promise.resolve();

export const pngOf = (source) => new Promise((resolve) => source.toBlob(resolve, "image/png"));

/** Ends when the editor is closed and the last stroke has been saved. */
export async function paint(title, png, save) {
  const bitmap = await createImageBitmap(png, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  Object.assign(canvas, { width, height });
  context.drawImage(bitmap, 0, 0);
  canvas.style.setProperty("--width", `${width * Math.max(1, Math.floor(EASEL / Math.max(width, height)))}px`);
  work = { image: context.getImageData(0, 0, width, height), earlier: [], later: [], x: 0, y: 0, save, edition: 0 };
  $("painter-title").textContent = title;
  $("painter-state").textContent = "";
  show();
  $("painter").showModal();
  board.focus();
  await new Promise((resolve) => ($("painter").onclose = resolve));
  await saving;
}

function show() {
  const { image, x, y } = work;
  context.putImageData(image, 0, 0);
  const [across, down] = [100 / image.width, 100 / image.height];
  Object.assign(board.querySelector("i").style, { left: `${x * across}%`, top: `${y * down}%`, width: `${across}%`, height: `${down}%` });
  $("undo").disabled = work.earlier.length === 0;
  $("redo").disabled = work.later.length === 0;
}

/** Saves go one after another, and one that a newer has overtaken is left out. */
function save() {
  const [saved, edition, png] = [work, ++work.edition, pngOf(canvas)];
  $("painter-state").textContent = "Saving…";
  saving = saving.then(async () => {
    while (edition === saved.edition) {
      const error = await saved.save(await png).then(() => null, (refusal) => refusal);
      $("painter-state").textContent = error ? `Not saved. ${error.message}` : "Saved";
      if (error?.status !== 0) return;
      await new Promise((resolve) => setTimeout(resolve, TRY_AGAIN_MS));
    }
  });
}

const isInside = (x, y) => x >= 0 && y >= 0 && x < work.image.width && y < work.image.height;
const offsetOf = (x, y) => 4 * (y * work.image.width + x);
const colorAt = (x, y) => [...work.image.data.subarray(offsetOf(x, y), offsetOf(x, y) + 4)];
const isAlike = (one, other) => one.every((part, place) => part === other[place]);

function dot(x, y) {
  work.image.data.set(color, offsetOf(x, y));
}

function fill(x, y) {
  const old = colorAt(x, y);
  const waiting = isAlike(old, color) ? [] : [[x, y]];
  while (waiting.length > 0) {
    const [x, y] = waiting.pop();
    if (!isInside(x, y) || !isAlike(colorAt(x, y), old)) continue;
    dot(x, y);
    for (const [across, down] of Object.values(STEPS)) waiting.push([x + across, y + down]);
  }
}

function mirrored(x, y) {
  dot(x, y);
  dot(work.image.width - 1 - x, y);
}

function beginStroke() {
  work.earlier = [...work.earlier.slice(-MOST_UNDOS), work.image.data.slice()];
  work.later = [];
  brush(work.x, work.y);
  show();
}

/** Takes the top of one pile of pictures, and leaves the present one on the other. */
function turnTo(from, to) {
  if (from.length === 0) return;
  to.push(work.image.data.slice());
  work.image.data.set(from.pop());
  show();
  save();
}

/** A quick hand skips pixels, so the cursor walks to where it points. */
function moveTo(event, isPainting) {
  const box = canvas.getBoundingClientRect();
  const place = (offset, size, count) => Math.max(0, Math.min(count - 1, Math.floor((offset / size) * count)));
  const [x, y] = [place(event.clientX - box.left, box.width, canvas.width), place(event.clientY - box.top, box.height, canvas.height)];
  const [fromX, fromY] = [work.x, work.y];
  const steps = Math.max(Math.abs(x - fromX), Math.abs(y - fromY));
  for (let step = 1; isPainting && step <= steps; step++) {
    brush(Math.round(fromX + ((x - fromX) * step) / steps), Math.round(fromY + ((y - fromY) * step) / steps));
  }
  Object.assign(work, { x, y });
  show();
}

board.onpointerdown = (event) => {
  board.setPointerCapture(event.pointerId);
  moveTo(event, false);
  beginStroke();
};
board.onpointermove = (event) => moveTo(event, board.hasPointerCapture(event.pointerId) && brush !== fill);
board.onlostpointercapture = save;

let isSpaceHeld = false;

function letGoOfSpace() {
  if (isSpaceHeld) save();
  isSpaceHeld = false;
}

board.onblur = letGoOfSpace;
board.onkeyup = ({ key }) => {
  if (key === " ") letGoOfSpace();
};
board.onkeydown = (event) => {
  const [across, down] = STEPS[event.key] ?? [];
  if (event.key === " ") {
    if (!isSpaceHeld) beginStroke();
    isSpaceHeld = true;
  } else if (across === undefined) {
    return;
  } else if (isInside(work.x + across, work.y + down)) {
    Object.assign(work, { x: work.x + across, y: work.y + down });
    if (isSpaceHeld && brush !== fill) brush(work.x, work.y);
    show();
  }
  event.preventDefault();
};

$("undo").onclick = () => turnTo(work.earlier, work.later);
$("redo").onclick = () => turnTo(work.later, work.earlier);
$("painter-done").onclick = () => $("painter").close();
$("painter").onkeydown = ({ ctrlKey, metaKey, shiftKey, key }) => {
  if ((ctrlKey || metaKey) && key.toLowerCase() === "z") $(shiftKey ? "redo" : "undo").click();
};

const brushes = [{ label: "Pencil", value: dot }, { label: "Mirror", value: mirrored }, { label: "Fill", value: fill }];
choices($("brushes"), brushes, (chosen) => (brush = chosen));

const paints = reference.colors.map((named) => ({ value: [...named.rgb, 255], properties: swatch(named) }));
const eraser = { value: CLEAR, properties: { className: "clear", title: "Eraser", ariaLabel: "Eraser" } };
choices($("paints"), [...paints, eraser], (chosen) => (color = chosen));
$("paints").querySelector("[title=gold]").click();
