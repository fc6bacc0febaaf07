/** The quirks that only odd levels show, each under its name in docs/chips-rules.md. */
import { describe, expect, test } from "vitest";
import { Direction, FRAMES_PER_TICK } from "../../roms/chips/layout.ts";
import { Tile } from "../../roms/chips/tiles.ts";
import { ENDING_FRAMES } from "../../tools/replay/replay.ts";
import { click, Key } from "../../vm/registers.ts";
import { filled, Scene } from "./scene.ts";

function point(place) {
  const [x, y] = place.split("/").map(Number);
  return { x, y };
}

function wire(text) {
  const [from, to] = text.split(",").map(point);
  return { from, to };
}

/** A DAT's level, with what chip text cannot say: `cells` are an upper and a lower tile, and wires are "x/y,x/y". */
function datLevel(map, { cells = {}, monsters, traps = [], cloners = [], ...options } = {}) {
  function edit(level) {
    level.textRules = false;
    for (const [place, tiles] of Object.entries(cells)) {
      const cell = point(place).y * level.width + point(place).x;
      [level.upper[cell], level.lower[cell]] = tiles;
    }
    if (monsters) level.monsterOrder = monsters.map(point);
    level.trapLinks = traps.map(wire);
    level.cloneLinks = cloners.map(wire);
  }
  return new Scene(map, { ...options, edit });
}

/** Runs some ticks, with a tap on the first. */
function runTicks(scene, ticks, input = 0) {
  scene.machine.run(input, 1);
  scene.machine.run(0, ticks * FRAMES_PER_TICK - 1);
  return scene;
}

