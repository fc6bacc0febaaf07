import { describe, expect, it } from "vitest";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { MAX_SNAPSHOTS } from "../../web/model/level-recordings.ts";
import { exportProgress } from "../../web/model/progress-file.ts";
import { field, sokoban } from "../replay/games.ts";
import { open } from "./open-player.ts";
import { figures, profile, settled, transfer } from "./profile.ts";

const BOARD = ["########", "#      #", "#@  $ .#", "########"];
const ROOM = sokoban(...BOARD);

async function openIn(browser = profile(), cartridge = ROOM) {
  const game = open(cartridge, { model: await browser.openTab() });
  const named = (name) => game.snapshots().find((snapshot) => snapshot.name === name);
  const names = () => game.snapshots().map(({ name, counters }) => name ?? counters[0].value);
  return { ...game, recordings: game.player.recordings, named, names };
}

describe("snapshots", () => {
  it("are named, listed with the attempts that they set aside, and won from without a mark", async () => {
    const { player, recordings, type, moves, named, names, stored } = await openIn();
    expect([player.saveSnapshot(), player.snapshotObstacle]).toEqual([
      undefined,
      expect.stringContaining("Make a move"),
    ]);
    type("rrr");
    player.saveSnapshot("  ");
    type("u");
    player.saveSnapshot(" Above ");
    recordings.rename(named("Above"), "");
    expect([names(), recordings.nextSnapshotName]).toEqual([["Above", "Snapshot 1"], "Snapshot 2"]);
    type("ll");
    player.load(named("Snapshot 1"));
    expect([moves(), names()]).toEqual([3, [6, "Above", "Snapshot 1"]]);
    type("r");
    expect([stored.wins[0].help, player.saveSnapshot()]).toEqual(["none", undefined]);
  });

  it("keep the earlier attempt through a reload and a win", async () => {
    const browser = profile();
    const first = await openIn(browser);
    first.type("rrr");
    first.player.saveSnapshot();
    first.type("ulll");
    first.player.load(first.named("Snapshot 1"));
    (await openIn(browser)).type("r");
    const last = await openIn(browser);
    expect([last.recordings.bests.value.map(figures), last.moves(), last.names()]).toEqual([
      ["4/2", "4/2"],
      0,
      [7, "Snapshot 1"],
    ]);
  });

  it("add no automatic ones when they are only looked at", async () => {
    const { player, type, wait, names, snapshots } = await openIn();
    for (const letters of ["r", "Ru", "Rrr"]) {
      type(letters);
      player.saveSnapshot();
    }
    for (const snapshot of snapshots()) {
      player.load(snapshot);
      wait(1000);
    }
    expect(names()).toEqual(["Snapshot 3", "Snapshot 2", "Snapshot 1"]);
  });

  it("that are automatic last for good once they have a name", async () => {
    const { player, recordings, type, names, snapshots } = await openIn();
    type("urR");
    recordings.rename(snapshots()[0], "Kept");
    player.load(snapshots()[0]);
    type("rR");
    expect(names()).toEqual([3, "Kept"]);
  });

  it("cost a timed game no mark until one is loaded, and then keep the unassisted attempt", async () => {
    const { player, type, x, snapshots } = await openIn(profile(), field("lynx"));
    type("rr");
    player.saveSnapshot();
    type("r");
    expect(player.status.value.help).toBe("none");
    player.load(snapshots()[0]);
    expect([x(), player.status.value.help]).toEqual([3, "assisted"]);
    expect(snapshots()[0]).toMatchObject({ help: "none", origin: "snapshot" });
    expect(snapshots()).toHaveLength(2);
  });

  it("stay borrowed if they are a file's saved games or taken from a solution", async () => {
    const cartridge = sokoban(...BOARD, "Solution", "rrRR", "Saved game", "urr");
    const { player, recordings, moves, wait, snapshots } = await openIn(profile(), cartridge);
    expect(recordings.savedGames().map(({ name }) => name)).toEqual(["Saved game"]);
    player.load(recordings.savedGames()[0]);
    expect([moves(), player.status.value.help]).toEqual([3, "borrowed"]);
    player.restart();
    player.watch({ title: "Solution", replay: stepsReplay("rrrr") });
    wait(200);
    player.saveSnapshot();
    expect(snapshots()[0]).toMatchObject({ name: "Snapshot 1", help: "borrowed" });
  });

  it("are refused past the limit", async () => {
    const { player, type, snapshots } = await openIn();
    type("r");
    for (let count = 0; count <= MAX_SNAPSHOTS; count++) player.saveSnapshot();
    expect([snapshots().length, player.snapshotObstacle]).toEqual([
      100,
      expect.stringContaining("Delete one"),
    ]);
  });

  it("of two tabs all last, and a rename does not bring back a deleted one", async () => {
    const browser = profile();
    const [first, second] = [await openIn(browser), await openIn(browser)];
    for (const [game, name] of [
      [first, "A"],
      [second, "B"],
      [first, "C"],
    ]) {
      game.type("r");
      game.player.saveSnapshot(name);
    }
    await browser.deliver();
    const deleted = first.named("C");
    first.recordings.remove(deleted);
    await browser.deliver();
    second.recordings.rename(deleted, "D");
    const { snapshots } = await openIn(browser);
    expect(
      snapshots()
        .flatMap(({ name }) => name ?? [])
        .sort(),
    ).toEqual(["A", "B"]);
  });

  it("come back from a progress file after they were deleted", async () => {
    const { player, model, recordings, type, named, names } = await openIn();
    type("rr");
    player.saveSnapshot("Near");
    const file = await exportProgress(model);
    expect((await transfer(file, model)).snapshots).toBe(0);
    recordings.remove(named("Near"));
    expect([(await transfer(file, model)).snapshots, names()]).toEqual([1, ["Near"]]);
  });
});

