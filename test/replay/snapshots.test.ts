import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sokobanMoves } from "../../tools/games/sokoban/moves.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { MAX_SNAPSHOTS, Snapshots } from "../../web/snapshots/snapshots.ts";
import { mergeRecords, recordsToFile } from "../../web/store/merge-file.ts";
import { Progress } from "../../web/store/progress.ts";
import { profile } from "../store/tabs.ts";
import { field, sokoban } from "./games.ts";
import { open } from "./open-player.ts";

const BOARD = ["########", "#      #", "#@  $ .#", "########"];
const ROOM = sokoban(...BOARD);

async function openIn(browser = profile(), cartridge = ROOM) {
  const tab = await browser.openTab();
  const game = open(cartridge);
  const store = new Progress(tab, { cartridge, keys: ["0123456789abcdef"] }).snapshots(1);
  const snapshots = new Snapshots(game.player, store, sokobanMoves);
  return { ...game, tab, snapshots, names: () => snapshots.own.map(({ name }) => name) };
}

describe("snapshots", () => {
  it("are named, loaded beside the attempt under way, and won from without a mark", async () => {
    const { player, snapshots, type, moves, names, stored } = await openIn();
    expect([snapshots.save(), snapshots.obstacle]).toEqual([
      undefined,
      expect.stringContaining("Make a move"),
    ]);
    type("rrr");
    snapshots.save("  ");
    type("u");
    snapshots.save(" Above ");
    snapshots.rename(snapshots.own[0].id, "");
    expect([names(), snapshots.nextName]).toEqual([["Above", "Snapshot 1"], "Snapshot 2"]);
    type("ll");
    snapshots.load(snapshots.own[1]);
    expect([moves(), player.earlier.value[0].counters[0].value]).toEqual([3, 6]);
    type("r");
    expect([stored.wins[0].assisted, snapshots.save()]).toEqual([false, undefined]);
  });

  it("do not crowd the earlier attempts when they are only looked at", async () => {
    const { player, snapshots, type, wait } = await openIn();
    for (const letters of ["r", "Ru", "Rrr"]) {
      type(letters);
      snapshots.save();
    }
    const before = player.earlier.value;
    for (const snapshot of snapshots.own) {
      snapshots.load(snapshot);
      wait(1000);
    }
    expect(player.earlier.value).toEqual(before);
  });

  it("cost a timed game no mark until one is loaded, and then keep the unassisted attempt", async () => {
    const { player, snapshots, type, x } = await openIn(profile(), field("lynx"));
    type("rr");
    snapshots.save();
    expect(player.status.value.assisted).toBe(false);
    snapshots.load(snapshots.own[0]);
    expect([x(), player.status.value.assisted]).toEqual([3, true]);
    expect(player.earlier.value.map(({ assisted }) => assisted)).toEqual([false]);
  });

  it("stay borrowed if they are a file's saved games or taken from a solution", async () => {
    const cartridge = sokoban(...BOARD, "Solution", "rrRR", "Saved game", "urr");
    const { player, snapshots, moves, wait } = await openIn(profile(), cartridge);
    expect(snapshots.fromFile.map(({ name }) => name)).toEqual(["Saved game"]);
    snapshots.load(snapshots.fromFile[0]);
    expect([moves(), player.status.value.borrowed]).toEqual([3, true]);
    player.restart();
    player.watch({ title: "Solution", replay: stepsReplay("rrrr") });
    wait(200);
    snapshots.save();
    expect(snapshots.own[0]).toMatchObject({ assisted: true, borrowed: true });
  });

  it("are refused past the limit", async () => {
    const { snapshots, type } = await openIn();
    type("r");
    for (let count = 0; count <= MAX_SNAPSHOTS; count++) snapshots.save();
    expect([snapshots.own.length, snapshots.obstacle]).toEqual([100, expect.stringContaining("Delete one")]);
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
      game.snapshots.save(name);
    }
    await browser.deliver();
    const { id } = first.snapshots.own.find(({ name }) => name === "C");
    first.snapshots.remove(id);
    await browser.deliver();
    second.snapshots.rename(id, "D");
    await browser.deliver();
    expect((await openIn(browser)).names().sort()).toEqual(["A", "B"]);
  });

  it("travel in a field of their own in the progress file, which brings back a deleted one", async () => {
    const file = JSON.parse(readFileSync(new URL("../fixtures/progress-1-snapshots.json", import.meta.url)));
    const { tab, snapshots, names, moves } = await openIn();
    expect(await mergeRecords(tab, file)).toMatchObject({ snapshots: 1, damaged: [] });
    expect(recordsToFile(tab)).toMatchObject({ records: file.records, snapshots: file.snapshots });
    expect((await mergeRecords(tab, file)).snapshots).toBe(0);
    snapshots.remove(snapshots.own[0].id);
    await mergeRecords(tab, file);
    snapshots.load(snapshots.own[0]);
    expect([names(), moves()]).toEqual([["By the box"], 2]);
    const resumed = open(ROOM, { attempt: tab.read("attempt", "0123456789abcdef/sokoban") });
    resumed.player.command("redo", true);
    expect(resumed.moves()).toBe(2);
  });
});

describe("seeking", () => {
  it("stops between moves, keeps what can be redone, and is no assist without a clock", () => {
    const { player, type, wait, moves } = open(ROOM);
    type("urrrrl");
    wait(1000);
    const { length } = player.session.timeline;
    const seen = [];
    for (let position = length - 1; position >= 0; position--) {
      player.seek(position);
      const shown = moves();
      wait(200);
      expect([moves(), player.session.timeline.length]).toEqual([shown, length]);
      seen.push(shown);
    }
    expect([...new Set(seen)]).toEqual([6, 5, 4, 3, 2, 1, 0]);
    player.seek(length);
    expect([moves(), player.status.value.assisted]).toEqual([6, false]);
  });

  it("marks a timed game as undo does, and stops its clock", () => {
    const { player, type, wait, x } = open(field("ms"));
    type("rrrr");
    player.seek(player.session.timeline.length >> 1);
    wait(1000);
    expect([x(), player.status.value]).toMatchObject([3, { assisted: true, isWaiting: true, canRedo: true }]);
  });

  it.each(["a reload", "a restart"])("to the start loses no move to %s", (event) => {
    let game = open(ROOM);
    game.type("urrrrl");
    game.player.seek(0);
    game.wait(200);
    if (event === "a reload") game = open(ROOM, { attempt: game.stored.attempt });
    else game.type("Rz");
    expect(game.moves()).toBe(0);
    game.player.seek(Infinity);
    expect(game.moves()).toBe(6);
  });
});
