// The owner's games, and the templates to start another from.

import { address, call, reference, send } from "./api.js";
import { forgetDraft, unsentDrafts } from "./draft.js";
import { importFile } from "./files.js";
import { $, ask, button, download, make, onFiles, toast } from "./ui.js";

export async function open() {
  const games = await call("GET", ["games"]);
  $("no-games").hidden = games.length > 0;
  const strays = unsentDrafts().filter((draft) => !games.some(({ name }) => name === draft.game));
  $("games").replaceChildren(...strays.map(strayCard), ...games.map(gameCard));
}

/** For typing whose game was renamed or deleted under it. */
function strayCard({ game, text }) {
  const forget = () => {
    forgetDraft(game);
    return open();
  };
  const keep = async () => {
    const create = (name) => call("POST", ["games"], { query: { name }, body: text });
    if (await withName("What is the game called?", "Make it", `${game}-kept`, create)) await forget();
  };
  const drop = async () => (await ask(`Drop what you typed in ${game}?`, "Drop it")) === null || forget();
  const words = make("span", {}, `You typed in ${game} after it was renamed or deleted.`);
  return make("div", { className: "card" }, words, make("div", { className: "bar" }, button("Make a game of it", keep), button("Drop it", drop)));
}

function face(tag, properties, icon, title, line) {
  const words = make("span", {}, make("strong", {}, title), make("span", { className: "quiet" }, line));
  return make(tag, { className: "face-of", ...properties }, make("img", { src: icon, alt: "" }), words);
}

function gameCard({ name, tagline }) {
  const actions = [
    button("Copy", () => copy(name)),
    button("Rename", () => rename(name)),
    button("Export", async () => download(await (await send("GET", ["games", name, "zip"])).blob(), `${name}.zip`)),
    button("Delete", () => discard(name)),
  ];
  const link = face("a", { href: `#game/${name}` }, address(["games", name, "icon"]), name, tagline);
  return make("div", { className: "card" }, link, make("div", { className: "bar" }, ...actions));
}

function templateCard({ name, tagline }) {
  const icon = address(["templates", name, "icon"]);
  return button(face("span", {}, icon, name, tagline), () => start(name), { className: "card" });
}

/** Asks again, with the reason, for as long as the handheld refuses the name. Gives the name that it took. */
async function withName(question, yes, suggestion, use) {
  for (let name = suggestion, refusal = ""; ; ) {
    name = await ask(refusal || question, yes, name);
    if (name === null) return null;
    try {
      const taken = (await use(name)).name;
      forgetDraft(taken);
      return taken;
    } catch (error) {
      refusal = error.message;
    }
  }
}

async function start(template) {
  const create = (name) => call("POST", ["games"], { query: { name, template } });
  const name = await withName("What is your game called?", "Make it", `my-${template}`, create);
  if (name) location.hash = `game/${name}`;
}

async function copy(game) {
  const use = (name) => call("POST", ["games", game, "copy"], { query: { name } });
  const name = await withName("What is the copy called?", "Copy", `${game}-2`, use);
  if (name) await openAt(name);
}

async function rename(game) {
  const use = (name) => call("POST", ["games", game, "rename"], { query: { name } });
  const name = await withName("What is its new name?", "Rename", game, use);
  if (name) await openAt(name);
}

async function discard(game) {
  const { lot } = await call("DELETE", ["games", game]);
  const undo = button("Undo", () => call("POST", ["trash", lot]).then(() => openAt(game)));
  toast(`${game} is deleted.`, undo);
  await open();
  undo.focus();
}

/** The cards are made anew, which would leave the keyboard nowhere. */
async function openAt(game) {
  await open();
  [...$("games").querySelectorAll("a")].find((link) => link.hash === `#game/${game}`)?.focus();
}

$("templates").replaceChildren(...reference.templates.map(templateCard));
onFiles($("import-game"), async (file) => {
  toast((await importFile(file)).words);
  await open();
});
