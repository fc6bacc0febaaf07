/** A pack as a plastic cartridge with a paper label. */
import type { JSX } from "preact";
import { LevelPicture } from "./pictures.tsx";
import { packTitle, progressIn, shelfIds, type ShelfPack } from "./shelf.ts";

export const PLASTICS = 8;

/** The class of a pack's plastic. Neighbours on the shelf differ. */
export function shellColour({ id }: ShelfPack): string {
  return `plastic-${shelfIds.value.indexOf(id) % PLASTICS}`;
}

export function describeProgress(done: number, all: number): string {
  return `${done.toLocaleString("en")} of ${all.toLocaleString("en")} solved`;
}

export function CartridgeView({ pack }: { pack: ShelfPack }): JSX.Element {
  const { solvedCount, currentLevel } = progressIn(pack);
  return (
    <span class={`cartridge ${shellColour(pack)}`}>
      <span class="cartridge-label">
        <LevelPicture pack={pack} level={currentLevel} part="view" />
        <b>{packTitle(pack)}</b>
        <small>{pack.cartridge.rom.name}</small>
        <span class="progress" style={{ "--done": `${(100 * solvedCount) / pack.keys.length}%` }} />
        <small>{describeProgress(solvedCount, pack.keys.length)}</small>
      </span>
    </span>
  );
}
