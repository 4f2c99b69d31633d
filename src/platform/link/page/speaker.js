// Plays the console's sounds. The console turns their notation into samples.

const MOST_KEPT = 200;

export class Speaker {
  isOn = true;
  #audio = null;
  #sounds = new Map();
  #address;

  /** address() says where to ask for samples. */
  constructor(address) {
    this.#address = address;
    // A browser starts sound only from a person's own doing: on an iPhone, only from the end of a tap.
    for (const event of ["pointerup", "touchend", "keydown"]) addEventListener(event, () => this.#wake(), true);
  }

  #wake() {
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") this.#audio.resume();
  }

  /** It fails with the console's own words if the notation is wrong. */
  async play(notation) {
    if (!this.isOn || !this.#audio) return;
    if (this.#sounds.size > MOST_KEPT) this.#sounds.clear();
    const buffer = this.#sounds.get(notation) ?? (await this.#fetch(notation));
    this.#sounds.set(notation, buffer);
    const source = new AudioBufferSourceNode(this.#audio, { buffer });
    source.connect(this.#audio.destination);
    source.start();
  }

  async #fetch(notation) {
    const answer = await fetch(this.#address(), { method: "POST", body: notation });
    if (!answer.ok) throw new Error(await answer.text());
    return this.#audio.decodeAudioData(await answer.arrayBuffer());
  }
}
