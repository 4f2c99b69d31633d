// A WebSocket to the console that comes back by itself.

const LONGEST_SILENCE_MS = 6000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 2000;
/** A little more than the time between two heartbeats. */
const PATIENCE_ON_WAKING_MS = 2500;

export class Line {
  #socket = null;
  #timer = 0;
  #retry = FIRST_RETRY_MS;
  #heardAt = 0;
  #isWanted = false;
  #listener;

  /** The listener has address(), picture(message), notice(notice) and lost(). */
  constructor(listener) {
    this.#listener = listener;
    // A phone that has slept may hold a socket that is dead and will never say so.
    const check = () => {
      const isStale = Date.now() - this.#heardAt > PATIENCE_ON_WAKING_MS;
      if (this.#isWanted && !document.hidden && isStale) this.open();
    };
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
  }

  open() {
    this.close();
    this.#isWanted = true;
    this.#socket = new WebSocket(location.origin.replace("http", "ws") + this.#listener.address());
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.#socket.onclose = () => this.#lose();
    this.#after(LONGEST_SILENCE_MS, () => this.#lose());
  }

  close() {
    this.#isWanted = false;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** What cannot be sent now is never sent: the picture that it answered may be long gone. */
  say(word) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(word));
  }

  #hear(data) {
    this.#heardAt = Date.now();
    this.#retry = FIRST_RETRY_MS;
    this.#after(LONGEST_SILENCE_MS, () => this.#lose());
    if (typeof data !== "string") return this.#listener.picture(data);
    const notice = JSON.parse(data);
    if (notice.type === "beat") this.say(notice);
    else this.#listener.notice(notice);
  }

  #lose() {
    this.close();
    this.#isWanted = true;
    this.#after(this.#retry, () => this.open());
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MS);
    this.#listener.lost();
  }

  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
