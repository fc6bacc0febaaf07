import { expect, test } from "vitest";
import { Actor, Gate, Item, Terrain } from "../../roms/cc2/layout.ts";
import { loadGame } from "../../tools/node/testing.ts";
import { Key } from "../../vm/registers.ts";
import { cartridgeWith, namesOf, Sketch, sketchedLevel } from "./sketch.ts";

/** The tiles in the third cell, for a player who has picked up `tool`. */
function lookOf(cell, tool = "Helmet", options = {}) {
  const { machine } = new Sketch(`@ ${tool} ${cell}`, options);
  if (tool !== "Helmet") machine.runAll([Key.Right, 1, 0, 14]);
  const { tileMap, layers } = machine.scene({ clock: 0 });
  return tileMap.subarray(2 * layers, 3 * layers).join();
}

function lookalikes(cells, tool) {
  const looks = cells.map((cell) => lookOf(cell, tool));
  const groups = [...new Set(looks)].map((look) => cells.filter((_, at) => looks[at] === look));
  return groups.filter(({ length }) => length > 1);
}

const TERRAIN = namesOf(Terrain).map((name) => (name === "LetterFloor" ? "LetterFloor:65" : name));

test("only the tiles that are meant to deceive look alike", () => {
  const gates = namesOf(Gate).map((name) => `Gate:${Gate[name] + 1}`);
  expect(
    lookalikes([
      ...TERRAIN,
      ...gates,
      ...namesOf(Item),
      ...namesOf(Actor)
        .map((name) => `${name}:S`)
        .filter((name) => name !== "Chip:S"),
    ]),
  ).toEqual([
    ["Floor", "HiddenWall", "InvisibleWall"],
    ["RealBlueWall", "FakeBlueWall"],
    ["RealGreenWall", "FakeGreenWall"],
    ["Chip", "ExtraChip"],
  ]);
});

test("the eye tells all terrain apart", () => {
  expect(lookalikes(TERRAIN, "Eye")).toEqual([]);
});

test.each(["DirtBlock", "IceBlock", "Canopy"])("what is under a %s shows only to the eye", (lid) => {
  const cells = [lid, `${lid}+Gravel`, `${lid}+RedKey`];
  expect([lookalikes(cells), lookalikes(cells, "Eye")]).toEqual([[cells], []]);
});

test("a level can hide its wires and gates", () => {
  const hidden = ["Floor:5", "Floor:17", "Gate:4"].map((cell) =>
    lookOf(cell, "Helmet", { hasHiddenWires: true }),
  );
  expect(hidden).toEqual(Array(3).fill(lookOf("Floor")));
});

test("wires show their power, and tracks their selected piece", () => {
  const level = sketchedLevel([
    "SwitchOn:2 Floor:10 Floor:14 Floor:42 # Floor:138 Floor:12 . .",
    ". . Floor:5 . . . Gate:2 . .",
    "PinkButton:2 Floor:10 Floor:15 Floor:10 PurpleClosed . Floor:5 . .",
    ". . JetOff . . . RedTeleport:1 . .",
    "Track:2 Track:1108 Track:4 . @:S . Melinda . Rover:S+Thin:15",
    "Track:32 Track:32 Track:32 . . . . . .",
    "Track:1 Track:25 Track:8 . Hook+Ban . ArrowBlock:N:5 . Canopy",
    ". . . . . . . . .",
    "SwivelNorthWest SwivelNorthEast SwivelSouthEast SwivelSouthWest . IceNorthWest IceNorthEast IceSouthEast IceSouthWest",
  ]);
  expect(loadGame(cartridgeWith(level)).press(".")).toMatchFrame("cc2-sampler");
});
