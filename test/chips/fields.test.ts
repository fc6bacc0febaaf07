import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { click } from "../../vm/registers.ts";
import { played } from "../harness.ts";
import { filled, play, wait } from "./scene.ts";

describe("ground and walls", () => {
  test("the player walks one cell of floor a step, in each direction", () => {
    const scene = play("FOPL .. | .. ..");
    expect([..."rdlu"].map((move) => scene.play(move).at)).toEqual(["1/0", "1/1", "0/1", "0/0"]);
  });

  test.each([
    ["WL", "a wall", "Wall"],
    ["WI", "an invisible wall, which never appears,", "InvisibleWall"],
    ["WA", "a hidden wall, which then appears,", "Wall"],
    ["WW", "a real blue wall, which turns into a plain one,", "Wall"],
    ["WC", "a closed toggle wall", "ToggleClosed"],
    ["DF", "the burnt picture", "Burnt"],
    ["DW", "the drowned picture", "Drowned"],
  ])("%s: %s stops the player", (code, _, after) => {
    const scene = play(`FOPL ${code}`, "r");
    expect([scene.at, scene.result, scene.tile("1/0")]).toEqual(["0/0", "playing", after]);
  });

  test.each([
    ["WF", "a fake blue wall becomes floor", "Floor"],
    ["DI", "dirt becomes floor", "Floor"],
    ["GR", "gravel stays", "Gravel"],
    ["WO", "an open toggle wall stays", "ToggleOpen"],
  ])("%s: %s when the player crosses it", (code, _, after) => {
    const scene = play(`FOPL ${code} ..`, "rr");
    expect([scene.at, scene.tile("1/0")]).toEqual(["2/0", after]);
  });

  test.each([
    ["FS", "south", "d"],
    ["FR", "east", "r"],
    ["FD", "south and east", "dr"],
  ])("%s: a thin wall bars the %s, both ways", (code, _, barred) => {
    const sides = { u: [1, "d"], l: [3, "r"], d: [7, "u"], r: [5, "l"] };
    const room = (cells) => filled(3, (x, y) => cells[3 * y + x] ?? "..", {});
    for (const [out, [side, back]] of Object.entries(sides)) {
      expect(play(room({ 4: `${code}PL` }), out).at === "1/1").toBe(barred.includes(out));
      expect(play(room({ 4: code, [side]: "FOPL" }), back).at !== "1/1").toBe(barred.includes(out));
    }
  });

  test("BT: a green button swaps open and closed toggle walls at each press", () => {
    const scene = play("FOPL BT WC WO", "r");
    expect([scene.tile("2/0"), scene.tile("3/0")]).toEqual(["ToggleOpen", "ToggleClosed"]);
    scene.play("lr");
    expect([scene.tile("2/0"), scene.tile("3/0")]).toEqual(["ToggleClosed", "ToggleOpen"]);
  });

  test("HE: the hint shows only while the player stands on it", () => {
    const scene = play("FOPL HE ..", "", { hint: "Left, then right" });
    expect([...".rr"].map((move) => scene.play(move).machine.panel().hint)).toEqual([
      "",
      "Left, then right",
      "",
    ]);
  });
});

describe("chips and the exit", () => {
  test("CP: each chip counts down, but not below zero", () => {
    const scene = play("FOPL CP CP CP", "", { chips: 2 });
    expect([..."rrr"].map((move) => scene.play(move).counter("Chips"))).toEqual([1, 0, 0]);
  });

  test("CS: the socket opens only when no chips are needed", () => {
    const scene = play("CP FOPL CS TA", "r", { chips: 1 });
    expect(scene.at).toBe("1/0");
    expect(scene.play("lrrr").result).toBe("won");
  });

  test("TA: with no socket, the exit itself is shut until then", () => {
    const scene = play("CP FOPL TA", "r", { chips: 1 });
    expect([scene.at, scene.result]).toEqual(["1/0", "playing"]);
    expect(scene.play("lrr").result).toBe("won");
  });

  test("with a socket anywhere, the exit is always open", () => {
    expect(play("CS CP FOPL TA", "r", { chips: 1 }).result).toBe("won");
  });

  test("the course's example is won by lldrrddrrr", () => {
    const text = readFileSync("test/fixtures/formats/beispiel.lvl", "utf8");
    expect(played(text, "lldrrddrrr").panel().outcome).toBe("won");
  });
});

