// The code that is being typed. It is in this browser's storage from the first key, and on the handheld soon after.

import { call } from "./api.js";

const SAVE_AFTER_MS = 500;
const TRY_AGAIN_MS = 2000;
const PATIENCE_MS = 10_000;
const CONFLICT = 409;
const GONE = 404;
const PREFIX = "draft ";

const keyOf = (game) => PREFIX + game;

/** The typing in this browser that has not reached the handheld: a game's name and a text for each. */
export function unsentDrafts() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => ({ game: key.slice(PREFIX.length), text: JSON.parse(localStorage.getItem(key)).text }));
}

export function forgetDraft(game) {
  localStorage.removeItem(keyOf(game));
}

export class Draft {
  #game;
  #listener;
  /** What the handheld has, as far as this page knows. */
  #saved;
  #timer = 0;
  #isSaving = false;
  #hasClash = false;
  text;

  /** The listener has state(words), saved(), clash(isThere) and replaced(text). */
  static async open(game, listener) {
    const draft = new Draft();
    draft.#game = game;
    draft.#listener = listener;
    draft.#saved = await draft.#fetch();
    const unsent = JSON.parse(localStorage.getItem(keyOf(game)));
    draft.text = unsent?.text ?? draft.#saved.text;
    if (draft.#isDirty) draft.#saved.version = unsent.base;
    return draft;
  }

  get #isDirty() {
    return this.text !== this.#saved.text;
  }

  get version() {
    return this.#saved.version;
  }

  #fetch() {
    return call("GET", ["games", this.#game, "code"]);
  }

  change(text) {
    this.text = text;
    this.#keepHere();
    if (this.#isDirty && !this.#hasClash) this.#listener.state("Saving…");
    this.#saveAfter(SAVE_AFTER_MS);
  }

  #keepHere() {
    if (this.#isDirty) localStorage.setItem(keyOf(this.#game), JSON.stringify({ text: this.text, base: this.version }));
    else forgetDraft(this.#game);
  }

  #saveAfter(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), milliseconds);
  }

  /** With `replace`, whatever the handheld has becomes a version, and this takes its place. */
  async save(replace = false) {
    while (this.#isSaving) await this.#isSaving;
    if (this.#hasClash && !replace) return;
    if (!this.#isDirty && !replace) return this.#listener.state("Saved");
    this.#isSaving = this.#put(replace);
    await this.#isSaving;
  }

  async #put(replace) {
    const { text } = this;
    try {
      const request = { query: { base: this.version, replace }, body: text, patience: PATIENCE_MS };
      const { version } = await call("PUT", ["games", this.#game, "code"], request);
      this.#saved = { text, version };
      this.#keepHere();
      this.#setClash(false);
      if (!this.#isDirty) this.#listener.state("Saved");
      this.#listener.saved();
    } catch (error) {
      const why = error.status === GONE ? "The game has been renamed or deleted: see My games." : error.message;
      this.#listener.state(`Kept in this browser only. ${why}`);
      if (error.status === CONFLICT) this.#setClash(true);
      else this.#saveAfter(TRY_AGAIN_MS);
    } finally {
      this.#isSaving = false;
    }
  }

  #setClash(isThere) {
    this.#hasClash = isThere;
    this.#listener.clash(isThere);
  }

  /** Follows a change that was made elsewhere. If there is one here too, the next save finds the clash. */
  async follow() {
    if (this.#isDirty || this.#isSaving) return;
    const before = this.#saved;
    const theirs = await this.#fetch();
    if (!this.#isDirty && this.#saved === before && theirs.version !== this.version) this.#take(theirs);
  }

  async takeTheirs() {
    this.#hasClash = false;
    // It is refused, and so what has been typed since the clash is kept as a version too.
    await this.save();
    this.#take(await this.#fetch());
  }

  #take(theirs) {
    this.#saved = theirs;
    this.text = theirs.text;
    this.#keepHere();
    this.#setClash(false);
    this.#listener.state("Saved");
    this.#listener.replaced(this.text);
  }

  /** It tries once more to save. Whatever is left stays in this browser, for the next time that the game is opened. */
  async close() {
    this.#listener = { state() {}, saved() {}, clash() {}, replaced() {} };
    await this.save();
    clearTimeout(this.#timer);
  }
}