describe.each([true, false])("two tabs on one level, which hear of each other: %s", (isHeard) => {
  it("keep both attempts whole, even where one began from the other's", async () => {
    const browser = profile();
    const first = await openIn(browser);
    first.type("ur");
    const second = await openIn(browser);
    for (const [game, letters] of [
      [first, "rr"],
      [second, "d"],
      [first, "rl"],
      [second, "l"],
    ]) {
      game.type(letters);
      await (isHeard ? browser.deliver() : settled());
    }
    const last = await openIn(browser);
    expect([last.moves(), last.names()]).toEqual([4, [6]]);
  });

  it("keep a game that one tab has finished with, if the other wins from an earlier point of it", async () => {
    const browser = profile();
    const first = await openIn(browser);
    first.type("rr");
    const second = await openIn(browser);
    first.type("urrr");
    await (isHeard ? browser.deliver() : settled());
    second.type("rr");
    expect((await openIn(browser)).moves()).toBe(6);
  });
});

describe("seeking", () => {
  it("stops between moves, keeps what can be redone, and is no assist without a clock", () => {
    const { player, type, wait, moves } = open(ROOM);
    type("urrrrl");
    wait(1000);
    const { length } = player.timeline.value;
    const seen = [];
    for (let position = length - 1; position >= 0; position--) {
      player.seek(position);
      const shown = moves();
      wait(200);
      expect([moves(), player.timeline.value.length]).toEqual([shown, length]);
      seen.push(shown);
    }
    expect([...new Set(seen)]).toEqual([6, 5, 4, 3, 2, 1, 0]);
    player.seek(length);
    expect([moves(), player.status.value.help]).toEqual([6, "none"]);
  });

  it("marks a timed game as undo does, and stops its clock", () => {
    const { player, type, wait, x } = open(field("ms"));
    type("rrrr");
    player.seek(player.timeline.value.length >> 1);
    wait(1000);
    expect([x(), player.status.value]).toMatchObject([
      3,
      { help: "assisted", isWaiting: true, canRedo: true },
    ]);
  });

  it.each(["a reload", "a restart"])("to the start loses no move to %s", (event) => {
    let game = open(ROOM);
    game.type("urrrrl");
    game.player.seek(0);
    game.wait(200);
    if (event === "a reload") game = open(ROOM, { model: game.model });
    else game.type("Rz");
    expect(game.moves()).toBe(0);
    game.player.seek(Infinity);
    expect(game.moves()).toBe(6);
  });
});
