import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Direction } from "../../roms/chips/layout.ts";
import { Tile } from "../../roms/chips/tiles.ts";
import { writeTws } from "../../tools/games/chips/formats/tws.ts";
import { chips as chipsGame } from "../../tools/games/chips/game.ts";
import { blankChipsLevel, chipsPackOf } from "../../tools/games/chips/level.ts";
import { readBoard } from "../../tools/games/sokoban/formats/board.ts";
import { sokoban as sokobanGame } from "../../tools/games/sokoban/game.ts";
import { writePack } from "../../tools/packs/write.ts";
import { describeWith } from "../corpus.ts";
import { chipText, fixture, open } from "./helpers.ts";

const TWORLD = "/usr/games/tworld";
const at = (x, y = 0) => ({ x, y });

/** A DAT level whose first row is the player, an exit and `cells`, each a tile or an upper and a lower one. */
function datLevel(cells, changes = {}) {
  const level = { ...blankChipsLevel(32, 32), password: "ABCD", ...changes };
  [Tile.Player, Tile.Exit, ...cells].forEach(
    (cell, x) => ([level.upper[x], level.lower[x] = 0] = [cell].flat()),
  );
  return level;
}

function expectLoss(pack, format, message, cell) {
  const { files, losses } = writePack(pack, format);
  expect(files).toEqual([]);
  const remedy = message.includes("shortest path") ? expect.stringContaining("--frog direct") : undefined;
  expect(losses).toEqual([
    { severity: "error", level: 1, cell, remedy, message: expect.stringContaining(message) },
  ]);
  expect(open(writePack(pack, format, { lossy: true }).files).levels).toHaveLength(1);
}

describe("chip text to DAT", () => {
  it("loses nothing of an ordinary level", () => {
    const rows = ["WTPW,CP,CS,TA", "BE,CY,FO,BK0/1/0/0", "BO,FOTD,BW,TP"];
    const links = ["BE0/1,1/1", "CY1/1,2/1", "BO0/2,1/2", "BW2/2,3/2"];
    const { files, losses } = writePack(open(chipText(rows, { links, chips: 1 })), "dat");
    const [level] = open(files).levels;
    expect(losses).toEqual([]);
    expect([...level.upper.subarray(0, 5)]).toEqual([
      Tile.Player + Direction.South,
      Tile.Chip,
      Tile.Socket,
      Tile.Exit,
      Tile.Wall,
    ]);
    expect([level.upper[33], level.lower[35], level.upper[1023]]).toEqual([
      Tile.Fireball + Direction.East,
      Tile.GreenKey,
      Tile.Wall,
    ]);
    expect(level).toMatchObject({ monsterOrder: [at(1, 2)], trapLinks: [{ from: at(2, 2), to: at(3, 2) }] });
  });

  it.each([
    ["FO2/0/0/0", {}, "stack of keys at 2/0", at(2)],
    ["IC1/0/0/0", {}, "key on the field at 2/0", at(2)],
    ["TE", { links: ["TE2/0,1/0"] }, "link the teleport", at(2)],
    ["BO,FOTD,FOTU", { links: ["BO2/0,3/0"] }, "every tank", at(2)],
    ["CY,WL,FO", { links: ["CY2/0,4/0"] }, "come out beside it", at(2)],
    ["BW,TP,TP", { links: ["BW2/0,3/0,4/0"] }, "only its first link", at(2)],
    ["CE,FO", { links: ["CE2/0,3/0"] }, "only as another monster steers them", at(2)],
    ["FOFG,FOFP", {}, "2/0 (and 1 more) would not take a shortest path", at(2)],
    ["CP", { chips: 1 }, "would not stay shut", at(1)],
    [Array(31).fill("FO").join(), {}, "33 × 1"],
    ["FO", { password: "LONGER" }, '"LONGER" would become "LONG"'],
    ["FO", { hint: "x".repeat(256) }, "hint is longer"],
    ["FO", { title: "日本" }, "title has characters outside"],
  ])("lists the loss of %s %j", (cells, options, message, cell?) => {
    expectLoss(open(chipText([`FOPL,TA,${cells}`], options)), "dat", message, cell);
  });

  it("lists more monsters than a DAT moves", () => {
    const rows = ["FOPL,TA,FO,FO", ...Array(31).fill("FOBD,FOBD,FOBD,FOBD")].map((row) => `${row},FOBB`);
    expectLoss(open(chipText(rows)), "dat", "156 moving monsters", undefined);
  });

  it("keeps the part of a large map that has the player", () => {
    const pack = open(chipText([`${"WL,".repeat(60)}FOBD,FOPL,TA`]));
    const [level] = open(writePack(pack, "dat", { lossy: true }).files).levels;
    expect([level.upper[31], level.monsterOrder]).toEqual([Tile.Exit, [at(29)]]);
  });
});

