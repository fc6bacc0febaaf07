import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { Tile } from "../../roms/chips/tiles.ts";
import { chosenValue, startChoicesOf, startOptions } from "../../tools/game/start-choices.ts";
import { CHIPS } from "../../tools/games/chips/info.ts";
import { replayTws } from "../../tools/games/chips/moves.ts";
import { loadGame } from "../../tools/node/test-game.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writePack } from "../../tools/packs/write.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { describeWith } from "../corpus.ts";
import { cartridgeOf } from "../harness.ts";
import { datOf, tileWorldVerdict, TWORLD } from "../replay/games.ts";

const LETTERS = {
  "#": Tile.Wall,
  " ": Tile.Floor,
  "@": Tile.Player,
  "?": Tile.ForceRandom,
  T: Tile.Teeth,
  E: Tile.Exit,
  "~": Tile.Water,
};

/** A DAT pack, as chip text has no random force floor. */
function packOf(...rows) {
  const { pack } = openPack([datOf(["FOPL TA"])]);
  const [level] = pack.levels;
  level.upper.fill(Tile.Floor);
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      level.upper[y * level.width + x] = LETTERS[letter];
      if (letter === "T") level.monsterOrder.push({ x, y });
    }),
  );
  return pack;
}

it("offers two steps under MS, and eight and a slide under Lynx, and names a replay's", () => {
  const counts = (rules) => startChoicesOf(CHIPS, rules).map(({ name, values }) => [name, values.length]);
  expect(counts("ms")).toEqual([["step", 2]]);
  expect(counts("lynx")).toEqual([
    ["step", 8],
    ["slide", 4],
  ]);
  const options = startOptions(CHIPS, { step: 5, slide: "W" });
  const labels = (rules) => startChoicesOf(CHIPS, rules).map((one) => chosenValue(one, rules, options).label);
  expect([labels("ms"), labels("lynx")]).toEqual([["Odd"], ["Odd + 1", "West"]]);
  expect(() => startOptions(CHIPS, { step: 8 })).toThrow("step must be 0, 1");
});

it.each([
  ["N", { x: 1, y: 0 }],
  ["E", { x: 2, y: 1 }],
  ["S", { x: 1, y: 2 }],
  ["W", { x: 0, y: 1 }],
])("slide %s is the way of the first push", (slide, place) => {
  const cartridge = linkPack({ ...packOf("   ", "@? ", "   "), rules: "lynx" });
  expect(loadGame(cartridge, { slide }).press("r..").panel().player).toEqual(place);
});

it("under MS rules a frog moves sooner with odd step", () => {
  const cartridge = linkPack({ ...packOf("#####", "#T@ #", "  #E#"), rules: "ms" });
  const outcomes = [0, 3, 4].map((step) => loadGame(cartridge, { step }).press(".rd").panel().outcome);
  expect(outcomes).toEqual(["won", "won", "lost"]);
});

describeWith(existsSync(TWORLD), `no Tile World at ${TWORLD}`, "a win that needs its start choices", () => {
  it("is accepted by Tile World", () => {
    const [rules, moves, start] = ["lynx", "..rd..", { step: 4, slide: "S" }];
    const rows = ["#######", "#T @?~", "   #E#"];
    const dat = { name: "set.dat", bytes: writePack(packOf(...rows), "dat").files[0].bytes };
    const play = (choices) => loadGame(cartridgeOf([dat], { rules }), choices).press(moves);
    for (const name of Object.keys(start))
      expect(play({ ...start, [name]: undefined }).panel().outcome).toBe("lost");
    const game = play(start);
    expect(game.panel().outcome).toBe("won");
    const tws = replayTws(game.machine, 1, { ...stepsReplay(moves), options: startOptions(CHIPS, start) });
    expect(tileWorldVerdict(dat, rules, tws)).toEqual({ valid: 1, invalid: 0 });
  });
});
