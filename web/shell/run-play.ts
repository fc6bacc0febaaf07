/** Playing the run: each win starts the next level, and the last leads to the finish. */
import { InputError } from "../../tools/io/problem.ts";
import { store } from "../store/browser.ts";
import type { RunStep } from "../store/records.ts";
import { confirmDialog, topDialog } from "../ui/dialog.tsx";
import { isFailedLoad } from "../ui/failed-load.tsx";
import { RUN, RUN_FINISH, runAddress } from "./addresses.ts";
import { gateScreen } from "./passwords.tsx";
import { gameScreen, isUnplayable, leadsTo } from "./play-screen.tsx";
import { go, type Screen } from "./router.ts";
import { loadPack, progressIn, run, runCaption, type ShelfPack } from "./shelf.ts";

/** Long enough to see the result. */
const PAUSE_AFTER_WIN_MS = 3000;

/** Gives nothing if the level has left the shelf. */
export async function packOfStep(step: RunStep): Promise<ShelfPack | undefined> {
  const pack = await loadPack(step.pack, step.rules).catch((error) => {
    if (isFailedLoad(error)) throw error;
    return undefined;
  });
  return pack && step.level <= pack.keys.length ? pack : undefined;
}

/** Asks first, if the run is under way. */
export async function mayEndRun(label: string): Promise<boolean> {
  const text = `You have won ${run.wonCount} of its ${run.steps.length} levels. Your best results stay, but the run's progress is lost.`;
  return !run.current || confirmDialog("End the run under way?", text, label);
}

export async function startRun(): Promise<void> {
  if (!(await mayEndRun("Start again"))) return;
  run.restart();
  await go(runAddress(1));
}

/** Goes on by itself, unless the player does anything but let go of the last move. Gives a way to cancel. */
function goOnSoon(address: string): () => void {
  const { up, right, down, left } = store.settings.peek().keys;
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
  const step = run.steps[number - 1];
  if (!step) return RUN;
  const pack = await packOfStep(step);
  if (!pack)
    throw new InputError({
      message: `the pack of "${step.title}" has left the shelf; add it again, or change the run`,
    });
  const reach = (): void => run.mark(number, step, { unlocked: true });
  if (run.isLocked(number, progressIn(pack))) return gateScreen(pack, step.level, ["Run", RUN], reach);
  const following = run.unwonAfter(number);
  const next = following ? runAddress(following) : RUN_FINISH;
  const nextStep = following && run.steps[following - 1];
  const openNext = (): unknown => nextStep && run.mark(following, nextStep, { unlocked: true });
  let stay: (() => void) | undefined;
  return gameScreen(pack, step.level, {
    slot: run.slot,
    caption: runCaption(number),
    series: {
      title: "Your run",
      count: run.steps.length,
      place: number,
      isSolved: (place) => !!run.steps[place - 1]?.won,
      solvedCount: () => run.wonCount,
    },
    back: leadsTo("Run", RUN),
    next: leadsTo(following ? "Next level" : "Finish", next),
    nextLevel: () => run.steps[number] && go(runAddress(number + 1)),
    previousLevel: () => number > 1 && go(runAddress(number - 1)),
    actions: following ? [leadsTo("Skip this level", next)] : [],
    onStart() {
      reach();
      if (isUnplayable(pack, step.level)) openNext();
      return () => stay?.();
    },
    onWin() {
      run.mark(number, step, { unlocked: true, won: true });
      openNext();
      stay?.();
      stay = goOnSoon(next);
    },
    // Undoing the win.
    onAttempt: (attempt) => attempt && stay?.(),
  });
}
