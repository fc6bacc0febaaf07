/** New packs and levels. */
import type { Level, Pack } from "../game/pack.ts";
import { gameOf } from "../games/index.ts";

export function newLevel(pack: Pack): Level {
  return { ...gameOf(pack).edit.newLevel(pack), title: `Level ${pack.levels.length + 1}` };
}

export function newPack(empty: Pack): Pack {
  return { ...empty, title: "My levels", levels: [newLevel(empty)] };
}

export function copyOfLevel(pack: Pack, level: Level): Level {
  const copy = { ...level, title: `${level.title} (copy)`.trim() };
  return gameOf(pack).edit.copyOf?.(pack, copy) ?? copy;
}
