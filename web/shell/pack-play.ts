/** Playing through a pack, one level after another. */
import type { PlayAction } from "../play/types.ts";
import { editAddress, finishAddress, levelNamed, packAddress, playAddress } from "./addresses.ts";
import { gateScreen } from "./passwords.tsx";
import { gameScreen, isUnplayable, leadsTo } from "./play-screen.tsx";
import { go, type Route, type Screen } from "./router.ts";
import { loadPack, progressIn, rulesetChoice, type ShelfPack } from "./shelf.ts";

function actionsFor(pack: ShelfPack, level: number): PlayAction[] {
  const others = rulesetChoice(pack).filter(({ id }) => id !== pack.cartridge.rom.rules);
  return [
    level < pack.keys.length && leadsTo("Skip this level", playAddress(pack, level + 1)),
    ...others.map(({ id, name }) => leadsTo(`Switch to ${name} rules`, playAddress(pack, level, id))),
    !SINGLE_FILE && leadsTo("Edit this level", editAddress(pack, level)),
  ].filter((action) => action !== false);
}

export async function packPlayScreen({ parts: [id, part], query }: Route): Promise<Screen | string> {
  const pack = await loadPack(id, query.get("rules"));
  const level = levelNamed(pack, part);
  if (!part) return playAddress(pack, level);
  const progress = progressIn(pack);
  const list = packAddress(pack, level);
  if (progress.isLocked(level)) return gateScreen(pack, level, ["Levels", list]);
  const isLast = level === progress.finalLevel || level === pack.keys.length;
  const turnTo = (other: number): unknown => pack.keys[other - 1] && go(playAddress(pack, other));
  return gameScreen(pack, level, {
    back: leadsTo("Levels", list),
    next: isLast
      ? leadsTo("Finish", finishAddress(pack))
      : leadsTo("Next level", playAddress(pack, level + 1)),
    nextLevel: () => turnTo(level + 1),
    previousLevel: () => turnTo(level - 1),
    actions: actionsFor(pack, level),
    onStart() {
      progress.savePlace(level);
      progress.learnPassword(level);
      if (!isLast && progress.isLocked(level + 1) && isUnplayable(pack, level))
        progress.learnPassword(level + 1);
    },
    // Playing a level again after its win.
    onAttempt: (attempt) => attempt && progress.savePlace(level),
    onWin() {
      if (isLast) return;
      progress.savePlace(level + 1);
      progress.learnPassword(level + 1);
    },
  });
}