describe("keys", () => {
  const colours = [
    ["LB", "Blue key", "1/0/0/0"],
    ["LG", "Green key", "0/1/0/0"],
    ["LR", "Red key", "0/0/1/0"],
    ["LY", "Yellow key", "0/0/0/1"],
  ];

  test.each(colours)("%s: the door opens to a %s and no other", (door, _, own) => {
    for (const [, , keys] of colours)
      expect(play(`FOPL FO${keys} ${door}`, "rr").at).toBe(keys === own ? "2/0" : "1/0");
  });

  test("a door uses up its key, unless it is green", () => {
    expect(play("FOPL FO1/1/1/1 LB LG LR LY", "rrrrr").carried).toEqual({ "Green key": 1 });
  });

  test("a stack counts blue, green, red, yellow, and is picked up whole and once", () => {
    const carried = { "Blue key": 1, "Green key": 2, "Red key": 3, "Yellow key": 400 };
    expect(play("FOPL FO1/2/3/400", "rlr").carried).toEqual(carried);
  });

  test.each(["GR", "DI", "IC", "FH", "CP", "HE", "BT", "WF", "TH", "FL", "BK"])(
    "keys can lie on %s",
    (code) => {
      expect(play(`FOPL ${code}2/0/0/0 .. ..`, "r").carried["Blue key"]).toBe(2);
    },
  );

  test("a stack on a teleport is picked up on the way in", () => {
    expect(play("FOPL TE2/0/0/0 ## TE0/0/3/0 ..", "r.").carried).toEqual({ "Blue key": 2, "Red key": 3 });
  });

  test("a monster leaves behind the keys that it stands on or crosses", () => {
    expect(play("FOPL FO1/0/0/0TR FO2/0/0/0 FO1/0/0/0 ..", "....rrr").carried).toEqual({ "Blue key": 4 });
  });
});

describe("footwear", () => {
  test("FL: flippers let the player swim", () => {
    expect(play("FOPL FL WT WT TA", "rrrr").result).toBe("won");
  });

  test("FB: fire boots let him cross fire", () => {
    expect(play("FOPL FB FI FI TA", "rrrr").result).toBe("won");
  });

  test("TH: the thief takes all footwear, leaves the keys, and stays", () => {
    const scene = play("FOPL FL FB SK SB FO1/0/0/0 TH ..", "rrrrr");
    expect(Object.keys(scene.carried)).toHaveLength(5);
    expect([scene.play("rr").carried, scene.tile("6/0")]).toEqual([{ "Blue key": 1 }, "Thief"]);
  });

  test("PW: a player who starts swimming can climb out, but has no flippers", () => {
    const scene = play("WTPW ..", "..r");
    expect([scene.at, scene.result]).toEqual(["1/0", "playing"]);
    expect(scene.play("l").result).toBe("drowned");
  });
});

describe("blocks", () => {
  test("BK: the player pushes one block, but not two", () => {
    expect(play("FOPL BK .. BK ..", "rr").where("Block")).toEqual(["2/0", "3/0"]);
  });

  test.each(["WL", "DI", "CP", "CS", "TH", "LB", "WF", "WC", "FOTU"])("%s stops a block", (code) => {
    expect(play(`FOPL BK ${code}`, "r").at).toBe("0/0");
  });

  test.each(["GR", "FI", "HE", "TA", "FL", "WO", "FO1/0/0/0"])("a block crosses %s and leaves it", (code) => {
    const map = `FOPL BK ${code} ..`;
    const scene = play(map, "r");
    expect([scene.where("Block"), scene.machine.symbol("lower")[2]]).toEqual([
      ["2/0"],
      play(map).machine.symbol("upper")[2],
    ]);
  });

  test("a block turns water into dirt", () => {
    const scene = play("FOPL BK WT", "r");
    expect([scene.where("Block"), scene.tile("2/0")]).toEqual([[], "Dirt"]);
  });

  test.each([
    ["FO", "Floor"],
    ["GR", "Gravel"],
    ["WT", "Water"],
    ["CP", "Chip"],
  ])("BX: a block and a bomb destroy each other, and the %s beneath is left", (field, after) => {
    const scene = play(`FOPL BK ${field}BX`, "r");
    expect([scene.where("Block"), scene.tile("2/0")]).toEqual([[], after]);
  });
});

