/** Playing through a pack, one level after another. */
import type { ShelfPack } from "../../model/pack.ts";
import { editAddress, finishAddress, levelNamed, packAddress, playAddress } from "../addresses.ts";
import { app, canEdit, progressIn } from "../app.ts";
import { gameScreen, leadsTo } from "../game-screen.ts";
import { inSequence } from "../play/mount.ts";
import type { PlayAction } from "../play/types.ts";
import { go, type Route, type Screen } from "../router.ts";
import { gateScreen } from "./passwords.tsx";

function toolsFor(pack: ShelfPack, level: number): PlayAction[] {
  const others = app.model.shelf.rulesetChoice(pack).filter(({ id }) => id !== pack.cartridge.rom.rules);
  return [
    ...others.map(({ id, name }) => leadsTo(`Switch to ${name} rules`, playAddress(pack, level, id))),
    ...(canEdit(pack) ? [leadsTo("Edit this level", editAddress(pack, level))] : []),
  ];
}

export async function packPlayScreen({ parts: [id, part], query }: Route): Promise<Screen | string> {
  const pack = await app.model.shelf.load(id, query.get("rules"));
  const level = levelNamed(pack, part);
  if (!part) return playAddress(pack, level);
  const progress = progressIn(pack);
  const list = packAddress(pack, level);
  if (progress.isLocked(level)) return gateScreen(pack, level, ["Levels", list]);
  return gameScreen(pack, level, {
    ...inSequence(
      progress,
      level,
      (other) => go(playAddress(pack, other)),
      () => go(finishAddress(pack)),
    ),
    back: leadsTo("Levels", list),
    tools: toolsFor(pack, level),
  });
}
