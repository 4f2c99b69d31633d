// Imports, and backups.

import { Refusal, call, send } from "./api.js";
import { $, ask, download, make, onFiles, toast } from "./ui.js";

const MOST_MEGABYTES = 200;

const NEWS = {
  game: ({ name }) => `The game ${name} is in the launcher.`,
  world: ({ name, problems, notes }) => {
    const verdict = problems.length ? "Its check found:" : "Its check found no problem.";
    return [`The world ${name} is under New game in Quest. ${verdict}`, ...problems, ...notes.map((note) => `Note: ${note}`)].join("\n");
  },
  box: ({ name }) => `The box ${name} is under Tables and games in Rails.`,
  tiles: ({ tiles }) => `Tiles repainted: ${tiles}.`,
  rails: () => "It is now the current game in Rails.",
  mines: () => "It is now the current board in Mines.",
};

function upload(action, file, options = {}) {
  if (file.size > MOST_MEGABYTES << 20) throw new Refusal(413, `That is larger than the limit of ${MOST_MEGABYTES} MB.`);
  return call("POST", [action], { query: { name: file.name, ...options }, body: file });
}

/** `path` is what is in the way, such as games/chase. Gives the options to try again with, or null. */
async function settleClash(path) {
  const [folder, name] = path.replace(/\.\w+$/, "").split("/");
  if (folder === "tiles") {
    return (await ask(`${path} has been repainted already. The old tiles would go to the trash.`, "Replace")) === null ? null : { replace: true };
  }
  const chosen = await ask(`You have ${name} already. Give this one another name, or the same to replace it.`, "Import", `${name}-2`);
  return chosen && { call_it: chosen, replace: chosen === name };
}

export async function importFile(file) {
  let outcome = await upload("import", file);
  while (outcome.added.would_replace) {
    const options = await settleClash(outcome.added.would_replace);
    if (!options) return { isGood: false, words: "Nothing was changed." };
    outcome = await upload("import", file, options);
  }
  const news = outcome.is_done ? NEWS[outcome.added.kind](outcome.added) : "";
  return { isGood: outcome.is_done && !outcome.added.problems?.length && !outcome.messages, words: `${news}\n${outcome.messages}`.trim() };
}

async function report(file, work) {
  const title = make("strong", {}, `${file.name}\n`);
  const box = make("div", { className: "report" }, title, "Working…");
  $("reports").prepend(box);
  const { isGood, words } = await work(file).catch((error) => ({ isGood: false, words: error.message }));
  box.classList.add(isGood ? "good" : "bad");
  box.replaceChildren(title, words);
}

async function restore(file) {
  const answer = await ask(`Restore ${file.name}? Games and saves go back to how they were in it.`, "Restore");
  if (answer === null) return { isGood: false, words: "Nothing was changed." };
  const { files } = await upload("restore", file);
  return { isGood: true, words: `Files restored: ${files}.` };
}

onFiles($("import-file"), (file) => report(file, importFile));
onFiles($("restore"), (file) => report(file, restore));

$("board-form").onsubmit = (event) => {
  event.preventDefault();
  report(new File([$("board-id").value], "what you pasted"), importFile);
};

$("backup").onclick = async () => {
  toast("Packing…");
  const today = new Date().toISOString().slice(0, 10);
  download(await (await send("GET", ["backup"])).blob(), `tiledeck-${today}.zip`);
  toast("The backup is in your downloads.");
};

// A file that is dropped anywhere must not take the page's place. The desk takes pictures before they get here.
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", async (event) => {
  const files = [...event.dataTransfer.files];
  if (files.length === 0) return;
  event.preventDefault();
  location.hash = "files";
  for (const file of files) await report(file, importFile);
});
