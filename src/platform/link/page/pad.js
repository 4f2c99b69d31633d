// The seven buttons, from thumbs, a keyboard or a gamepad.

const KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right",
  KeyZ: "a", Enter: "a", KeyX: "b", Backspace: "b", Escape: "menu", KeyM: "menu",
};
/** By their places in the standard layout. */
const GAMEPAD_BUTTONS = { 0: "a", 1: "b", 8: "menu", 9: "menu", 12: "up", 13: "down", 14: "left", 15: "right" };
const STICK_PUSHED = 0.6;
/** The share of the cross's width, round its middle, that is no direction. */
const DEAD_ZONE = 0.08;

export class Pad {
  /** The button that each finger, key and gamepad control holds. */
  #held = new Map();
  #root;
  #onEdge;
  #isPolling = false;

  /**
   * `root` holds the cross and the buttons, and `keyboard` is where keys count.
   * onEdge(button, isDown, isCancelled) is called as a button goes down or up.
   */
  constructor(root, keyboard, onEdge) {
    this.#root = root;
    this.#onEdge = onEdge;
    this.#listenToThumbs();
    this.#listenToKeys(keyboard);
    addEventListener("gamepadconnected", () => this.#isPolling || this.#pollGamepads());
    addEventListener("blur", () => this.letGo());
    document.addEventListener("visibilitychange", () => this.letGo());
  }

  letGo() {
    for (const holder of [...this.#held.keys()]) this.#hold(holder, null, true);
  }

  #hold(holder, button, isCancelled = false) {
    const before = this.#held.get(holder) ?? null;
    if (before === button) return;
    const isDown = (name) => [...this.#held.values()].includes(name);
    this.#held.delete(holder);
    if (before && !isDown(before)) this.#report(before, false, isCancelled);
    if (button && !isDown(button)) this.#report(button, true, false);
    if (button) this.#held.set(holder, button);
  }

  #report(button, isDown, isCancelled) {
    this.#root.querySelector(`[data-button=${button}]`)?.classList.toggle("down", isDown);
    this.#onEdge(button, isDown, isCancelled);
  }

  #listenToThumbs() {
    for (const control of this.#root.querySelectorAll(".cross, button[data-button]")) {
      const follow = (event) => this.#hold(event.pointerId, control.dataset.button ?? directionOf(event, control));
      control.onpointerdown = (event) => {
        event.preventDefault();
        control.setPointerCapture(event.pointerId);
        follow(event);
      };
      control.onpointermove = (event) => control.hasPointerCapture(event.pointerId) && follow(event);
      control.onpointerup = (event) => this.#hold(event.pointerId, null);
      control.onpointercancel = (event) => this.#hold(event.pointerId, null, true);
      control.oncontextmenu = (event) => event.preventDefault();
    }
  }

  #listenToKeys(keyboard) {
    keyboard.addEventListener("keydown", (event) => {
      const isForPage = event.target.matches("input, button:not([data-button]):focus-visible");
      if (!KEYS[event.code] || isForPage || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.#hold(event.code, KEYS[event.code]);
    });
    addEventListener("keyup", (event) => this.#hold(event.code, null));
  }

  #pollGamepads() {
    const pads = [...navigator.getGamepads()].filter(Boolean);
    for (const [place, button] of Object.entries(GAMEPAD_BUTTONS)) {
      this.#hold(`gamepad ${place}`, pads.some((pad) => pad.buttons[place]?.pressed) ? button : null);
    }
    const pushed = pads.map(({ axes: [x, y] }) => (Math.hypot(x, y) > STICK_PUSHED ? towards(x, y) : null));
    this.#hold("stick", pushed.find(Boolean) ?? null);
    this.#isPolling = pads.length > 0;
    if (this.#isPolling) requestAnimationFrame(() => this.#pollGamepads());
  }
}

/** A thumb can roll from one arm of the cross to the next. */
function directionOf(event, cross) {
  const box = cross.getBoundingClientRect();
  const x = (event.clientX - box.left) / box.width - 0.5;
  const y = (event.clientY - box.top) / box.height - 0.5;
  return Math.hypot(x, y) < DEAD_ZONE ? null : towards(x, y);
}

function towards(x, y) {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}
