// Asking the handheld. Every address begins with the secret, which is this page's own path.

export const base = location.pathname.replace(/\/$/, "");

/** `status` is 0 if there was no answer. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message.charAt(0).toUpperCase() + message.slice(1));
    this.status = status;
  }
}

export function address(path, query = {}) {
  return `${base}/${path.map(encodeURIComponent).join("/")}?${new URLSearchParams(query)}`;
}

export async function send(method, path, { query, body, patience } = {}) {
  const signal = patience && AbortSignal.timeout(patience);
  const answer = await fetch(address(path, query), { method, body, signal }).catch(() => null);
  if (!answer) throw new Refusal(0, "The handheld does not answer. Is its workshop on?");
  if (!answer.ok) throw new Refusal(answer.status, await answer.text());
  return answer;
}

export const call = async (...request) => (await send(...request)).json();

/** The manual, the colours, the sounds and the templates. */
export const reference = await call("GET", ["reference"]);
