/** The route tools of the play screen, driven without a browser. */
import { open } from "./open-player.ts";
import { describe, expect, it } from "vitest";
import { SeedSearcher } from "../../tools/replay/seed-job.ts";
import { Machine } from "../../vm/machine.ts";
import { Expert } from "../../web/games/chips/expert/expert.ts";
import { RouteDesk } from "../../web/games/chips/routes/desk.ts";
import { Ghost } from "../../web/games/chips/routes/ghost.ts";
import { SeedHunt } from "../../web/games/chips/routes/seed-hunt.ts";
import { columnsOf, rowsOf, sortLevels } from "../../web/screens/pack/results.ts";
import { cardOf } from "../../web/screens/play/cards.ts";
import { chipText, textFile } from "../harness.ts";
import { chips } from "../replay/games.ts";
import { add, profile } from "./profile.ts";

const POND = ["FOPL .. .. .. TA", ".. .. WT .. ##", ".. .. .. .. ##"];
const RINK = ["FOPL IC IC IC .. .. TA"];
const BLOBS = ["FOPL GR .. .. .. GR .. TA", "## ## .. FOBB .. ## ## ##"];

function openDesk(...[cartridge, options]: Parameters<typeof open>) {
  const game = open(cartridge, options);
  const desk = new RouteDesk(new Expert(game.player, () => {}));
  function edit(text: string): void {
    desk.draft.value = { text };
    desk.applyDraft();
  }
  const listed = (): string =>
    desk.rows.value.flatMap(({ entries }) => entries.map(({ kind, text }) => `${kind} ${text}`)).join(", ");
  return { ...game, desk, edit, listed };
}

describe("the move list", () => {
  it("follows the game, keeps what was undone, and goes to a move", () => {
    const { desk, type, x, listed } = openDesk(chips("ms", POND), { settings: { stepMode: true } });
    type("rurz");
    expect(listed()).toBe("step R, refused U, step R");
    desk.goTo(0);
    expect([x(), desk.gameText.value]).toEqual([0, "R U R"]);
    type("d");
    expect(desk.gameText.value).toBe("D");
  });

  it("tells boosts, slides and waits apart, and its text gives the same game", () => {
    const { desk, edit, listed } = openDesk(chips("ms", RINK));
    edit("_ R - r R");
    expect(listed()).toBe("wait _, step R, slide -, boost r, step R");
    const { replay } = desk.played.value;
    edit(desk.gameText.value);
    expect([desk.played.value.replay, desk.played.value.outcome]).toEqual([replay, "won"]);
  });
});

describe("editing a route", () => {
  it("plays the rest again, shows where it went wrong, and loses neither route", () => {
    const { desk, edit, player, snapshots } = openDesk(chips("ms", POND));
    edit("2D 3R 2U");
    edit("D 3R 2U");
    expect(desk.played.value).toMatchObject({ outcome: "lost", reason: "drowned", endTick: 8 });
    expect(desk.edit.value).toMatchObject({ departure: 4 });
    expect([desk.draft.value?.text, snapshots().length]).toEqual(["D 3R 2U", 1]);
    edit("4R");
    expect([player.result.value?.win, desk.draft.value]).toMatchObject([
      { score: 12, help: "assisted" },
      undefined,
    ]);
  });

  it("names the place of a mistake, and changes nothing", () => {
    const { desk, edit } = openDesk(chips("ms", POND));
    edit("R");
    edit("R 2Q");
    expect(desk.trial.value).toMatchObject({ line: 1, column: 4 });
    expect(desk.paste('{"Moves":"r","Seed":"1","Step":"ODD","Rule":"LYNX"}')?.message).toContain(
      "Lynx rules",
    );
    expect(desk.gameText.value).toBe("R");
  });

  it.each(["ms", "lynx"])(
    "goes on from the position with pasted moves, and from the start with a file, under %s",
    (rules) => {
      const { desk, edit, player, x } = openDesk(chips(rules, POND));
      edit("2R");
      desk.paste("`R`");
      expect([x(), desk.gameText.value, player.status.value.help]).toEqual([3, "3R", "borrowed"]);
      desk.paste(JSON.stringify({ Moves: "RRRR", Seed: "77", Step: "ODD", Rule: rules }));
      const { name, text, isSpoilt } = desk.routeFile();
      expect([name, isSpoilt]).toEqual([`1_Test-${rules.toUpperCase()}.json`, false]);
      expect(JSON.parse(text)).toMatchObject({ Seed: "77", Step: "ODD" });
    },
  );
});

