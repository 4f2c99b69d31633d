// The real console, running on the handheld, with this page for its screen and buttons.

import { address } from "./api.js";
import { Line } from "./line.js";
import { Pad } from "./pad.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { $ } from "./ui.js";

const MOST_PRINTED_LETTERS = 10_000;

export const speaker = new Speaker(() => address(["sound"]));
const screen = new Screen($("preview").querySelector("canvas"));
let game = "";
let onFault = () => {};

const notices = {
  loaded() {
    onFault(null);
    $("printed").textContent = "";
    $("printed").hidden = true;
  },
  fault: (fault) => onFault(fault),
  print({ text }) {
    const printed = $("printed");
    printed.hidden = false;
    printed.textContent = `${printed.textContent}${text}\n`.slice(-MOST_PRINTED_LETTERS);
    printed.scrollTop = printed.scrollHeight;
  },
  // A sound that cannot be had is not worth a word.
  sound: ({ notation }) => $("sound-on").checked && speaker.play(notation).catch(() => {}),
};

const line = new Line({
  address: () => address(["socket"], { name: game, width: $("width").value }),
  picture(message) {
    $("preview").style.opacity = 1;
    screen.take(message);
  },
  notice: (notice) => notices[notice.type]?.(notice),
  lost: () => ($("preview").style.opacity = 0.4),
});

/** listener(fault) is told of each error, and of null when the code is read afresh. */
export function start(name, listener = () => {}) {
  game = name;
  onFault = listener;
  notices.loaded();
  line.open();
}

export function stop() {
  line.close();
}

export function reload(afresh = !$("keep-place").checked) {
  line.say({ type: "run", game, afresh });
}

const pad = new Pad($("preview"), $("preview"), (button, isDown) => line.say({ type: "edge", button, is_down: isDown }));
$("preview").addEventListener("pointerdown", () => $("preview").focus());
$("preview").onblur = () => pad.letGo();
$("restart").onclick = () => reload(true);
$("width").onchange = () => line.open();
