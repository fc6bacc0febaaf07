import { describe, expect, test } from "vitest";
import { filled, play, wait } from "./scene.ts";

/** Monsters first move at the start of the second step. */
const trail = (map, kind, moves, options) => play(map, "", options).trail(kind, wait(moves + 1));

/** A monster in the middle of 3 × 3, with walls on some sides. The player is safe in a corner. */
function crossroads(code, walls = "") {
  const side = (letter) => (walls.includes(letter) ? "##" : "..");
  return [`GRPL ${side("u")} ##`, `${side("l")} FO${code} ${side("r")}`, `## ${side("d")} ##`];
}

const KINDS = {
  Bug: "BR",
  Paramecium: "BI",
  Walker: "BZ",
  Ball: "BY",
  Teeth: "FT",
  Glider: "PR",
  Fireball: "PG",
  Tank: "TR",
  Blob: "BB",
};

describe("turn orders", () => {
  test.each([
    ["a bee tries left, ahead, right, back", "Bug", "BU", "lurd"],
    ["a centipede tries right, ahead, left, back", "Paramecium", "BG", "ruld"],
    ["a glider tries ahead, left, right, back", "Glider", "PU", "ulrd"],
    ["a fireball tries ahead, right, left, back", "Fireball", "PP", "urld"],
    ["a ball tries ahead, then back", "Ball", "BQ", "ud"],
    ["a tank only goes ahead", "Tank", "TU", "u"],
  ])("%s", (_, kind, code, order) => {
    for (let shut = 0; shut <= order.length; shut++)
      expect(trail(crossroads(code, order.slice(0, shut)), kind, 1)).toBe(order.charAt(shut));
  });

  test.each([
    ["Bug", "BD BL BR BU", "rdul"],
    ["Paramecium", "BN BF BI BG", "ludr"],
    ["Walker", "BV BH BZ BA", "dlru"],
    ["Ball", "BP BC BY BQ", "dlru"],
    ["Glider", "PD PF PR PU", "dlru"],
    ["Fireball", "PO PY PG PP", "dlru"],
    ["Tank", "TD TL TR TU", "dlru"],
  ])("the %s codes %s face down, left, right and up", (kind, codes, first) => {
    expect(codes.split(" ").map((code) => trail(crossroads(code), kind, 1))).toEqual([...first]);
  });

  test("a bee circles a pillar with the wall on its left, and a centipede with it on its right", () => {
    const ring = (code) => ["GRPL ## ## ##", `## .. .. ..`, `## FO${code} ## ..`, "## .. .. .."];
    expect(trail(ring("BD"), "Bug", 8)).toBe("drruulld");
    expect(trail(ring("BG"), "Paramecium", 8)).toBe("urrddllu");
  });

  const seeds = Array.from({ length: 12 }, (_, index) => index * 123456789);
  const firstMoves = (map, kind, steps) =>
    [...new Set(seeds.map((seed) => trail(map, kind, steps, { seed })))].toSorted().join("");

  test("a walker goes straight on, and when blocked turns as the seed has it", () => {
    expect(firstMoves(crossroads("BA"), "Walker", 1)).toBe("u");
    expect(firstMoves(crossroads("BA", "u"), "Walker", 1)).toBe("dlr");
  });

  test("a blob goes any way, as the seed has it", () => {
    expect(firstMoves(crossroads("BB"), "Blob", 2)).toBe("dlru");
  });

  test("blobs and frogs move at half speed", () => {
    expect(trail(crossroads("BB"), "Blob", 8)).toHaveLength(4);
    expect(trail("FOFT .. .. .. .. .. .. FOPL", "Teeth", 8)).toBe("rrrr");
  });

  test("with odd stepping they move on the other beat", () => {
    const map = "FOFT .. .. FOPL";
    expect([trail(map, "Teeth", 1), trail(map, "Teeth", 1, { stepping: 4 })]).toEqual(["", "r"]);
  });

  test("monsters move in reading order, so a column follows its leader only one way", () => {
    expect(play(".. FOTL FOTL GRPL", "..").where("Tank")).toEqual(["0/0", "1/0"]);
    expect(play("FOTR FOTR .. GRPL", "..").where("Tank")).toEqual(["0/0", "2/0"]);
  });

  test("a tank that has stopped stays put when the way clears", () => {
    expect(play("FOTR WC .. ## BT FOPL", "..l..").where("Tank")).toEqual(["0/0"]);
  });
});

describe("terrain", () => {
  const fate = (kind, field) => {
    const scene = play(`FO${KINDS[kind]} ${field} ## GRPL`, "", { frog: "direct" });
    return { x: "dies", r: "enters", "": "stays out" }[scene.trail(kind, "...").charAt(0)];
  };

  test.each(Object.keys(KINDS))("what water, fire, a bomb and gravel do to a %s", (kind) => {
    expect(["WT", "FI", "FOBX", "GR"].map((field) => fate(kind, field))).toEqual([
      kind === "Glider" ? "enters" : "dies",
      { Fireball: "enters", Bug: "stays out", Walker: "stays out" }[kind] ?? "dies",
      "dies",
      "stays out",
    ]);
  });

  test.each("BK CP CS DI DF DW FM LB TA TH WL WA WI WF WW WC FB FL SK SB CY".split(" "))(
    "%s keeps a monster out",
    (field) => expect(fate("Ball", field)).toBe("stays out"),
  );

  test.each("BO BW BT BE HE TP WO FS FO0/1/0/0".split(" "))("%s lets a monster in", (field) =>
    expect(fate("Ball", field)).toBe("enters"),
  );

  test("a bomb goes with the monster that hits it, and leaves its field", () => {
    expect(play("FOTR ICBX GRPL", "..").tile("1/0")).toBe("Ice");
  });

  test("a monster presses buttons", () => {
    expect(play("FOTR BT ## WC GRPL", "..").tile("3/0")).toBe("ToggleOpen");
  });

  test.each(Object.keys(KINDS))("a %s catches the player on floor, but not on gravel", (kind) => {
    const result = (field) => play(`FO${KINDS[kind]} ${field}PL`, "....").result;
    expect([result("FO"), result("GR")]).toEqual(["caught", "playing"]);
  });

  test("the map's edge turns a monster like a wall", () => {
    expect(trail(filled(3, "..", { "0/0": "FOPG", "1/1": "GRPL" }), "Fireball", 8)).toBe("rrddlluu");
  });
});
