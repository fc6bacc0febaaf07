import { expect, it } from "vitest";
import { packageFile } from "../../tools/node/files.ts";
import { compileGame } from "../../tools/node/game-folder.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Narrator } from "../../web/model/player/narrator.ts";
import { cartridgeWith, sketchedLevel } from "../cc2/sketch.ts";
import { chips, sokoban } from "../replay/games.ts";
import { open } from "./open-player.ts";
import { fixture } from "./profile.ts";

const COMMANDS = {
  l: "left",
  u: "up",
  r: "right",
  d: "down",
  e: "action",
  f: "action2",
  g: "action3",
  z: "undo",
  t: "stepMode",
  p: "pause",
  v: "overview",
  1: "sayPlace",
  2: "sayAround",
  3: "sayThings",
  4: "explore",
  5: "sayPanel",
};

/** Gives a function that taps keys, and gives what was said after each. */
function listenTo(cartridge) {
  const { player } = open(cartridge);
  const narrator = new Narrator(player);
  let now = 0;
  narrator.follow();
  return (keys) =>
    [...keys].map((key) => {
      const before = narrator.words.value;
      if (!narrator.command(COMMANDS[key])) player.command(COMMANDS[key], true);
      player.command(COMMANDS[key], false);
      for (let frame = 0; frame < 40; frame++) {
        player.advance((now += 17));
        narrator.follow();
      }
      return narrator.words.value === before ? "" : narrator.words.value.text;
    });
}

const STORE = ["########", "#      #", "#@ $. .#", "# $$  .#", "########"];

it("says what each Sokoban move does", () => {
  expect(listenTo(sokoban(...STORE))("llrrrrzd")).toEqual([
    "Blocked by wall.",
    "Blocked by wall.",
    "Right.",
    "Pushed box onto goal.",
    "Pushed box. On goal.",
    "Pushed box onto goal.",
    "Back at column 5, row 3.",
    "Down.",
  ]);
});

it("says what tools are taken and lost, and what a game's own buttons do", () => {
  const level = sketchedLevel("@ Hook Eye Hook ToolThief Melinda");
  expect(listenTo(cartridgeWith(level))("rrrferg")).toEqual([
    "Took hook.",
    "Took eye.",
    "Took hook.",
    "Cycle. Carrying eye, hook × 2.",
    "Drop. Carrying hook × 2.",
    "Right. On tool thief. Hook: 0.",
    "Switch. 1 right, to heroine. Carrying nothing.",
  ]);
});

it("says where the player and each kind of thing are", () => {
  expect(listenTo(sokoban(...STORE))("123335")).toEqual([
    "Column 2, row 3, on floor. Up: floor. Right: floor. Down: floor. Left: wall.",
    "Up: 1 floor, then wall. Right: 1 floor, then box. Down: 1 floor, then wall. Left: wall.",
    "Box: 2 right; 1 right, 1 down; 2 right, 1 down.",
    "Goal: 3 right; 5 right; 5 right, 1 down.",
    "Box: 2 right; 1 right, 1 down; 2 right, 1 down.",
    "Moves: 0. Pushes: 0.",
  ]);
});

it("explores with a cursor, and makes no move", () => {
  expect(listenTo(sokoban(...STORE))("4llrrr45").slice(1)).toEqual([
    "Wall. 1 left.",
    "The edge.",
    "Floor. Here.",
    "Floor. 1 right.",
    "Box. 2 right.",
    "Back in the game.",
    "Moves: 0. Pushes: 0.",
  ]);
});

it.each(["ms", "lynx"])("says what is taken, opened, pushed and read under the %s rules", (rules) => {
  const rows = ["## FOPL FO0/0/1/0 LR CP CS HE BK WT TA"];
  const say = listenTo(chips(rules, rows, { chips: 1, hint: "Mind the water", time: 100 }));
  expect(say("tlr5rrrrr")).toEqual([
    "Step mode on.",
    "Blocked by wall.",
    "Took red key.",
    expect.stringMatching(/^Time: \d+\. Chips: 1\. Red key: 1\.$/),
    "Through red door. Red key: 0.",
    "Took chip. Chips: 0.",
    "Through socket.",
    "Right. Hint: Mind the water.",
    "Pushed block onto water.",
  ]);
});

it("tells no more of a timed game than its screen shows", () => {
  const say = listenTo(chips("ms", [`FOPL ${".. ".repeat(12)}CP TA`], { chips: 1 }));
  expect(say("32")).toEqual([
    "Nothing is in sight.",
    expect.stringContaining("Right: 8 floor, then out of sight."),
  ]);
  expect(say("v3p1")).toEqual(["", "Chip: 13 right.", "", "Paused."]);
});

it("names the tiles of a game of one's own, and of a cartridge without spoken names", () => {
  expect(listenTo(compileGame(packageFile("docs/own-game")))("u1")).toEqual([
    "Blocked by rock.",
    "Column 2, row 2, on water. Up: rock. Right: ice. Down: ice. Left: rock.",
  ]);
  expect(listenTo(decodeCartridge(fixture("cartridge-0.1.0-ms.cart")))("3")[0]).toMatch(/^Chip: \d/);
});

it("speaks a picture that the legend names without showing it, unless the name is empty", () => {
  const cartridge = compileGame(packageFile("docs/own-game"));
  const spoken = [
    { picture: "rock", names: ["boulder"] },
    { picture: "ice", names: [""] },
  ];
  cartridge.rom.legend = [
    { pictures: [], name: "You", text: "" },
    { pictures: ["water"], name: "Pond", text: "", spoken },
  ];
  expect(listenTo(cartridge)("1")).toEqual([
    "Column 2, row 2, on pond. Up: boulder. Right: floor. Down: floor. Left: boulder.",
  ]);
});

it("opens a stored cartridge's spoken names", () => {
  expect(listenTo(decodeCartridge(fixture("cartridge-v1-spoken.cart")))("1")[0]).toContain(
    "Right: yellow door.",
  );
});
