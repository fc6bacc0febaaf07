/** Playing the run: each win starts the next level, and the last leads to the finish. */
import { InputError } from "../../../tools/io/problem.ts";
import type { ShelfPack } from "../../model/pack.ts";
import type { RunStep } from "../../model/store/records.ts";
import { confirmDialog, topDialog } from "../../ui/dialog.tsx";
import { isFailedLoad } from "../../ui/failed-load.tsx";
import { RUN, RUN_FINISH, runAddress } from "../addresses.ts";
import { app, runCaption } from "../app.ts";
import { gameScreen, leadsTo } from "../game-screen.ts";
import { gateScreen } from "../pack/passwords.tsx";
import { inSequence } from "../play/mount.ts";
import { go, type Screen } from "../router.ts";

/** Long enough to see the result. */
const PAUSE_AFTER_WIN_MS = 3000;

/** Gives nothing if the level has left the shelf. */
export async function packOfStep(step: RunStep): Promise<ShelfPack | undefined> {
  const pack = await app.model.shelf.load(step.pack, step.rules).catch((error) => {
    if (isFailedLoad(error)) throw error;
    return undefined;
  });
  return pack && step.level <= pack.keys.length ? pack : undefined;
}

/** Asks first, if the run is under way. */
export async function mayEndRun(label: string): Promise<boolean> {
  const { run } = app.model;
  const text = `You have won ${run.solvedCount} of its ${run.count} levels. Your best results stay, but the run's progress is lost.`;
  return !run.current || confirmDialog("End the run under way?", text, label);
}

export async function startRun(): Promise<void> {
  if (!(await mayEndRun("Start again"))) return;
  app.model.run.restart();
  await go(runAddress(1));
}

/** Goes on by itself, unless the player does anything but let go of the last move. Gives a way to cancel. */
function goOnSoon(address: string): () => void {
  const { up, right, down, left } = app.model.settings.value.keys;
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
  const run = app.model.run.asItStands();
  const step = run.steps[number - 1];
  if (!step) return RUN;
  const pack = await packOfStep(step);
  if (!pack)
    throw new InputError({
      message: `the pack of "${step.title}" has left the shelf; add it again, or change the run`,
    });
  if (run.isLocked(number)) return gateScreen(pack, step.level, ["Run", RUN], () => run.enter(number));
  const following = run.after(number);
  return gameScreen(pack, step.level, {
    ...inSequence(
      run,
      number,
      (other) => go(runAddress(other)),
      () => go(RUN_FINISH),
    ),
    slot: run.slot,
    caption: runCaption(number),
    back: leadsTo("Run", RUN),
    onWin: () => goOnSoon(following ? runAddress(following) : RUN_FINISH),
  });
}
