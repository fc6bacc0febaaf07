import { open } from "../model/open-player.ts";
import { describe, expect, it } from "vitest";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { optimiseLevel } from "../../tools/games/sokoban/optimiser/verified-optimise.ts";
import { pushCount } from "../../tools/games/sokoban/ranking.ts";
import { shortenInEditor } from "../../web/games/sokoban/shorten-in-editor.ts";
import { shortenInPlayer } from "../../web/games/sokoban/dock/shorten-in-player.ts";
import { listSolutions } from "../../web/games/sokoban/dock/solution-list.ts";
import { Machine } from "../../vm/machine.ts";
import { Shortening } from "../../web/games/sokoban/shortening.ts";
import { board } from "../editor/documents.ts";
import { figures, fixture, profile, transfer } from "../model/profile.ts";
import { sokoban } from "../replay/games.ts";

// The two goals have different bests here.
const ROOM = ["#######", "#@# . #", "# $ $ #", "#.    #", "#######"];
const [FEWEST_MOVES, FEWEST_PUSHES] = ["dRdrrruulDrdLLLuRdrU", "dRdrrruullDurrddlUdLL"];
const LONG = "dududududRdrrruulDrdLLLuRdrU";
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
  function won(model, moves = LONG) {
    const { player } = open(cartridge, { model, attempt: { replay: lurdReplay(moves), help: "none" } });
    const listed = () => listSolutions(player.recordings, new Machine(cartridge));
    return {
      player,
      listed,
      options: shortenInPlayer(
        player,
        listed().find(({ label }) => label === "Yours"),
      ),
    };
  }

  it("keeps each goal's result apart from the player's best, and in the progress file", async () => {
    const [tab, abroad] = [await profile().openTab(), await profile().openTab()];
    const { player, options } = won(tab);
    expect((await shorten(options, "moves")).verdict.value).toMatch(/^Shortened to .* proven shortest/);
    await shorten(options, "pushes");
    expect(player.recordings.bests.value.map(figures)).toEqual(["28/7", "28/7"]);
    await transfer(tab, abroad);
    const kept = won(abroad).player.recordings.optimised();
    expect(kept.map((result) => [figures(result), result.provenFor]).sort()).toEqual([
      ["20/7", "moves"],
      ["21/5", "pushes"],
    ]);
  });

  it("shows the results of a progress file of version 1 after a reload", async () => {
    const browser = profile();
    const file = String(fixture("progress-1-shortened.json"));
    expect((await transfer(file, await browser.openTab())).problems).toEqual([]);
    const { player, listed } = won(await browser.openTab());
    expect(listed().map(({ label, moves }) => [label, moves])).toEqual([
      ["Proven fewest moves", FEWEST_MOVES],
      ["Proven fewest pushes", FEWEST_PUSHES],
      ["Yours", LONG],
    ]);
    expect(shortening(shortenInPlayer(player, listed()[0])).result.value).toEqual({
      moves: FEWEST_MOVES,
      proven: true,
    });
  });

  it("stores each gain at once, and keeps it when stopped", async () => {
    const { options, listed } = won(await profile().openTab());
    const dialog = shortening(options, { hold: true });
    const ended = dialog.start();
    await new Promise(setImmediate);
    expect(listed().map(({ moves, label }) => [counts(moves), label])).toEqual([
      [counts(FEWEST_MOVES), "Shortened"],
      [counts(LONG), "Yours"],
    ]);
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
    expect(player.status.value.help).toBe("borrowed");
  });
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
