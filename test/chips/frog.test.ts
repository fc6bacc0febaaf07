import { describe, expect, test } from "vitest";
import { filled, play, wait } from "./scene.ts";

/** The frog's first hops. It hops on every other step. */
const hops = (map, count, options) =>
  play(map, "", options)
    .trail("Teeth", wait(2 * count + 1))
    .slice(0, count);

describe.each(["ms", "lynx"])("the shortest-path frog under %s", (rules) => {
  const detour = (code) => [`FOFT ${code} .. FOPL`, ".. .. .. ##"];

  test.each(["##", "WT", "FI", "FOBX", "GR", "DI", "CP", "BK", "WC", "FE", "CY"])("goes round %s", (code) => {
    expect(hops(detour(code), 4, { rules })).toBe("drru");
  });

  test("goes round a thin wall", () => {
    expect(hops("FRFT .. FOPL | .. .. ##", 3, { rules })).toBe("dru");
  });

  test("walks away from the player to get out of a pocket, and catches him", () => {
    const scene = play([".. .. .. ..", ".. ## ## ..", ".. FOFT ## FOPL"], "", { rules });
    expect([scene.trail("Teeth", wait(20)).slice(0, 7), scene.result]).toEqual(["luurrrd", "caught"]);
  });

  test("takes the shorter of two ways, though the other starts toward the player", () => {
    const map = [
      ".. .. .. ## ##",
      ".. ## .. ## ##",
      "FOFG ## FOPL .. ..",
      ".. ## ## ## ..",
      ".. .. .. .. ..",
    ];
    expect(hops(map, 2, { rules })).toBe("uu");
  });

  test("among equal paths prefers the longer axis, and the vertical on a tie", () => {
    expect(hops(filled(4, "..", { "0/0": "FOFG", "3/2": "FOPL" }), 4, { rules })).toBe("rdrd");
  });

  test("then prefers the other axis to a way that leads off", () => {
    const map = [".. .. .. ..", "FOFG ## ## ..", ".. ## ## FOPL", ".. .. .. .."];
    expect(hops(map, 1, { rules })).toBe("d");
  });

  test("with no path, hops straight at the player, even into water", () => {
    expect(hops("FOFT .. WT FOPL", 3, { rules })).toMatch(/^rr?x$/);
  });

  test("has no path to a player on gravel", () => {
    expect(hops("FOFT ## GRPL | .. .. ..", 3, { rules })).toBe("");
  });

  test("finds a path as soon as a toggle wall opens one", () => {
    const scene = play(["FOFT ## FOPL BT", ".. WC .. ##"], wait(4), { rules });
    expect([scene.where("Teeth"), scene.trail("Teeth", `r${wait(6)}`).slice(0, 3)]).toEqual([["0/0"], "drr"]);
  });

  test("does not take ice that ends in water", () => {
    expect(hops("FOFT IC IC WT | .. .. FOPL ##", 1, { rules })).toBe("d");
  });

  test("takes ice round a corner when that leads to him", () => {
    expect(play(["IW IC ID", "FOFG ## IC", "## ## FOPL"], wait(8), { rules }).result).toBe("caught");
  });

  test('with frog: "direct", is stopped by a wall and killed by water', () => {
    expect(hops(detour("##"), 3, { rules, frog: "direct" })).toBe("");
    expect(hops(detour("WT"), 3, { rules, frog: "direct" })).toMatch(/^r?x$/);
  });

  test("finds its way along the longest maze that 255 × 255 holds", () => {
    const winding = (x, y) => (y % 2 === 0 || x === (y % 4 === 1 ? 254 : 0) ? ".." : "##");
    expect(hops(filled(255, winding, { "0/0": "FOFG", "0/254": "FOPL" }), 1, { rules })).toBe("r");
  });
});

test.each(["FG", "FF", "FT", "FP"])("the frog %s chases whichever way it faces at first", (code) => {
  expect(hops(`FO${code} .. .. FOPL`, 2)).toBe("rr");
});
