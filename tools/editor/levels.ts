/** New packs and levels. */
import type { Level, Pack } from "../game/pack.ts";
import { editModelOf } from "../games/index.ts";

export function newLevel(pack: Pack): Level {
  return { ...editModelOf(pack).newLevel(pack), title: `Level ${pack.levels.length + 1}` };
}

export function newPack(empty: Pack): Pack {
  return { ...empty, title: "My levels", levels: [newLevel(empty)] };
}

export function copyOfLevel(pack: Pack, level: Level): Level {
  const copy = { ...level, title: `${level.title} (copy)`.trim() };
  return editModelOf(pack).copyOf?.(pack, copy) ?? copy;
}
