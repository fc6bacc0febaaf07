/** Locks, passwords and what comes next, in a pack and in the run. */
import { open } from "./open-player.ts";
import { describe, expect, it } from "vitest";
import { Run } from "../../web/model/run.ts";
import { chipFiles } from "../browser/shell-steps.ts";
import { add, profile, progressOf, settled, transfer } from "./profile.ts";

const WON = { unlocked: true, won: true };

async function halls(browser = profile()) {
  const model = await browser.openTab();
  const { id } = await add(model, chipFiles(3));
  const progress = await progressOf(model, id);
  const step = (level, marks) => ({
    pack: id,
    rules: "ms",
    level,
    title: "",
    unlocked: false,
    won: false,
    ...marks,
  });
  return { browser, model, run: model.run, progress, step };
}

async function underWay() {
  const made = await halls();
  made.run.add([made.step(1, WON), made.step(2, { unlocked: true }), made.step(3)]);
  return made;
}

const locks = (sequence) => [1, 2, 3].map((place) => sequence.isLocked(place));

function play(model, pack, level, sequence, place, slot) {
  const game = open(pack, { model, level, slot, within: { sequence, place } });
  game.hold("right", 2000);
  return game;
}

it("opens a pack's next level at a win, and goes back to the level if the win is undone", async () => {
  const { model, progress } = await halls();
  expect(locks(progress)).toEqual([false, true, true]);
  const game = play(model, progress.pack, 1, progress, 1);
  expect([locks(progress), progress.currentLevel]).toEqual([[false, false, true], 2]);
  game.type("z");
  expect(progress.currentLevel).toBe(1);
  model.settings.change({ unlockAll: true });
  expect(locks(progress)).toEqual([false, false, false]);
});

it("asks in a run for a password that the pack knows, until the step before is won", async () => {
  const { model, run, progress, step } = await halls();
  progress.open(3);
  run.add([step(1), step(3), step(2)]);
  expect(locks(run)).toEqual([false, true, true]);
  play(model, progress.pack, 1, run.asItStands(), 1, run.slot);
  expect([locks(run), run.current, run.solvedCount]).toEqual([[false, false, true], 2, 1]);
});

describe("the run", () => {
  it("keeps its wins and stays under way however the line-up changes", async () => {
    const { run, step } = await underWay();
    expect(run.move(1, -1)).toBe(3);
    expect([run.solvedCount, run.current]).toEqual([1, 1]);
    run.remove(1);
    run.remove(1);
    expect(run.current).toBeUndefined();
    run.add([step(2)]);
    expect([run.solvedCount, run.current]).toEqual([1, 2]);
  });

  it.each([true, false])(
    "marks the level that was played, though another tab has moved it and is heard: %s",
    async (isHeard) => {
      const { browser, run, step } = await underWay();
      const playing = run.asItStands();
      const other = (await browser.openTab()).run;
      other.move(2, 1);
      other.add([step(1, { rules: "lynx" })]);
      await (isHeard ? browser.deliver() : settled());
      playing.pass(2, true);
      const { steps } = (await browser.openTab()).run;
      expect(steps.map(({ level, won }) => `${level}${won ? "w" : ""}`)).toEqual(["1w", "3", "2w", "1"]);
      expect(run.steps).toEqual(steps);
    },
  );

  it("opens a first step only if its pack has", async () => {
    const { run, progress } = await underWay();
    run.remove(2);
    run.move(2, -1);
    expect(run.isLocked(1)).toBe(true);
    progress.open(3);
    expect(run.isLocked(1)).toBe(false);
  });

  it("starts again without its own attempts, and leaves the pack's alone", async () => {
    const { model, run, progress } = await underWay();
    const [own, inRun] = [undefined, run.slot].map((slot) => open(progress.pack, { model, level: 2, slot }));
    own.type(".");
    expect(inRun.stored.attempt).toBeUndefined();
    inRun.type(".");
    run.restart();
    expect([!!own.stored.attempt, inRun.stored.attempt, run.current]).toEqual([true, undefined, undefined]);
  });

  it("is one for each single-file game, with its steps of the run that they once shared", async () => {
    const { model, run, progress, step } = await underWay();
    const [own, other] = [progress.pack.name, "other"].map((owner) => new Run(model, owner));
    expect([own.steps, other.steps]).toEqual([run.steps, []]);
    other.add([step(1, { pack: "other" })]);
    other.clear();
    expect(own.current).toBe(2);
  });

  it("gains the marks of the same run in a file, and gives way to another only if the player agrees", async () => {
    const { model, run, step } = await underWay();
    const fileWith = (value) =>
      JSON.stringify({
        format: "tilecart-progress",
        version: 2,
        cartridges: {},
        records: { "run/": { time: 3e12, value } },
      });
    await transfer(fileWith([]), model);
    await transfer(fileWith([step(1), step(2), step(3, WON)]), model);
    const { conflicts } = await transfer(fileWith([step(3)]), model);
    expect(run.solvedCount).toBe(2);
    for (const { replace } of conflicts) replace();
    expect(run.steps).toEqual([step(3)]);
  });
});
