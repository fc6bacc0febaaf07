import { describe, expect, test } from "vitest";
import { filled, play, wait } from "./scene.ts";

const MACHINES = [
  ["CE", "Bug"],
  ["CB", "Block"],
  ["CO", "Walker"],
  ["CI", "Ball"],
  ["CU", "Paramecium"],
  ["CF", "Teeth"],
  ["CY", "Fireball"],
  ["CL", "Tank"],
  ["CR", "Tank"],
];

/** Presses the button of a machine at 2/2, and gives the first place where a clone is seen. */
function firstClone(code, kind, exit, { cells, ...options } = {}) {
  const map = filled(5, "..", { "0/0": "FOPL", "1/0": "BE", "2/2": code, ...cells });
  const links = ["BE1/0,2/2", ...(exit ? [`${code}2/2,${exit}`] : [])];
  const scene = play(map, "", { links, ...options });
  let first;
  scene.play("r...", () => (first ??= scene.where(kind)[0]));
  return first;
}

describe.each(MACHINES)("the clone machine %s", (code, kind) => {
  test.each(["ms", "lynx"])(`puts a ${kind} out on the side that its link names, under %s`, (rules) => {
    const sides = ["2/1", "3/2", "2/3", "1/2"];
    expect(sides.map((exit) => firstClone(code, kind, exit, { rules }))).toEqual(sides);
  });

  test("with no link, puts tanks out to their side and the rest downwards", () => {
    expect(firstClone(code, kind)).toBe({ CL: "1/2", CR: "3/2" }[code] ?? "2/3");
  });

  test("with a far exit, makes the clone appear there", () => {
    expect(firstClone(code, kind, "4/4")).toBe("4/4");
  });
});

describe("clone machines", () => {
  const row = { links: ["BE1/0,2/0", "CR2/0,3/0"] };

  test("each press makes one clone, and standing on the button makes no more", () => {
    expect(play("FOPL BE CR .. .. .. ..", `r${wait(6)}lr${wait(6)}`, row).where("Tank")).toEqual([
      "5/0",
      "6/0",
    ]);
  });

  test("a blocked machine makes nothing", () => {
    expect(play("FOPL BE CR GR ..", "r...", row).where("Tank")).toEqual([]);
  });

  test("the player cannot enter one, or push its block off", () => {
    expect(play("CY FOPL CB ..", "lr").at).toBe("1/0");
  });

  test("a block or a monster can press the button", () => {
    const links = ["BE2/0,3/0", "CR3/0,4/0"];
    expect(play("FOPL BK BE CR ..", "r..", { links }).where("Tank")).toEqual(["4/0"]);
    expect(play("GRPL FOTR BE CR ..", "....", { links }).where("Tank")).toEqual(["2/0", "4/0"]);
  });

  test.each([
    ["lines", ["BE1/0,2/0", "BE1/0,3/0"]],
    ["targets", ["BE1/0,2/0,-1/-1,3/0,-1/-1"]],
  ])("a button with several %s works them all", (_, links) => {
    for (const rules of ["ms", "lynx"])
      expect(play("FOPL BE CB CB | .. .. .. ..", "r.", { links, rules }).where("Block")).toEqual([
        "2/1",
        "3/1",
      ]);
  });

  test("a far clone faces away from the machine, along the longer axis", () => {
    const links = ["BE1/0,2/0", "CR2/0,3/2"];
    const map = filled(5, "..", { "0/0": "FOPL", "1/0": "BE", "2/0": "CR" });
    expect(play(map, `r${wait(5)}`, { links }).where("Tank")).toEqual(["3/4"]);
  });

  test("a far exit ignores what surrounds the machine", () => {
    const cells = { "2/1": "##", "3/2": "##", "2/3": "##", "1/2": "##" };
    expect(firstClone("CY", "Fireball", "4/4", { cells })).toBe("4/4");
  });

  test.each(["##", "GR", "BK", "FOTD"])("a far exit with %s on it is not free", (code) => {
    expect(firstClone("CY", "Fireball", "4/4", { cells: { "4/4": code } })).toBeUndefined();
  });

  test("nor is one with the player on it, and the next press works", () => {
    const links = ["BE1/0,3/0", "BE0/0,3/0", "CB3/0,1/0"];
    const scene = play("BEPL BE ## CB", "r.", { links });
    expect([scene.result, scene.where("Block")]).toEqual(["playing", []]);
    expect(scene.play("l").where("Block")).toEqual(["1/0"]);
  });

  test("a far clone meets the field that it lands on", () => {
    const links = ["BE1/0,2/0", "CB2/0,4/0"];
    expect(play("FOPL BE CB ## WT", "r", { links }).tile("4/0")).toBe("Dirt");
    expect(play("FOPL BE CB ## IC ..", "r.", { links }).where("Block")).toEqual(["5/0"]);
  });
});

describe.each(["ms", "lynx"])("traps under %s", (rules) => {
  test("TP: a trap holds the player, a monster and a block", () => {
    expect(play("FOPL TP ..", "rrl", { rules }).at).toBe("1/0");
    expect(play("FOBY TP .. GRPL", wait(5), { rules }).where("Ball")).toEqual(["1/0"]);
    expect(play("FOPL BK TP ..", "rr", { rules }).where("Block")).toEqual(["2/0"]);
  });

  test("BW: a brown button frees whoever is in its traps, and no others", () => {
    const map = ["FOPL BW TPBP TPBP TPBP", "## ## TP TP TP"];
    const links = ["BW1/0,2/0", "BW1/0,4/0"];
    expect(play(map, "..r..", { rules, links }).where("Ball")).toEqual(["3/0", "2/1", "4/1"]);
  });

  test("a block on the button keeps the trap open", () => {
    expect(play("BW BK FOPL TP TA", "lrrr.", { rules, links: ["BW0/0,3/0"] }).result).toBe("won");
  });
});