describe("under MS", () => {
  test("covered Chip: a block that his button clones onto him stays on top, and then crushes him", () => {
    const cells = { "0/2": [Tile.CloneBlock + Direction.North, Tile.Cloner] };
    const scene = runTicks(datLevel("FOPL | BE | ..", { cells, cloners: ["0/1,0/2"] }), 1, Key.Down);
    expect([scene.at, scene.tile("0/1"), scene.result]).toEqual(["0/1", "Block", "playing"]);
    expect(scene.machine.symbol("lower")[1]).toBe(Tile.Player + Direction.South);
    expect(scene.play(".").result).toBe("crushed");
  });

  describe("round trip: with the block that his search pushed on his own teleport", () => {
    // The door keeps Chip from following the block, which goes on into the water.
    const cells = { "2/2": [Tile.Block, Tile.BlueDoor] };

    test("he slides on the way he was last forced", () => {
      const scene = datLevel("FOPL ## ## | IC ## TE | TE ## .. | WT ## TE", { cells });
      expect(scene.play("d..").at).toBe("0/3");
    });

    test("he faces nowhere if he has never been forced, which ends a click's walk", () => {
      const scene = datLevel(".. ## ## | FOPL ## TE | TE ## .. | WT ## TE", { cells });
      expect(runTicks(scene, 20, click(0, 2)).at).toBe("0/2");
      expect(scene.tile("0/3")).toBe("Dirt");
    });
  });

  describe("a trapped bee follows the ball listed before", () => {
    // A wire from plain floor counts as held, so the bee is released from the start.
    const options = { monsters: ["1/0", "1/1", "1/2"], traps: ["3/2,1/2"], stepping: 4 };
    const map = (ahead) => `.. FOBC .. GRPL | .. .. ${ahead} .. | .. TPBU .. ..`;
    const swimmer = { "1/1": [Tile.Swimmer + Direction.East, Tile.Floor] };

    test.each([
      ["swims on", "..", "2/1"],
      ["is blocked", "##", "1/1"],
    ])("a swimmer that %s", (_, ahead, place) => {
      const scene = datLevel(map(ahead), { ...options, cells: swimmer }).play("..");
      expect([scene.where("Swimmer"), scene.where("Bug")]).toEqual([[place], ["0/2"]]);
    });

    test("a swimmer, unless that starts to slide", () => {
      expect(
        datLevel(map("IC"), { ...options, cells: swimmer })
          .play("..")
          .where("Bug"),
      ).toEqual(["2/2"]);
    });

    test("teeth at home, in Chip's own cell", () => {
      const cells = { "1/1": [Tile.Teeth, Tile.Player], "3/0": [Tile.Floor, Tile.Floor] };
      const scene = datLevel(map(".."), { ...options, cells }).play("..");
      expect([scene.at, scene.where("Bug")]).toEqual(["1/1", ["0/2"]]);
    });
  });

  describe("off-map buttons", () => {
    test.each([
      ["beside the map", true, ["77/3,5/5"]],
      ["below the map", true, ["3/77,5/5"]],
      ["beside the map, after another wire from beside it", false, ["32/9,0/0", "77/3,5/5"]],
      ["beside the map, after a wire from 0/32", false, ["0/32,0/0", "77/3,5/5"]],
      ["at 0/32, after a wire from beside the map that ends off it", false, ["77/3,90/0", "0/32,5/5"]],
      ["below the map, after a wire from the same place", false, ["3/77,0/0", "3/77,5/5"]],
      ["below the map, after wires from other places", true, ["3/78,0/0", "35/76,0/0", "3/77,5/5"]],
    ])("with his trap's button %s, that Chip is free is %s", (_, isFree, traps) => {
      const scene = datLevel(filled(32, "..", { "5/5": "TPPL" }), { traps });
      expect(scene.play("u").at).toBe(isFree ? "5/4" : "5/5");
    });

    test("one frees a block but is not held, so it does not free a monster", () => {
      const cells = { "1/0": [Tile.Block, Tile.Trap] };
      const traps = ["0/50,1/0", "0/51,1/1"];
      const scene = datLevel("FOPL .. .. | ## TPTR ..", { cells, traps }).play("r..");
      expect([scene.where("Block"), scene.where("Tank")]).toEqual([["2/0"], ["1/1"]]);
    });
  });

  test.each([
    [["1/0"], "1/0"],
    [["2/0", "1/0"], "1/0"],
    [["1/0", "2/0", "3/0", "9/9"], "2/0"],
  ])("buried start: with %j listed, Chip starts under %s", (monsters, start) => {
    const cells = {
      "1/0": [Tile.Player, Tile.Player],
      "2/0": [Tile.Tank, Tile.Player],
      "3/0": [Tile.CloneBlock, Tile.Player],
    };
    expect(datLevel(".. FOPL .. ..", { cells, monsters }).at).toBe(start);
  });
});

