// Asks the handheld to let this browser in.

const [random] = crypto.getRandomValues(new Uint32Array(1));
const code = 1000 + (random % 9000);
document.getElementById("code").textContent = code;

const answer = await fetch(`/knock?code=${code}`, { method: "POST" }).catch(() => null);
if (answer?.ok) {
  location.replace(`/${(await answer.json()).secret}`);
} else {
  document.getElementById("news").textContent = "The handheld did not let this browser in.";
  document.getElementById("again").hidden = false;
}