describe.each(["ms", "lynx"])("blue buttons under %s", (rules) => {
  const yard = ["FOPL BO FOTU FOTU FOTU", "## ## .. .. .."];
  const tanks = (links, moves = "..r..") => play(yard, moves, { rules, links }).where("Tank");

  test("BO: one with no link turns every tank, at each press", () => {
    expect(tanks([])).toEqual(["2/1", "3/1", "4/1"]);
    expect(tanks([], "..r..lr..")).toEqual(["2/0", "3/0", "4/0"]);
  });

  test("one with links turns only the tanks that started there, wherever they now are", () => {
    const links = ["BO1/0,2/0", "BO1/0,4/0"];
    expect(tanks(links)).toEqual(["3/0", "2/1", "4/1"]);
    expect(tanks(links, "..r..lr..")).toEqual(["2/0", "3/0", "4/0"]);
  });

  test("a link to a machine turns its clones, but not the machine", () => {
    const map = ["FOPL BE BO ## ##", "CR .. .. .. ##", ".. .. FOTR ## ##"];
    const scene = play(map, `r${wait(5)}`, { rules, links: ["BE1/0,0/1", "CR0/1,1/1", "BO2/0,0/1"] });
    expect(scene.where("Tank")).toEqual(["3/1", "2/2"]);
    expect(scene.play(`r${wait(5)}`).where("Tank")).toEqual(["1/1", "2/2"]);
  });
});

describe("teleports without links", () => {
  test.each(["ms", "lynx"])(
    "TE: lead to the one before in reading order that has a way out, under %s",
    (rules) => {
      expect(play("TE .. TE .. FOPL TE ..", "r.", { rules }).at).toBe("3/0");
      expect(play("TE .. TE ## FOPL TE ..", "r.", { rules }).at).toBe("1/0");
      expect(play("FOPL TE .. TE .. TE ..", "r.", { rules }).at).toBe("6/0");
    },
  );

  test("a lone one is crossed like ice, and bounces the player if that is blocked", () => {
    expect(play("FOPL TE ..", "r.").at).toBe("2/0");
    expect(play("FOPL TE ##", "r.").at).toBe("0/0");
  });

  test("they carry monsters and blocks", () => {
    expect(play("TE .. ## FOPL BK TE", "r.").where("Block")).toEqual(["1/0"]);
    expect(play("TE .. GRPL FOTR TE", "...").where("Tank")).toEqual(["1/0"]);
  });
});

describe("linked teleports", () => {
  const CORNERS = "0/0,4/0,0/4,4/4";
  const STARTS = { d: "2/1", l: "3/2", r: "1/2", u: "2/3" };
  const travel = (heading, targets, cells = {}) => {
    const map = filled(5, "..", { "2/2": "TE", [STARTS[heading]]: "FOPL", ...cells });
    return play(map, `${heading}.`, { links: [targets].flat().map((line) => `TE2/2,${line}`) });
  };

  test("the four targets serve travel down, left, right and up", () => {
    expect([..."dlru"].map((heading) => travel(heading, CORNERS).at).join()).toBe(CORNERS);
  });

  test("an unset target falls back on the others in order", () => {
    expect(travel("u", "-1/-1,4/0,0/4,-1/-1").at).toBe("4/0");
    expect(travel("r", "0/0").at).toBe("0/0");
  });

  test.each(["##", "BK", "LB", "FOTD"])("so does one with %s on it", (code) => {
    expect(travel("r", CORNERS, { "0/4": code }).at).toBe("0/0");
    expect(travel("r", CORNERS, { "0/4": code, "0/0": "##" }).at).toBe("4/0");
  });

  test("a further line is tried after the first", () => {
    expect(travel("r", ["0/0", "4/4"], { "0/0": "##" }).at).toBe("4/4");
  });

  test("with every target blocked, he crosses the teleport", () => {
    expect(travel("r", "0/0", { "0/0": "##", "0/4": "TE" }).at).toBe("3/2");
  });

  test("a target that is a teleport is left in the direction of travel, and is blocked if it cannot be", () => {
    expect(travel("d", "0/0,4/0", { "0/0": "TE" }).at).toBe("0/1");
    expect(travel("d", "0/0,4/0", { "0/0": "TE", "0/1": "##" }).at).toBe("4/0");
  });

  test("any other target acts as if he had stepped on it", () => {
    const landOn = (code) => travel("r", "0/0", { "0/0": code });
    expect(["TA", "WT", "FOBX"].map((code) => landOn(code).result)).toEqual(["won", "drowned", "bomb"]);
    expect(landOn("FO0/0/2/0").carried).toEqual({ "Red key": 2 });
    expect(landOn("IC").at).toBe("1/0");
  });

  test("monsters and blocks use the links too", () => {
    const links = ["TE2/0,4/0"];
    expect(play("GRPL FOTR TE ## ..", "...", { links }).where("Tank")).toEqual(["4/0"]);
    expect(play("FOPL BK TE ## WT", "r", { links }).tile("4/0")).toBe("Dirt");
  });

  test("a target that only the player may enter is blocked for a monster", () => {
    expect(play("GRPL FOTR TE ## GR ..", "...", { links: ["TE2/0,4/0,5/0"] }).where("Tank")).toEqual(["5/0"]);
  });
});
