/** A pack as a plastic cartridge with a paper label. */
import type { JSX } from "preact";
import { findByRules } from "../../../tools/game/game.ts";
import { packTitle, type ShelfPack } from "../../model/pack.ts";
import { CARTRIDGE_COLOURS } from "../../ui/confetti.tsx";
import { app, progressIn } from "../app.ts";
import { LevelPicture } from "./pictures.tsx";

/** The class that gives a cartridge its colour. Neighbours on the shelf differ. */
export function colourOf({ id }: ShelfPack): string {
  return `colour-${app.model.shelf.ids.value.indexOf(id) % CARTRIDGE_COLOURS}`;
}

/** Only a player who has left a game's usual rules needs to read their name. */
export function kindOf({ cartridge: { rom }, game }: ShelfPack): string {
  const other = game.rulesets.slice(1).find(({ id }) => id === rom.rules);
  return other ? `${other.name} rules` : (findByRules(app.games, rom.rules).tagline ?? rom.name);
}

export function describeProgress(done: number, all: number): string {
  return `${done.toLocaleString("en")} of ${all.toLocaleString("en")} solved`;
}

/** A cover knows nothing of the player's progress, so it says only how many levels there are. */
export function CartridgeView({ pack, isCover }: { pack: ShelfPack; isCover?: boolean }): JSX.Element {
  const { solvedCount, currentLevel } = progressIn(pack);
  const builtIn = app.model.shelf.builtIn(pack.id);
  const done = isCover ? 0 : solvedCount / pack.keys.length;
  return (
    <span class={`cartridge ${colourOf(pack)}`}>
      <span class="cartridge-label">
        <LevelPicture pack={pack} level={currentLevel} part="view" />
        <b>{packTitle(pack)}</b>
        <small>{kindOf(pack)}</small>
        <span class="progress" style={{ "--done": `${100 * done}%` }} />
        <small>
          {isCover ? `${builtIn?.separate?.count} levels` : describeProgress(solvedCount, pack.keys.length)}
        </small>
        {builtIn && <small class="difficulty">{builtIn.difficulty}</small>}
      </span>
    </span>
  );
}
