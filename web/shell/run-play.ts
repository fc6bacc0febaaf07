/** Playing the run: each win starts the next level, and the last leads to the finish. */
import { InputError } from "../../tools/core/problem.ts";
import { h } from "../dom.ts";
import type { RunStep } from "../store/records.ts";
import { button } from "../ui/button.ts";
import { topDialog } from "../ui/dialog.tsx";
import { HOME, RUN, RUN_FINISH, runAddress } from "./addresses.ts";
import { finishScreen } from "./finish.ts";
import { cardContent } from "./level-card.ts";
import { gateScreen } from "./passwords.ts";
import { gameScreen, isUnplayable, leadsTo } from "./play-screen.ts";
import { bestWin, currentSettings, describeResult, needsPassword } from "./progress.ts";
import { go, type Screen } from "./router.ts";
import { afresh, isRunFinished, markStep, runCaption, runSteps, saveRun } from "./run-state.ts";
import { loadPack, type ShelfPack } from "./shelf.ts";

/** Long enough to see the result. */
const PAUSE_AFTER_WIN_MS = 3000;

/** Gives nothing if the level has left the shelf. */
export async function packOfStep(step: RunStep): Promise<ShelfPack | undefined> {
  const pack = await loadPack(step.pack, step.rules).catch(() => undefined);
  return pack && step.level <= pack.keys.length ? pack : undefined;
}

export function isStepLocked(pack: ShelfPack, number: number): boolean {
  const { unlocked, level } = runSteps()[number - 1];
  return number > 1 && !unlocked && needsPassword(pack, level);
}

export function startRun(): void {
  saveRun(afresh(runSteps()));
  void go(runAddress(1));
}

/** Goes on by itself, unless the player does anything but let go of the last move. Gives a way to cancel. */
function goOnSoon(address: string): () => void {
  const { up, right, down, left } = currentSettings().keys;
  const timer = setTimeout(() => topDialog() || go(address), PAUSE_AFTER_WIN_MS);
  const onKey = ({ code }: KeyboardEvent): unknown =>
    [up, right, down, left].flat().includes(code) || cancel();
  function cancel(): void {
    clearTimeout(timer);
    removeEventListener("keydown", onKey, true);
    removeEventListener("click", cancel, true);
  }
  addEventListener("keydown", onKey, true);
  addEventListener("click", cancel, true);
  return cancel;
}

export async function runPlayScreen(number: number): Promise<Screen | string> {
  const step = runSteps()[number - 1];
  if (!step) return RUN;
  const pack = await packOfStep(step);
  if (!pack)
    throw new InputError({
      message: `the pack of "${step.title}" has left the shelf; add it again, or change the run`,
    });
  if (isStepLocked(pack, number))
    return gateScreen(pack, step.level, ["Run", RUN], () => markStep(number, { unlocked: true }));
  const isLast = number === runSteps().length;
  const next = isLast ? RUN_FINISH : runAddress(number + 1);
  let stay: (() => void) | undefined;
  return gameScreen(pack, step.level, {
    caption: runCaption(number),
    back: leadsTo("Run", RUN),
    next: leadsTo(isLast ? "Finish" : "Next level", next),
    actions: isLast ? [] : [leadsTo("Skip this level", next)],
    onStart() {
      markStep(number, { unlocked: true });
      if (!isLast && isUnplayable(pack, step.level)) markStep(number + 1, { unlocked: true });
      return () => stay?.();
    },
    onWin() {
      markStep(number, { won: true });
      markStep(number + 1, { unlocked: true });
      stay?.();
      stay = goOnSoon(next);
    },
    // Undoing the win.
    onAttempt: (attempt) => attempt && stay?.(),
  });
}

export async function runFinishScreen(): Promise<Screen | string> {
  const steps = runSteps();
  const packs = await Promise.all(steps.map(packOfStep));
  const last = packs[packs.length - 1];
  if (!isRunFinished() || !last) return RUN;
  const card = ({ level, won }: RunStep, index: number): HTMLElement | undefined => {
    const pack = packs[index];
    if (!pack) return undefined;
    const best = won && bestWin(pack, level);
    const note = best ? describeResult(best, pack) : "Skipped";
    return h(
      "li",
      { class: "level-card" },
      ...cardContent(pack, level, { number: index + 1, mark: won ? "solved" : undefined, note }),
    );
  };
  return finishScreen("Run complete!", last.cartridge.rom, () => [
    h("p", {}, `You won ${steps.filter(({ won }) => won).length} of ${steps.length} levels.`),
    h("ol", { class: "level-grid" }, ...steps.map(card)),
    h(
      "div",
      { class: "row" },
      button("Back to the shelf", HOME, { kind: "primary" }),
      button("Run it again", startRun),
      button("Change the run", RUN),
    ),
  ]);
}
