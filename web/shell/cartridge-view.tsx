/** A pack as a plastic cartridge with a paper label. */
import type { JSX } from "preact";
import { PLASTICS } from "../ui/confetti.tsx";
import { builtInPack } from "./built-in-packs.ts";
import { LevelPicture } from "./pictures.tsx";
import { packTitle, progressIn, shelfIds, type ShelfPack } from "./shelf.ts";

/** The class of a pack's plastic. Neighbours on the shelf differ. */
export function shellColour({ id }: ShelfPack): string {
  return `plastic-${shelfIds.value.indexOf(id) % PLASTICS}`;
}

export function describeProgress(done: number, all: number): string {
  return `${done.toLocaleString("en")} of ${all.toLocaleString("en")} solved`;
}

/** A cover knows nothing of the player's progress, so it says only how many levels there are. */
export function CartridgeView({ pack, isCover }: { pack: ShelfPack; isCover?: boolean }): JSX.Element {
  const [{ solvedCount, currentLevel }, builtIn] = [progressIn(pack), builtInPack(pack.id)];
  const done = isCover ? 0 : solvedCount / pack.keys.length;
  return (
    <span class={`cartridge ${shellColour(pack)}`}>
      <span class="cartridge-label">
        <LevelPicture pack={pack} level={currentLevel} part="view" />
        <b>{packTitle(pack)}</b>
        <small>{pack.cartridge.rom.name}</small>
        <span class="progress" style={{ "--done": `${100 * done}%` }} />
        <small>
          {isCover ? `${builtIn?.separate?.count} levels` : describeProgress(solvedCount, pack.keys.length)}
        </small>
        {builtIn && <small class="difficulty">{builtIn.difficulty}</small>}
      </span>
    </span>
  );
}
