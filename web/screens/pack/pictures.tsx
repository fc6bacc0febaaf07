/** Pictures of levels, drawn by the machine itself when they scroll into view. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { mapSquare } from "../../../tools/media/map-square.ts";
import { type ListedPack, listedFile } from "../../../tools/packs/listing.ts";
import { MachineFault } from "../../../vm/fault.ts";
import { Machine } from "../../../vm/machine.ts";
import { SCREEN_SIZE } from "../../../vm/registers.ts";
import type { Cartridge } from "../../../vm/types.ts";
import type { ShelfPack } from "../../model/pack.ts";
import { screenPainter } from "../../ui/paint.ts";
import { artFor, withShownArt } from "../../ui/shown-art.ts";

const THUMBNAIL_SIZE = 192;
/** How long drawing may keep the page from answering. */
const SLICE_MS = 10;

/** Null for a runaway program, which would cost its whole budget for each level. */
const machines = new WeakMap<Cartridge, Machine | null>();
let latest: Cartridge | undefined;

/** Asks a machine something about a level that has just started. Gives nothing if the cartridge faults. */
function inspect<Answer>(
  cartridge: Cartridge,
  level: number,
  ask: (machine: Machine) => Answer,
): Answer | undefined {
  // Each machine has its own RAM, so a long shelf keeps just one.
  if (latest && latest !== cartridge && machines.get(latest)) machines.delete(latest);
  latest = cartridge;
  if (!machines.has(cartridge)) machines.set(cartridge, new Machine(withShownArt(cartridge)));
  const machine = machines.get(cartridge);
  try {
    machine?.boot(level);
    return machine ? ask(machine) : undefined;
  } catch (error) {
    if (!(error instanceof MachineFault)) throw error;
    if (error.kind === "budget") machines.set(cartridge, null);
    return undefined;
  }
}

const scratch = document.createElement("canvas");

/** The whole map; what the player sees at the start; or that without any empty margin. */
type Part = "map" | "screen" | "view";

function paint(canvas: HTMLCanvasElement, machine: Machine, part: Part): void {
  const overview = part === "map";
  screenPainter(scratch, machine.cartridge.rom.art.palette)(machine.draw({ overview }));
  const { x, y, side } = part === "screen" ? { x: 0, y: 0, side: SCREEN_SIZE } : mapSquare(machine.view());
  const size = (canvas.width = canvas.height = overview ? THUMBNAIL_SIZE : side);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = size < side;
  context.imageSmoothingQuality = "high";
  context.drawImage(scratch, x, y, side, side, 0, 0, size, size);
  canvas.classList.add("drawn");
}

const jobs = new WeakMap<Element, () => void>();
const due: Element[] = [];

function drawSome(): void {
  const end = performance.now() + SLICE_MS;
  while (due.length > 0 && performance.now() < end) {
    const canvas = due.shift() as Element;
    if (canvas.isConnected) jobs.get(canvas)?.();
  }
  if (due.length > 0) setTimeout(drawSome);
}

const watcher = new IntersectionObserver(
  (changes) => {
    if (due.length === 0) setTimeout(drawSome);
    for (const { target } of changes.filter(({ isIntersecting }) => isIntersecting)) {
      watcher.unobserve(target);
      due.push(target);
    }
  },
  { rootMargin: "200px" },
);

/** The picture that `tilecart site` drew of a pack's first level. */
export function Cover({ pack, part }: { pack: ListedPack; part: "screen" | "label" }): JSX.Element {
  const src = listedFile(pack, `${part}.png`);
  return <img class="picture" loading="lazy" src={src} width={SCREEN_SIZE} height={SCREEN_SIZE} alt="" />;
}

/** The console's screen is drawn at once, so that it never shows blank. */
export function LevelPicture({
  pack,
  level,
  part,
}: {
  pack: Pick<ShelfPack, "cartridge">;
  level: number;
  part: Part;
}): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const draw = (): void => inspect(pack.cartridge, level, (machine) => paint(canvas, machine, part));
    canvas.width = canvas.height = 1;
    if (part === "screen") return draw();
    jobs.set(canvas, draw);
    watcher.observe(canvas);
    return () => {
      jobs.delete(canvas);
      watcher.unobserve(canvas);
    };
  }, [pack.cartridge, level, part, artFor.value]);
  return <canvas ref={ref} class={`picture ${part}`} aria-hidden="true" />;
}
