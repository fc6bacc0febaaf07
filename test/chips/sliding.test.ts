import { describe, expect, test } from "vitest";
import { Key } from "../../vm/registers.ts";
import { filled, play, wait } from "./scene.ts";

const SIDES = { u: "2/1", r: "3/2", d: "2/3", l: "1/2" };
const APPROACHES = {
  u: ["2/3", "2/4", "TU"],
  r: ["1/2", "0/2", "TR"],
  d: ["2/1", "2/0", "TD"],
  l: ["3/2", "4/2", "TL"],
};

/** Sends a mover at a field in the middle of a gravel room, and gives the side on which it comes to rest. */
function sideAfter(field, kind, heading, options) {
  const [near, far, tank] = APPROACHES[heading];
  const floor = Object.fromEntries(Object.values(SIDES).map((place) => [place, ".."]));
  const movers = {
    Player: { [near]: "FOPL" },
    Tank: { [near]: `FO${tank}`, "0/0": "GRPL" },
    Block: { [near]: "BK", [far]: "FOPL" },
  };
  const map = filled(5, "GR", { ...floor, ...movers[kind], "2/2": field });
  const scene = play(map, kind === "Tank" ? "..." : `${heading}..`, options);
  const [place] = kind === "Player" ? [scene.at] : scene.where(kind);
  return Object.keys(SIDES).find((side) => SIDES[side] === place);
}

describe.each(["Player", "Tank", "Block"])("a %s", (kind) => {
  const sides = (field, headings) => [...headings].map((heading) => sideAfter(field, kind, heading)).join("");

  test("IC: slides straight across ice", () => {
    expect(sides("IC", "urdl")).toBe("urdl");
  });

  test.each([
    ["ID", "down and left", "ur", "ld"],
    ["IW", "down and right", "ul", "rd"],
    ["IL", "up and left", "dr", "lu"],
    ["IR", "up and right", "dl", "ru"],
  ])("%s: is turned by the corner that is open %s, and refused by its back", (field, _, open, turned) => {
    expect(sides(field, open)).toBe(turned);
    const shut = [..."urdl"].filter((heading) => !open.includes(heading));
    expect(shut.map((heading) => SIDES[sides(field, heading)])).toEqual(
      shut.map((heading) => APPROACHES[heading][0]),
    );
  });

  test.each([
    ["FU", "up", "lru"],
    ["FH", "right", "udr"],
    ["FW", "down", "lrd"],
    ["FE", "left", "udl"],
  ])("%s: is carried %s by a force floor", (field, way, headings) => {
    expect(sides(field, headings)).toBe(way[0].repeat(3));
  });
});

describe("ice", () => {
  test("it carries the player two cells a step, and ignores his keys", () => {
    expect(play("FOPL IC IC IC IC IC .. | .. .. .. .. .. .. ..", "rd").at).toBe("4/0");
  });

  test.each([
    ["a wall", "FOPL IC IC ##"],
    ["the map's edge", "FOPL IC IC"],
    ["a locked door", "FOPL IC IC LR"],
  ])("the player bounces off %s", (_, map) => {
    expect(play(map).trail("Player", "r...")).toBe("rrll");
  });

  test("a monster bounces off a wall, and goes on the new way", () => {
    expect(play(".. FOTR IC IC ## GRPL", wait(6)).where("Tank")).toEqual(["0/0"]);
  });

  test("a block slides on into water", () => {
    expect(play("FOPL BK IC IC WT", "r..").tile("4/0")).toBe("Dirt");
  });

  test("a sliding player pushes a block at the end", () => {
    expect(play("FOPL IC IC BK ..", "r..").where("Block")).toEqual(["4/0"]);
  });

  test("SK: on skates he walks, but a corner's walls still keep him out", () => {
    expect(play("FOPL SK IC IC IW", "rr..").at).toBe("2/0");
    expect(play("FOPL SK IC IC IW", "rrrr").at).toBe("3/0");
  });
});

describe("force floors", () => {
  test("they carry the player two cells a step, round bends", () => {
    expect(play("FOPL FH FW | .. FE FE").trail("Player", "r..")).toBe("rrdll");
  });

  test("he can step off sideways", () => {
    expect(play("FOPL FH FH FH FH .. | ## .. .. .. .. ##", "rd..").at).toBe("3/1");
  });

  test("one that points at a wall holds him until he does", () => {
    const scene = play("FOPL FH ## | ## .. ##", "r...");
    expect([scene.at, scene.play("d").at]).toEqual(["1/0", "1/1"]);
  });

  test("holding a key does not get him up a long one", () => {
    const scene = play("FOPL FE FE FE TA");
    scene.machine.run(Key.Right, 600);
    expect(scene.result).toBe("playing");
  });

  test("SB: in suction boots he walks on them", () => {
    expect(play("FOPL SB FE FU FM TA", "rr..r..r..r").result).toBe("won");
  });

  test.each(["Player", "Block"])("FM: a random one sends a %s as the seed has it", (kind) => {
    const seeds = Array.from({ length: 12 }, (_, index) => index * 123456789);
    const sides = new Set(seeds.map((seed) => sideAfter("FM", kind, "r", { seed })));
    expect([...sides].toSorted().join("")).toBe("dlru");
  });

  test("a monster cannot leave them", () => {
    expect(play("FOBY FH ## | ## .. GRPL", wait(8)).where("Ball")).toEqual(["1/0"]);
  });

  test("ram: pushing a sliding block against a wall stops it", () => {
    const map = ["FOPL BK FH WC ..", "## .. .. BT ##"];
    expect(play(map, "rdrr..").where("Block")).toEqual(["3/0"]);
    expect(play(map, "rdrur..").where("Block")).toEqual(["2/0"]);
  });
});
