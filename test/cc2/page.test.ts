/** A Chip's Challenge 2 pack in the page's model: its numbers, its bests, and solutions in and out. */
import { expect, it } from "vitest";
import { BlobMode, Item, Option } from "../../roms/cc2/layout.ts";
import { readC2m } from "../../tools/games/cc2/formats/c2m.ts";
import { writeReplay } from "../../tools/games/cc2/formats/replay.ts";
import { cc2Solution } from "../../tools/games/cc2/moves.ts";
import { decodeShare, encodeShare } from "../../tools/packs/share.ts";
import { Machine } from "../../vm/machine.ts";
import { Key } from "../../vm/registers.ts";
import { PAGE_GAMES } from "../../web/games/index.ts";
import { describePlace, levelWithNumber } from "../../web/model/pack.ts";
import { leadOver, secondsOf } from "../../web/model/recording.ts";
import { resultOf } from "../../web/model/referee.ts";
import { findLevels } from "../../web/screens/pack/search.ts";
import { textFile } from "../harness.ts";
import { add, converterOf, profile, progressOf, win } from "../model/profile.ts";
import { corridorFile } from "./sample-files.ts";

/** The exit is to the east of the start, and a flag for 1000 points to the west. */
const DETOUR = {
  actors: Uint8Array.of(0, 0x16, 0, 0),
  items: Uint8Array.of(Item.Flag1000, 0, 0, 0),
  blobMode: BlobMode.FourPatterns,
  notes: "Mine",
  moreHints: ["East"],
};
const SET = [
  textFile('game "Set"\nmap "1.c2m"\nmap "2.c2m"\nmap "3.c2m"', "set/set.c2g"),
  corridorFile("set/1.c2m", 3),
  corridorFile("set/3.c2m", 4, DETOUR),
];
const live = (...runs) => ({ seed: 1234567, options: 2, runs });
const STRAIGHT = live(Key.Right, 60);
const BY_THE_FLAG = live(Key.Left, 1, 0, 20, Key.Right, 60);

async function shelved() {
  const model = await profile().openTab();
  const { id } = await add(model, SET);
  return { model, id, progress: await progressOf(model, id) };
}

it("a level keeps its number, and its best is by points and then by time", async () => {
  const { progress } = await shelved();
  const { pack } = progress;
  expect([describePlace(pack, 2), levelWithNumber(pack, 2)]).toEqual(["3 of 3", 0]);
  expect(findLevels(pack.cartridge.levels, progress, "#3")).toEqual([2]);
  win(progress, 2, STRAIGHT);
  expect(progress.totalPoints).toBe(1500 + 1000);
  win(progress, 2, live(0, 3, ...BY_THE_FLAG.runs));
  const { id } = win(progress, 2, BY_THE_FLAG);
  expect([progress.totalPoints, progress.bests(2)[0].id]).toEqual([1500 + 990 + 1000, id]);
});

it("a level's own replay is timed to its win", async () => {
  const { progress } = await shelved();
  expect(secondsOf(progress.toBeat(1), progress.pack.game)).toBeLessThan(1);
});

it("the lead over an imported win is in points", async () => {
  const { model, progress } = await shelved();
  const byTheFlag = writeReplay({ seed: 0, options: 0, runs: [Key.Left, 3, Key.Right, 60] });
  await add(model, [corridorFile("rich.c2m", 4, { ...DETOUR, replays: [byTheFlag] })]);
  const { game, cartridge } = progress.pack;
  expect(leadOver(progress.toBeat(2), win(progress, 2, STRAIGHT), game, cartridge.levels[1])).toBe(-1000);
});

it("a revised level is a pack of its own", async () => {
  const { model } = await shelved();
  expect((await add(model, [corridorFile("1.c2m", 3, { time: 9 })])).arrival).toBe("pack");
});

it("a win goes out as its level with the same game in it", async () => {
  const { progress } = await shelved();
  const { game, cartridge } = progress.pack;
  const machine = new Machine(cartridge);
  const [{ write }] = game.moves.replayFormats;
  const level = readC2m({ name: "a.c2m", bytes: await write(machine, 2, BY_THE_FLAG) }, []);
  expect(level).toMatchObject(DETOUR);
  const { replay } = cc2Solution(level.replays[0]);
  expect(replay).toMatchObject({ seed: 1234567 % 4, options: Option.StatedSeed | 2 });
  expect(resultOf({}, machine, 2, replay)).toEqual(resultOf({}, machine, 2, BY_THE_FLAG));
  await expect(write(machine, 2, live(Key.Left, 60))).rejects.toThrow("does not win");
});

it("a pack's wins go out as a zip, and come back to the pack on another shelf", async () => {
  const { model, progress } = await shelved();
  const wins = [STRAIGHT, BY_THE_FLAG].map((replay) => ({ level: 2, moves: win(progress, 2, replay).moves }));
  const { file } = converterOf(model).exportWins(progress.pack.cartridge, wins, "c2m", {});
  const other = await shelved();
  const added = await add(other.model, [file]);
  expect([added.id, added.arrival, added.said]).toEqual([
    other.id,
    "solutions",
    ["003-corridor-4.c2m cc2 1+0"],
  ]);
  other.model.imports.setMine(added.ids, true);
  expect((await progressOf(other.model, other.id)).totalPoints).toBe(progress.totalPoints);
});

it("a level that no pack has is a pack, also when it comes again", async () => {
  const { model } = await shelved();
  const file = corridorFile("new.c2m", 9);
  const [first, second] = [await add(model, [file]), await add(model, [file])];
  expect([first.arrival, second.arrival, second.id]).toEqual(["pack", "pack", first.id]);
});

it("a replay that does not win is counted as such", async () => {
  const { model } = await shelved();
  const stale = corridorFile("stale.c2m", 3, { replays: [writeReplay(live(Key.Left, 9))] });
  expect((await add(model, [stale])).said).toEqual(["stale.c2m cc2 0+1"]);
});

it("a shared level can be kept, with its replay as its solution", async () => {
  const { model, progress } = await shelved();
  const { cartridge } = progress.pack;
  const link = encodeShare(PAGE_GAMES, { rules: "cc2", level: cartridge.levels[1], replay: BY_THE_FLAG });
  const { level, replay } = decodeShare(PAGE_GAMES, link);
  expect(level.moreHints).toEqual(["East"]);
  const { packs, problems } = await converterOf(model).keepShared({ ...cartridge, levels: [level] }, replay);
  expect([packs[0].files[0].count, problems]).toEqual([1, []]);
});