it("a search plays the moves after a loss too, and a seed that is taken wins and stays", async () => {
  const { desk, edit, player } = openDesk(chips("ms", BLOBS), { seed: 0 });
  const hunt = new SeedHunt(desk, async (setup) => {
    const searcher = new SeedSearcher(setup);
    return { search: async (batch) => searcher.search(batch), close() {} };
  });
  edit("7R");
  hunt.request.value = { from: 0, count: 50, isEveryStart: true };
  await hunt.start();
  const [even, odd] = hunt.findings.value!.starts;
  const losing = Array.from({ length: 50 }, (_, seed) => seed).find((seed) => !even.seeds.includes(seed));
  desk.paste(JSON.stringify({ Moves: "7R", Seed: losing, Step: "EVEN", "Initial Slide": "RIGHT" }));
  expect(player.status.value.outcome).toBe("lost");
  await hunt.start();
  expect(hunt.findings.value).toMatchObject({ tried: 100, isRunning: false, starts: [even, odd] });
  hunt.take(odd.options, odd.seeds[3]);
  expect([player.status.value.outcome, desk.draft.value]).toEqual(["won", undefined]);
  player.restart();
  expect(player.timeline.value).toMatchObject({ seed: odd.seeds[3], options: 4 });

  const running = hunt.start();
  hunt.stop();
  await running;
  expect(hunt.findings.value).toMatchObject({ tried: 0, isRunning: false });
});

it("a ghost glides along its replay, and racing it is an assist", () => {
  const { desk, edit, player, type } = openDesk(chips("ms", POND));
  edit("_ 4R");
  const ghost = new Ghost(new Machine(player.cartridge), 1, desk.played.value.replay);
  expect([0, 12, 18, 24, 99].map((frames) => ghost.placeAt(frames, false).x)).toEqual([0, 0, 0.5, 1, 4]);
  player.restart();
  desk.expert.ghost.value = { name: "", Mark: () => null };
  type("r");
  expect(player.status.value.help).toBe("assisted");
});

it("the quickest imported win is the time to beat, on the card and in the table", async () => {
  const model = await profile().openTab();
  const level = (title: string) =>
    textFile(chipText(POND, { time: 100 }).replace("Test", title), `${title}.lvl`);
  const route = (name: string, Moves: string) =>
    textFile(JSON.stringify({ Moves, Seed: "0", Step: "EVEN" }), name);
  const { id } = await add(model, [
    level("A"),
    textFile(chipText(RINK).replace("Test", "B"), "B.lvl"),
    route("1_A-MS.json", "5_4R"),
    route("old/1_A-MS.json", "9_4R"),
    route("2_B-MS.json", "R-rR"),
  ]);
  const pack = await model.shelf.load(id);
  const cards = ["4R", "2_R-rR"].map((text, index) => {
    const { edit, player } = openDesk(pack, { model, level: index + 1 });
    edit(text);
    return cardOf(player)?.target;
  });
  expect(cards).toEqual([
    "To beat: 99 on the clock. You are 1.00 s ahead.",
    "To beat: 0.40 seconds. You are 0.40 s behind.",
  ]);
  const columns = columnsOf(pack, model.shelf.progressIn(pack)).filter(({ name }) => /beat|Lead/.test(name));
  expect(rowsOf(sortLevels([1, 2], columns[1], false), columns).slice(1)).toEqual([
    [undefined, -0.4],
    [99, 1],
  ]);
});
