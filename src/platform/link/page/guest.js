// A seat at a table. Whatever comes from the host or from a person is only ever set as text.

import { Line } from "./line.js";
import { Pad } from "./pad.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";

// The page times its own buttons, as the handheld does, so a late message can never leave one held.
const FIRST_REPEAT_MS = 300;
const NEXT_REPEAT_MS = 100;
const HOLD_FOR_HINT_MS = 400;
const BUZZ_MS = [90, 60, 90];

const element = (id) => document.getElementById(id);
/** Empty while it knocks. */
const base = () => location.pathname.replace(/\/$/, "");
const tokenKey = () => `token ${base()}`;

const screen = new Screen(document.querySelector("canvas"));
const speaker = new Speaker(() => `${base()}/sound`);
const timers = new Map();
let table = { game: "tiledeck", seat: "" };

const line = new Line({
  address() {
    const hello = { token: localStorage.getItem(tokenKey()) ?? "", name: element("name").value };
    return `${base()}/socket?${new URLSearchParams(hello)}`;
  },
  picture: (message) => screen.take(message),
  notice: (notice) => notices[notice.type]?.(notice),
  async lost() {
    showVeil(table.seat ? "Looking for the table. Your seat is kept." : "Looking for the table…");
    const page = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
    if (page?.status === 404) leave("This table has closed. Ask the host for the new address.");
  },
});

const notices = {
  knocking: () => showVeil("Knock, knock. The host must let you in."),
  seated({ secret, token, game, seat }) {
    history.replaceState(null, "", `/${encodeURIComponent(secret)}`);
    localStorage.setItem(tokenKey(), token);
    table = { game, seat };
    element("veil").hidden = true;
    showTurn(document.body.classList.contains("your-turn"));
  },
  turn({ is_yours }) {
    showTurn(is_yours);
    if (is_yours && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  },
  // A sound that cannot be had is not worth a word.
  sound: ({ notation }) => speaker.play(notation).catch(() => {}),
  farewell: ({ reason }) => leave(reason),
};

function showTurn(isYours) {
  document.body.classList.toggle("your-turn", isYours);
  if (table.seat) element("seat").textContent = isYours ? `Your turn, ${table.seat}` : `You are ${table.seat}`;
  document.title = isYours ? `Your turn! ${table.game}` : table.game;
}

function showVeil(text, canComeBack = false) {
  pad.letGo();
  showTurn(false);
  element("news").textContent = text;
  element("again").hidden = !canComeBack;
  element("again").textContent = table.seat ? "Join again" : "Try again";
  element("veil").hidden = false;
}

function leave(reason) {
  line.close();
  showVeil(reason, true);
}

function joinAgain() {
  showVeil("Joining…");
  line.open();
}

function press(button, repeats = 0) {
  line.say({ type: "press", button, repeats });
}

function later(button, milliseconds, act) {
  timers.set(button, setTimeout(() => timers.delete(button) && act(), milliseconds));
}

function repeat(direction, repeats) {
  press(direction, repeats);
  later(direction, repeats === 0 ? FIRST_REPEAT_MS : NEXT_REPEAT_MS, () => repeat(direction, repeats + 1));
}

function buttonDown(button) {
  element("name").blur();
  if (button === "a" && !element("again").hidden) joinAgain();
  else if (button === "menu") later(button, HOLD_FOR_HINT_MS, () => press("hint"));
  else if (button === "a" || button === "b") press(button);
  else repeat(button, 0);
}

function buttonUp(button, isCancelled) {
  clearTimeout(timers.get(button));
  const wasBrief = timers.delete(button);
  if (button === "menu" && wasBrief && !isCancelled) press(button);
}

const pad = new Pad(document.body, window, (button, isDown, isCancelled) =>
  isDown ? buttonDown(button) : buttonUp(button, isCancelled),
);

function setSound(isOn) {
  speaker.isOn = isOn;
  element("sound").setAttribute("aria-pressed", isOn);
  localStorage.setItem("sound", isOn);
}

element("name").value = localStorage.getItem("name") ?? "";
element("name").oninput = ({ target: { value: name } }) => {
  localStorage.setItem("name", name);
  line.say({ type: "name", name });
};
element("name").onkeydown = ({ key, target }) => {
  if (key === "Enter") target.blur();
};
element("sound").onclick = () => setSound(!speaker.isOn);
// A button that kept the focus after a click would take Enter from the game.
element("sound").onmousedown = (event) => event.preventDefault();
element("again").onclick = joinAgain;
setSound(localStorage.getItem("sound") !== "false");
line.open();
