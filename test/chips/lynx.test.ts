import { describe, expect, test } from "vitest";
import { Tile } from "../../roms/chips/tiles.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { Machine } from "../../vm/machine.ts";
import { click, Key } from "../../vm/registers.ts";
import { chipText, textFile } from "../harness.ts";
import { filled, play, wait } from "./scene.ts";

/** What is seen of the same play under each ruleset. */
function compare(map, moves, look, options) {
  const seen = (rules) => look(play(map, moves, { ...options, rules }));
  return { ms: seen("ms"), lynx: seen("lynx") };
}
const at = (scene) => scene.at;
const result = (scene) => scene.result;

describe("under Lynx, unlike MS", () => {
  test("two held keys slap a block that the player walks past", () => {
    const slap = (scene) => {
      scene.machine.run(Key.Right | Key.Down, 1);
      return [scene.play("..").at, scene.where("Block")];
    };
    const map = ["FOPL .. ..", ".. BK ..", ".. .. .."];
    expect(compare(map, "r", slap)).toEqual({ ms: ["1/1", ["1/2"]], lynx: ["2/0", ["1/2"]] });
  });

  test("a click does nothing", () => {
    const walk = (scene) => {
      scene.machine.frame(click(2, 0));
      return scene.play("...").at;
    };
    expect(compare("FOPL .. ..", "", walk)).toEqual({ ms: "2/0", lynx: "0/0" });
  });

  test.each([
    ["a splash", "WT"],
    ["an explosion", "FOBX"],
  ])("%s keeps the player out for a moment", (_, code) => {
    expect(compare(`FOPL BK ${code}`, "rr", at)).toEqual({ ms: "2/0", lynx: "1/0" });
    expect(compare(`FOPL BK ${code}`, "r...r", at)).toEqual({ ms: "2/0", lynx: "2/0" });
  });

  test("fire is a wall to a ball, and not its death", () => {
    expect(compare("FOBY FI GRPL", "...", (scene) => scene.where("Ball"))).toEqual({ ms: [], lynx: ["0/0"] });
  });

  test("a monster erases a blue key", () => {
    const left = (scene) => scene.tile("1/0");
    expect(compare("FOTR FO1/0/0/0 .. GRPL", "....", left)).toEqual({ ms: "BlueKey", lynx: "Floor" });
  });

  test.each(["FO0/1/0/0", "FO0/0/0/1", "HE"])("%s stops monsters and blocks", (code) => {
    const tank = (scene) => scene.where("Tank")[0];
    expect(compare(`FOTR ${code} GRPL`, "...", tank)).toEqual({ ms: "1/0", lynx: "0/0" });
    expect(compare(`FOPL BK ${code}`, "r", at)).toEqual({ ms: "1/0", lynx: "0/0" });
  });

  test("random force floors turn clockwise at each use, whatever the seed", () => {
    const map = filled(3, "..", { "0/1": "FOPL", "1/1": "FM" });
    for (const seed of [1, 987654321]) {
      const scene = play(map, "", { rules: "lynx", seed });
      expect([..."rlur"].map((move) => scene.play(`${move}.`).at)).toEqual(["2/1", "1/2", "0/1", "1/0"]);
    }
  });

  test("monsters may enter them", () => {
    const tank = (scene) => scene.where("Tank")[0];
    expect(compare("FOTR FM .. GRPL", wait(4), tank)).toEqual({ ms: "0/0", lynx: "2/0" });
  });

  test("the player cannot step backwards off a force floor", () => {
    expect(compare("FOPL FH ##", "r.l.", at)).toEqual({ ms: "0/0", lynx: "1/0" });
  });

  test("an ice corner's walls hold a player on skates in", () => {
    expect(compare("FOPL SK ID ..", "rrr", at)).toEqual({ ms: "3/0", lynx: "2/0" });
  });

  test("an open trap throws the player out", () => {
    const links = ["BW0/0,3/0"];
    expect(compare("BW BK FOPL TP ..", "lrr..", at, { links })).toEqual({ ms: "3/0", lynx: "4/0" });
  });

  test("a teleport with no way out holds him for good", () => {
    expect(compare("FOPL TE ##", "r.ll", at)).toEqual({ ms: "0/0", lynx: "1/0" });
  });

  test("the player cannot step into a cell as a monster leaves it", () => {
    // Under MS monsters start a step later, so the tank leaves 1/0 a step later too.
    expect(compare("FOTR .. .. .. | ## GRPL ## ##", "..u", result).ms).toBe("playing");
    expect(compare("FOTR .. .. .. | ## GRPL ## ##", ".u", result).lynx).toBe("caught");
  });

  test("a tank that has stopped drives on when the way clears", () => {
    const tank = (scene) => scene.where("Tank")[0];
    expect(compare("FOTR WC .. ## BT FOPL", "..l...", tank)).toEqual({ ms: "0/0", lynx: "2/0" });
  });

  test("a bee leaves a trap the way it faces, with no other monster to lead it", () => {
    const bee = (scene) => scene.where("Bug")[0];
    const links = ["BW1/0,3/0"];
    expect(compare("FOPL BW ## TPBR TP", "r...", bee, { links })).toEqual({ ms: "3/0", lynx: "4/0" });
  });

  test("a walker's turns do not depend on the seed", () => {
    const map = filled(4, "..", { "0/0": "GRPL", "2/2": "FOBA" });
    const trails = (rules) =>
      new Set(
        [1, 22222222, 987654321].map((seed) => play(map, "", { rules, seed }).trail("Walker", wait(20))),
      );
    expect([trails("ms").size, trails("lynx").size]).toEqual([3, 1]);
  });
});

describe("Lynx says why it cannot play", () => {
  test.each([
    ["linked teleports", "FOPL TE ..", ["TE1/0,2/0"], /linked teleports/],
    ["a far clone exit", "FOPL CY .. ..", ["CY1/0,3/0"], /distant exit/],
    ["a bomb on gravel", "FOPL GRBX", [], /buried/],
    ["a monster on a block", "FOPL BKTU", [], /lies under another tile/],
  ])("%s", (_, map, links, reason) => {
    const { ms, lynx } = compare(map, "", (scene) => scene.machine.panel(), { links });
    expect([ms.outcome, lynx.outcome]).toEqual(["playing", "unplayable"]);
    expect(lynx.reason).toMatch(reason);
  });

  test.each([
    ["no player", [Tile.Floor, Tile.Floor]],
    ["more than one player", [Tile.Player, Tile.Player]],
  ])("%s, as a DAT may have", (reason, tiles) => {
    const { pack } = openPack([textFile(chipText(["FOPL .."]))], { rules: "lynx" });
    pack.levels[0].upper.set(tiles);
    const machine = new Machine(linkPack(pack));
    machine.boot(1);
    expect(machine.panel()).toMatchObject({ outcome: "unplayable", reason: expect.stringContaining(reason) });
  });
});
