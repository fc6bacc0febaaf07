/** The part of the map benchmark that runs in Chromium. */
import { MapPicture } from "../../tools/media/map-picture.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Machine } from "../../vm/machine.ts";
import { Key } from "../../vm/registers.ts";

const [WIDTH, HEIGHT] = [1920, 1080];
const FRAMES = 400;
const WARM_UP = 40;

/** Milliseconds for each frame, draw and blit, while the player walks about. The map fits, or else pans. */
export async function frameTimes({ bytes, isPanning }) {
  const machine = new Machine(decodeCartridge(Uint8Array.from(bytes)));
  const { palette } = machine.cartridge.rom.art;
  const colours = Uint32Array.from(
    { length: 256 },
    (_, at) => (255 << 24) | (palette[3 * at + 2] << 16) | (palette[3 * at + 1] << 8) | palette[3 * at],
  );
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  document.body.replaceChildren(canvas);
  const context = canvas.getContext("2d");
  const image = context.createImageData(WIDTH, HEIGHT);
  const words = new Uint32Array(image.data.buffer);
  const picture = new MapPicture(WIDTH, HEIGHT);
  const { pixels } = picture;
  function blit({ left, top, right, bottom }) {
    for (let y = top; y < bottom; y++)
      for (let at = y * WIDTH + left, end = y * WIDTH + right; at < end; at++)
        words[at] = colours[pixels[at]];
    context.putImageData(image, 0, 0, left, top, right - left, bottom - top);
  }

  machine.boot(1);
  const cellSize = isPanning ? 32 : Math.floor(HEIGHT / machine.scene().mapHeight);
  const times = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    machine.frame([Key.Right, Key.Down, Key.Left, Key.Up][(frame >> 4) & 3]);
    picture.update(machine, { cellSize, left: isPanning ? -frame : 0, top: 0 }).forEach(blit);
    times.push(performance.now() - start);
  }
  return times.slice(WARM_UP);
}
