// Small pieces of page. Whatever comes from a file or a person goes in as text, never as markup.

const TOAST_MS = 5000;
const TOAST_WITH_ACTION_MS = 15000;

export const $ = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (label, onclick, properties = {}) => make("button", { type: "button", onclick, ...properties }, label);

let toastTimer = 0;

/** `action` is a button to show beside the message. */
export function toast(message, action = null) {
  $("toast").replaceChildren(message, action ?? "");
  $("toast").hidden = false;
  action?.addEventListener("click", () => ($("toast").hidden = true));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), action ? TOAST_WITH_ACTION_MS : TOAST_MS);
}

/** With a `suggestion` it asks for some text, and otherwise for a yes. It gives null for a no. */
export function ask(question, yes, suggestion = null) {
  const dialog = $("question");
  const input = dialog.querySelector("input");
  dialog.querySelector("strong").textContent = question;
  dialog.querySelector(".primary").textContent = yes;
  Object.assign(input, { hidden: suggestion === null, required: suggestion !== null, value: suggestion ?? "" });
  dialog.returnValue = "";
  dialog.showModal();
  // Each question with no text to give is about a loss, which a second Enter must not agree to.
  if (suggestion === null) dialog.querySelector("[formnovalidate]").focus();
  else input.select();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue ? input.value : null)));
}

/** Buttons of which one is pressed. `choose` is called with the first at once. */
export function choices(parent, options, choose) {
  const press = (pressed, option) => {
    for (const other of parent.children) other.ariaPressed = other === pressed;
    choose(option.value);
  };
  const buttons = options.map((option) => button(option.label ?? "", (event) => press(event.currentTarget, option), option.properties));
  parent.replaceChildren(...buttons);
  press(buttons[0], options[0]);
}

export function swatch({ name, rgb }) {
  return { title: name, ariaLabel: name, style: `background: rgb(${rgb.join(" ")})` };
}

/** Calls `take` with each file that is chosen, one after another. */
export function onFiles(input, take) {
  input.onchange = async () => {
    const files = [...input.files];
    input.value = "";
    for (const file of files) await take(file);
  };
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
