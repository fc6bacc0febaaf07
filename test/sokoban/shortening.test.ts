import { readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import { describe, expect, it } from "vitest";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { optimiseLevel } from "../../tools/games/sokoban/optimiser/verified-optimise.ts";
import { pushCount } from "../../tools/games/sokoban/ranking.ts";
import { gameForRules } from "../../tools/games/index.ts";
import { shortenInEditor } from "../../web/games/sokoban/shorten-in-editor.ts";
import { shortenInPlayer } from "../../web/games/sokoban/shorten-in-player.ts";
import { Shortening } from "../../web/games/sokoban/shortening.ts";
import { Player } from "../../web/play/player.ts";
import { levelKey } from "../../web/store/level-key.ts";
import { mergeRecords, recordsToFile } from "../../web/store/merge-file.ts";
import { Progress } from "../../web/store/progress.ts";
import { merge, readRecord } from "../../web/store/records.ts";
import { DEFAULT_SETTINGS } from "../../web/store/settings.ts";
import { board } from "../editor/documents.ts";
import { sokoban } from "../replay/games.ts";
import { profile } from "../store/tabs.ts";

// The two goals have different bests here.
const ROOM = ["#######", "#@# . #", "# $ $ #", "#.    #", "#######"];
const [FEWEST_MOVES, FEWEST_PUSHES] = ["dRdrrruulDrdLLLuRdrU", "dRdrrruullDurrddlUdLL"];
const LONG = "dududududRdrrruulDrdLLLuRdrU";
const FIXTURE = JSON.parse(readFileSync(new URL("../fixtures/progress-1-shortened.json", import.meta.url)));
const counts = (moves) => [moves.length, pushCount(moves)];

/** The real optimiser answers, a moment later as a worker would. `hold` keeps back its final answer. */
function shortening(options, { hold } = {}) {
  return new Shortening(options, (moves, search) => {
    const answer = Promise.resolve().then(() => optimiseLevel(options.level, options.rom, moves, search));
    let cancel;
    const result = new Promise((resolve, reject) => {
      cancel = () => resolve(null);
      answer.then((found) => hold || resolve(found), reject);
    });
    return { result, cancel };
  });
}

async function shorten(options, goal) {
  const dialog = shortening(options);
  dialog.choose(goal);
  await dialog.start();
  return dialog;
}

describe("in the player", () => {
  const cartridge = sokoban(...ROOM);
  const keys = [levelKey(gameForRules("sokoban"), cartridge.levels[0].data)];
  function won(tab, moves = LONG) {
    const progress = new Progress(tab, { cartridge, keys });
    const player = new Player({
      cartridge,
      level: 1,
      settings: signal(DEFAULT_SETTINGS),
      attempt: { replay: lurdReplay(moves), assisted: false },
      shortened: progress.shortened(1),
      onWin: (win) => progress.saveWin(1, win),
    });
    return { player, progress, options: shortenInPlayer(player) };
  }

  it("keeps each goal's result apart from the player's best, and in the progress file", async () => {
    const tab = await profile().openTab();
    const { options } = won(tab);
    const own = tab.all("best");
    expect((await shorten(options, "moves")).verdict.value).toMatch(/^Shortened to .* proven shortest/);
    await shorten(options, "pushes");
    expect([own.length > 0, tab.all("best")]).toEqual([true, own]);
    const values = (records) =>
      Object.entries(records).map(([key, { value }]) => [key, value.rank, value.proven]);
    expect(values(recordsToFile(tab).shortened)).toEqual(values(FIXTURE.shortened));
  });

  it("shows the results of a progress file after a reload", async () => {
    const browser = profile();
    expect((await mergeRecords(await browser.openTab(), FIXTURE)).damaged).toEqual([]);
    const dialog = shortening(won(await browser.openTab()).options);
    expect(dialog.result.value).toEqual({ moves: FEWEST_MOVES, proven: true });
    dialog.choose("pushes");
    expect(dialog.result.value).toEqual({ moves: FEWEST_PUSHES, proven: true });
  });

  it("stores each gain at once, and keeps it when stopped", async () => {
    const { options } = won(await profile().openTab());
    const dialog = shortening(options, { hold: true });
    const ended = dialog.start();
    await new Promise(setImmediate);
    expect(options.kept("moves")).toMatchObject({ rank: counts(FEWEST_MOVES), proven: false });
    dialog.stop();
    await ended;
    expect(dialog.verdict.value).toMatch(/^Shortened to [^.]*\. It is kept apart/);
    void dialog.start();
    dialog.stop();
    expect(dialog.verdict.value).toBe("Nothing shorter was found.");
  });

  it("says when the player's own win is the shortest", async () => {
    const { options } = won(await profile().openTab(), FEWEST_MOVES);
    expect((await shorten(options, "moves")).verdict.value).toMatch(/^Proven shortest already/);
  });

  it("counts a result that is taken over as borrowed", async () => {
    const { player, options } = won(await profile().openTab());
    options.watch(lurdReplay(FEWEST_MOVES));
    player.command("right", true);
    player.takeOver();
    expect(player.status.value.borrowed).toBe(true);
  });
});

it("merges results by rank and then proof, in any order, and never removes one", () => {
  const key = "shortened/x/sokoban/moves";
  const records = [
    [9, 4, false],
    [9, 4, true],
    [9, 4, true],
    [9, 5, false],
    [10, 1, false],
  ].map(([first, second, proven], time) => ({ time, value: { moves: "", rank: [first, second], proven } }));
  for (const order of [records, records.toReversed()])
    expect(order.reduce((kept, offered) => merge(key, kept, offered))).toBe(records[1]);
  expect(readRecord(key, { time: 9, value: null })).toBeUndefined();
});

describe("in the editor", () => {
  const record = (moves, title = "Solution") => ({ title, notes: "", moves });
  const stored = ({ level }) => level.records.map(({ title, moves }) => [title, ...counts(moves)]);
  function editing(...records) {
    const { doc } = board(...ROOM);
    doc.setLevel({ ...doc.level, records });
    return doc;
  }

  it("stores each result in one undo step, beside the other goal's best and titled records", async () => {
    const doc = editing(record(LONG), record(LONG, "Mine"));
    const before = doc.level;
    await shorten(shortenInEditor(doc), "moves");
    doc.undo();
    expect(doc.level).toBe(before);
    doc.redo();
    await shorten(shortenInEditor(doc), "pushes");
    expect(stored(doc).sort()).toEqual(
      [
        ["Mine", ...counts(LONG)],
        ["Solution", ...counts(FEWEST_MOVES)],
        ["Solution", ...counts(FEWEST_PUSHES)],
      ].sort(),
    );
  });

  it("changes nothing without a gain", async () => {
    const doc = editing(record(FEWEST_MOVES));
    const before = doc.level;
    await shorten(shortenInEditor(doc), "moves");
    expect(doc.level).toBe(before);
  });

  it("keeps the best in pushes when a test play wins in fewer moves", () => {
    const doc = editing(record(FEWEST_PUSHES));
    doc.storeWin(lurdReplay(FEWEST_MOVES));
    expect(doc.level.records).toEqual([record(FEWEST_MOVES), record(FEWEST_PUSHES)]);
  });
});