describe.each(["ms", "lynx"])("losing under %s", (rules) => {
  test.each([
    ["drowned", "in water", "FOPL WT", "r"],
    ["drowned", "in fire boots", "FOPL FB WT", "rr"],
    ["burnt", "in fire", "FOPL FI", "r"],
    ["burnt", "in flippers", "FOPL FL FI", "rr"],
    ["bomb", "on a bomb", "FOPL FOBX", "r"],
    ["caught", "walking into a monster", "FOPL FOTR", "r"],
    ["caught", "when a monster walks into him", "FOPL .. FOTL", "..."],
    ["crushed", "by a block that slides back", "FOPL BK IC IC ##", "r...."],
  ])("%s %s", (reason, _, map, moves) => {
    expect(play(map, moves, { rules }).result).toBe(reason);
  });

  test("out of time when the limit is reached, and not before", () => {
    const scene = play("FOPL", wait(10), { rules, time: 2 });
    expect([scene.result, scene.counter("Time")]).toEqual(["playing", 1]);
    expect(scene.play(".").result).toBe("out of time");
  });

  test("a time of 0 is no limit", () => {
    const scene = play("FOPL", wait(20), { rules });
    expect([scene.result, scene.counter("Time")]).toEqual(["playing", -1]);
  });
});

describe("click-to-move", () => {
  const clicked = (map, dx, dy) => {
    const scene = play(map);
    scene.machine.frame(click(dx, dy));
    return scene;
  };
  const room = filled(5, "..", { "0/0": "FOPL" });

  test("he walks to the cell along the longer axis first, and stops there", () => {
    expect(clicked(room, 3, 1).trail("Player", wait(8))).toBe("rrdr");
  });

  test("he takes the other axis round an obstacle", () => {
    expect(clicked("FOPL ## .. | .. .. ..", 2, 1).trail("Player", wait(6))).toBe("drr");
  });

  test("a key that comes just after one of its steps cancels the walk", () => {
    const scene = clicked(room, 4, 0);
    scene.machine.run(0, 7);
    expect(scene.play(`d${wait(5)}`).at).toBe("1/1");
  });

  test.each([
    [3, 0, "2/1"],
    [-3, 0, "0/1"],
    [0, -3, "1/0"],
    [3, 3, "2/2"],
  ])("a click at %i, %i, beside a small map, leads to the nearest cell", (dx, dy, end) => {
    expect(clicked(filled(3, "..", { "1/1": "FOPL" }), dx, dy).play(wait(6)).at).toBe(end);
  });
});

describe.each(["ms", "lynx"])("map sizes under %s", (rules) => {
  test("the map's edge is a wall, and does not wrap", () => {
    expect(play("FOPL", "lurd", { rules }).at).toBe("0/0");
    expect(play(".. FOPL | TA ..", "r", { rules }).at).toBe("1/0");
  });

  test("a map may be one cell wide or high", () => {
    const line = ["FOPL", ...Array(253).fill("IC"), "TA"];
    expect(play(line, `d${wait(130)}`, { rules }).result).toBe("won");
    expect(play(line.join(" "), `r${wait(130)}`, { rules }).result).toBe("won");
  });

  test("links and keys work in the far corner of 255 × 255", () => {
    const cells = { "254/254": "FOPL", "253/254": "BE2/0/0/0", "254/0": "CB" };
    const links = ["BE253/254,254/0", "CB254/0,254/1"];
    const scene = play(filled(255, "..", cells), "l..", { rules, links });
    expect([scene.where("Block"), scene.carried]).toEqual([["254/1"], { "Blue key": 2 }]);
  });

  const half = (code, rest) => (x) => (x % 2 ? code : rest);
  test.each([
    ["blocks", "BK"],
    ["bees", "FOBD"],
    ["frogs", half("FOFG", "..")],
    ["blobs", half("FOBB", "..")],
    ["tanks and one blue button", (x, y) => (x === 2 && y === 1 ? "BO" : half("FOTL", "..")(x))],
    ["balls that bounce on ice", (x) => ["FOBY", "IC", "##"][x % 3]],
    ["balls on blocked force floors", half("FOBC", "FE")],
    ["fireballs that drown at once", half("FOPY", "WT")],
    ["fireballs that slide into water", (x) => ["FOPG", "IC", "WT"][x % 3]],
  ])("255 × 255 full of %s plays and draws within the budget", (_, code) => {
    const cells = { "0/0": "GRPL", "1/0": "GR", "2/0": "TA" };
    const scene = play(filled(255, code, cells), "...r", { rules });
    scene.machine.draw({ overview: true });
    expect(scene.play("r").result).toBe("won");
  });
});