describe("DAT to chip text", () => {
  it("loses nothing of an ordinary level", () => {
    const cells = [
      [Tile.Block, Tile.RedKey],
      [Tile.Ball + Direction.East, Tile.Cloner],
      Tile.RedButton,
      [Tile.Bug, Tile.Gravel],
    ];
    const level = datLevel(cells, {
      monsterOrder: [at(5), at(40)],
      cloneLinks: [{ from: at(4), to: at(3) }],
    });
    const { levels, said } = open(writePack(chipsPackOf([level]), "lvl").files);
    expect(levels[0]).toMatchObject({
      keyStacks: [{ ...at(2), counts: [0, 1, 0, 0] }],
      cloneExits: [{ from: at(3), to: at(4) }],
    });
    expect(said).toEqual([]);
  });

  it.each([
    [[Tile.ThinNorth], {}, "thin north wall", at(2)],
    [[Tile.ThinWest], {}, "thin west wall", at(2)],
    [[Tile.PopUpWall], {}, "pop-up wall", at(2)],
    [[[Tile.Block, Tile.Fire]], {}, "buried tile", at(2)],
    [[[Tile.Glider + Direction.South, Tile.Cloner]], {}, "glider or blob", at(2)],
    [[[Tile.Bug, Tile.Cloner]], {}, "toward the map's edge", at(2)],
    [[Tile.Swimmer], {}, "extra player or swimmer", at(2)],
    [[Tile.Bug], {}, "stands still", at(2)],
    [[Tile.Bug, Tile.Bug], { monsterOrder: [at(3), at(2)] }, "reading order", at(2)],
    [[Tile.Teeth], { monsterOrder: [at(2)] }, "would take a shortest path", at(2)],
    [[], { chips: 1 }, "would stay shut", at(1)],
    [[], { trapLinks: [3, 4].map((x) => ({ from: at(2), to: at(x) })) }, "second link", at(2)],
    [[], { author: "Y" }, "author"],
    [[], { hint: "a\nb" }, "one line for the hint"],
  ])("lists the loss of %j %j", (cells, changes, message, cell?) => {
    expectLoss(chipsPackOf([datLevel(cells, changes)]), "lvl", message, cell);
  });

  it("moves a thin wall across its edge when lossy", () => {
    const level = datLevel([Tile.Floor, Tile.ThinWest]);
    level.upper[34] = Tile.ThinNorth;
    const [{ upper }] = open(writePack(chipsPackOf([level]), "lvl", { lossy: true }).files).levels;
    expect([upper[2], upper[3], upper[34]]).toEqual([Tile.ThinSouthEast, Tile.Floor, Tile.Floor]);
  });

  it("names files safely and in order", () => {
    const levels = ["../../Größe: 1?", "CON", "日本"].map((title) => datLevel([], { title }));
    expect(writePack(chipsPackOf(levels), "lvl").files.map(({ name }) => name)).toEqual([
      "01-grosse-1.lvl",
      "02-con.lvl",
      "03-level.lvl",
    ]);
  });
});

it("refuses the other game's formats", () => {
  expect(() => writePack(open(fixture("course.xsb")), "dat")).toThrow(
    "Sokoban levels cannot be written as .dat",
  );
  expect(() => writePack(open(fixture("beispiel.lvl")), "sok")).toThrow("use .dat or .lvl");
});

describe("checks", () => {
  const found = (level) =>
    (level.cells ? sokobanGame : chipsGame)
      .check(level)
      .map(({ severity, message, cell }) => [severity, message, cell].filter(Boolean));

  it.each([
    ["#####|#@$.#|#####", []],
    ["*****|*@$.*|#####", []],
    ["#####|#@$+#|#####", [["error", "a second player at 3/1; the first is at 1/1", at(3, 1)]]],
    ["######|#@$..#|######", [["warning", "the level has 1 box for 2 goals, so it cannot be won"]]],
    ["######|#@$$.#|######", [["warning", "the level has 2 boxes for 1 goal"]]],
    ["######|#@$#.#|######", [["warning", "the goal at 4/1 is walled off from the player", at(4, 1)]]],
    ["#####|#@$. |#####", [["warning", "the wall is open: the player can reach the edge at 4/1", at(4, 1)]]],
  ])("of the board %s", (rows, problems) => expect(found(readBoard(rows.split("|")))).toEqual(problems));

  it("of a DAT level allow what the original allows", () => {
    expect(found(datLevel([], { chips: 5 }))).toEqual([]);
    expect(
      found(datLevel([Tile.Player, Tile.RedButton], { cloneLinks: [{ from: at(3), to: at(40) }] })),
    ).toEqual([
      ["warning", "a second player at 2/0; the first is at 0/0", at(2)],
      ["warning", "the link from 3/0 to 40/0 leaves the map", at(3)],
    ]);
  });
});

describeWith(existsSync(TWORLD), `no Tile World at ${TWORLD}`, "Tile World", () => {
  function verify(keys, setName = "") {
    const folder = mkdtempSync(join(tmpdir(), "tilecart-"));
    try {
      const moves = [...keys].flatMap((key, index) => [index * 4, 1 << "uldr".indexOf(key)]);
      const solution = { rules: "ms", seed: 1, stepping: 0, slide: 0, time: moves.at(-2), moves };
      writeFileSync(
        join(folder, "a.dat"),
        writePack(open(fixture("beispiel.lvl"), { frog: "direct" }), "dat").files[0].bytes,
      );
      writeFileSync(join(folder, "a.dac"), "file=a.dat\n");
      writeFileSync(
        join(folder, "a.dac.tws"),
        writeTws("ms", [{ number: 1, password: "ABCD", solution }], setName),
      );
      const env = { ...process.env, HOME: folder, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" };
      return spawnSync(TWORLD, ["-r", "-b", "-L", folder, "-D", folder, "-S", folder, "a.dac"], {
        env,
        encoding: "utf8",
        timeout: 30_000,
      }).stdout;
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  it("opens our DAT of a text level, and judges our solutions to it", () => {
    expect(verify("lldrrddrrr")).toMatch(/ Valid solutions:\s+1/);
    expect(verify("lldrrddrrl", "a.dac")).toMatch(/Invalid solutions:\s+1/);
  });
});
