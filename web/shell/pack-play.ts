/** Playing through a pack: one level after another, and then the finish. */
import { h } from "../dom.ts";
import type { PlayAction } from "../play/types.ts";
import { button } from "../ui/button.ts";
import { editAddress, finishAddress, HOME, packAddress, playAddress } from "./addresses.ts";
import { describeProgress } from "./cartridge-view.ts";
import { finishScreen } from "./finish.ts";
import { levelNamed } from "./levels.ts";
import { gateScreen } from "./passwords.ts";
import { gameScreen, isUnplayable, leadsTo } from "./play-screen.ts";
import {
  bestWin,
  finalLevel,
  firstUnsolved,
  isLocked,
  learnPassword,
  savePlace,
  solvedCount,
} from "./progress.ts";
import type { Route, Screen } from "./router.ts";
import { loadPack, packTitle, rulesetChoice, type ShelfPack } from "./shelf.ts";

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
  const list = packAddress(pack, level);
  if (isLocked(pack, level))
    return gateScreen(pack, level, ["Levels", list], () => learnPassword(pack, level));
  const isLast = level === finalLevel(pack) || level === pack.keys.length;
  return gameScreen(pack, level, {
    back: leadsTo("Levels", list),
    next: isLast
      ? leadsTo("Finish", finishAddress(pack))
      : leadsTo("Next level", playAddress(pack, level + 1)),
    actions: actionsFor(pack, level),
    onStart() {
      savePlace(pack, level);
      learnPassword(pack, level);
      if (!isLast && isLocked(pack, level + 1) && isUnplayable(pack, level)) learnPassword(pack, level + 1);
    },
    // Playing a level again after its win.
    onAttempt: (attempt) => attempt && savePlace(pack, level),
    onWin() {
      if (isLast) return;
      savePlace(pack, level + 1);
      learnPassword(pack, level + 1);
    },
  });
}

export async function packFinishScreen({ parts: [id], query }: Route): Promise<Screen | string> {
  const pack = await loadPack(id, query.get("rules"));
  if (!bestWin(pack, finalLevel(pack)) && !bestWin(pack, pack.keys.length)) return packAddress(pack);
  const waiting = firstUnsolved(pack);
  return finishScreen("Pack complete!", pack.cartridge.rom, () => [
    h("p", {}, h("b", {}, packTitle(pack)), `: ${describeProgress(solvedCount(pack), pack.keys.length)}.`),
    h(
      "div",
      { class: "row" },
      button("Back to the shelf", HOME, { kind: "primary" }),
      waiting !== undefined && button(`Try level ${waiting}`, playAddress(pack, waiting)),
      button("See results", packAddress(pack)),
    ),
  ]);
}