describe("under Lynx", () => {
  describe("Chip's double", () => {
    const onCloner = [Tile.Player, Tile.Cloner];
    /** A tank presses the machine's buttons on ticks 3 and 15. Chip leaves southward. */
    function cloned({ west = "##", south = "..", second = "BE" } = {}) {
      const map = [`FOTR BE .. .. ${second}`, `.. ${west} FOPL ## ##`, `## ## ${south} .. ##`];
      const cloners = ["1/0,2/1", "4/0,2/1"];
      return datLevel(map, { rules: "lynx", cells: { "2/1": onCloner }, cloners });
    }
    /** The facings of Chip and any double. */
    function facings({ machine }) {
      const slots = [
        ...machine.symbol("actors[].kind").subarray(0, machine.symbol("slotCount")[0]).entries(),
      ];
      return slots.flatMap(([slot, kind]) =>
        kind === Tile.Player ? Direction[machine.symbol("actors[].facing")[slot]] : [],
      );
    }

    test("takes every input, tapped or held, and only turns", () => {
      const scene = cloned({ second: ".." }).play("..r");
      scene.machine.run(Key.Right, 60);
      expect([scene.at, facings(scene)]).toEqual(["2/2", ["South", "East"]]);
    });

    test("is drawn in the machine, facing its own way", () => {
      const pictureAfter = (moves) => cloned({ second: ".." }).play(moves).machine.draw().slice();
      expect(Buffer.compare(pictureAfter("..l."), pictureAfter("..r."))).not.toBe(0);
    });

    test.each([
      ["d", "South"],
      ["r", "East"],
      ["l", "South"],
    ])("after %s and then the keys for south-east, faces %s", (move, facing) => {
      const scene = cloned({ second: ".." }).play(`..${move}`);
      expect(facings(runTicks(scene, 1, Key.Down | Key.Right))).toEqual(["South", facing]);
    });

    test("is not made if Chip cannot leave", () => {
      const scene = cloned({ south: "##", second: ".." }).play(".r");
      expect([scene.at, facings(scene)]).toEqual(["2/1", ["East"]]);
    });

    test.each([
      ["floor", "..", "caught", "Floor"],
      ["dirt, which would stop a monster", "DI", "caught", "Dirt"],
      ["a wall", "##", "playing", "Wall"],
      ["a hidden wall", "WA", "playing", "Wall"],
      ["a door whose key Chip has", "LB", "caught", "BlueDoor"],
      ["another door", "LR", "playing", "RedDoor"],
    ])("is fatal only if it can leave: released toward %s", (_, west, result, tile) => {
      const scene = cloned({ west, south: "FO1/0/0/0" }).play("..l.");
      expect([scene.result, scene.tile("1/1")]).toEqual([result, tile]);
    });

    test("pushes a block as it leaves", () => {
      const scene = cloned({ west: "BK" }).play("..l.");
      expect([scene.result, scene.where("Block")]).toEqual(["caught", ["0/1"]]);
    });

    test("leaves a win standing if it goes during the ending, but with that tick as the time", () => {
      const scene = cloned({ south: "TA" }).play("..");
      expect(scene.machine.panel()).toMatchObject({ outcome: "won", score: 6 });
      for (let frame = 0; frame < ENDING_FRAMES; frame++) scene.machine.frame();
      expect(scene.machine.panel()).toMatchObject({ outcome: "won", score: 15 });
    });

    test.each([
      ["a slot whose turn is yet to come", "WT", "East"],
      ["a slot whose turn is past", "##", "South"],
    ])("inherits Chip's choice of that tick in %s", (_, ahead, facing) => {
      // The first tank's slot is vacant, if it drowns, when the second presses the button on tick 19.
      const map = [`FOPL ## FOTR ${ahead} ## ##`, ".. ## ## ## ## ##", "FOTR .. .. .. .. BE"];
      const scene = datLevel(map, { rules: "lynx", cells: { "0/0": onCloner }, cloners: ["5/2,0/0"] });
      expect(facings(runTicks(runTicks(scene, 19), 3, Key.Right))).toEqual(["South", facing]);
    });
  });

  test("spent choice: thrown into a second trap within a tick, Chip does not turn the way he had chosen", () => {
    const map = ["TPPL ## BWTU BWTU BWTU BWTU", "TP .. ## ## ## ##", ".. ## ## ## ## ##"];
    const traps = ["5/0,0/0", "4/0,0/1", "3/0,0/1", "2/0,0/1"];
    expect(datLevel(map, { rules: "lynx", traps }).play("r.").at).toBe("0/2");
  });
});

describe.each(["ms", "lynx"])("signed chip count, under %s", (rules) => {
  test.each([
    [32767, "..", "playing", 32767],
    [32768, "..", "won", 32768],
    [32768, "CP", "playing", 32767],
    [65535, "CP", "won", 65534],
  ])("a level that asks for %i chips, with %s before its socket, is %s", (chips, code, result, left) => {
    const scene = datLevel(`TA CS ${code} FOPL`, { rules, chips }).play("lll.");
    expect([scene.result, scene.counter("Chips")]).toEqual([result, left]);
  });
});
