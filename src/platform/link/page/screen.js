// The console's screen on a canvas. src/gfx/delta.rs describes the messages.

const MORE_FOLLOWS = 0x80;
/** Pixels of unequal width hardly show on a fine screen, and are better than wasting more room than this. */
const LEAST_SHARE_OF_ROOM = 0.85;

export class Screen {
  #canvas;
  #image = null;
  #painted = Promise.resolve();

  /** The canvas is kept as large as its parent allows, in whole pixels of the device. */
  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#fit()).observe(canvas.parentElement);
  }

  /** Messages are unpacked one after another, because each builds on the last. */
  take(message) {
    this.#painted = this.#painted.then(() => this.#paint(message)).catch(console.error);
  }

  async #paint(message) {
    const unpacked = new Blob([message]).stream().pipeThrough(new DecompressionStream("deflate"));
    const numbers = numbersIn(new Uint8Array(await new Response(unpacked).arrayBuffer()));
    const next = () => numbers.next().value;
    this.#resize(next(), next());
    const colors = Array.from({ length: next() }, () => toPixel(next()));
    const pixels = new Uint32Array(this.#image.data.buffer);
    let end = 0;
    for (const leftAlone of numbers) {
      const start = end + leftAlone;
      end = start + next();
      pixels.fill(colors[next()], start, end);
    }
    this.#canvas.getContext("2d").putImageData(this.#image, 0, 0);
  }

  #resize(width, height) {
    if (this.#image?.width === width && this.#image?.height === height) return;
    this.#image = new ImageData(width, height);
    Object.assign(this.#canvas, { width, height });
    this.#fit();
  }

  #fit() {
    const { width, height, parentElement: room, style } = this.#canvas;
    const most = Math.min(room.clientWidth / width, room.clientHeight / height) * devicePixelRatio;
    const whole = Math.floor(most);
    const isTooSmall = whole === 0 || (whole >= 2 && whole < LEAST_SHARE_OF_ROOM * most);
    const scale = (isTooSmall ? most : whole) / devicePixelRatio;
    style.width = `${width * scale}px`;
    style.height = `${height * scale}px`;
  }
}

function* numbersIn(bytes) {
  let [number, shift] = [0, 0];
  for (const byte of bytes) {
    number |= (byte & ~MORE_FOLLOWS) << shift;
    shift += 7;
    if (byte & MORE_FOLLOWS) continue;
    yield number;
    [number, shift] = [0, 0];
  }
}

function toPixel(rgb565) {
  const widen = (value, bits) => (value << (8 - bits)) | (value >> (2 * bits - 8));
  const red = widen(rgb565 >> 11, 5);
  const green = widen((rgb565 >> 5) & 63, 6);
  const blue = widen(rgb565 & 31, 5);
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}
