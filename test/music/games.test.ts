import { cpSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { currentTune } from "../../tools/media/music/choose.ts";
import { compileGame } from "../../tools/node/game-folder.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Machine } from "../../vm/machine.ts";
import { Key, Register } from "../../vm/registers.ts";
import { Scene } from "../chips/scene.ts";
import { scratch } from "../cli/cli.ts";
import { drone } from "./tunes.ts";

const tuneOf = (machine) => currentTune(machine, machine.cartridge.rom.music)?.name;

function ownGame(frame) {
  const { folder, write } = scratch();
  cpSync("test/fixtures/lamps", folder, { recursive: true });
  write("tunes.music", drone("jingle pack", 1) + drone("tune calm", 1) + drone("tune Chase", 2));
  const imports = 'import { io, Key, playMusic, Register, stopMusic, tune } from "tilecart/console";';
  write(
    "main.ts",
    `${imports}\nexport function boot() {}\nexport function draw() {}\nexport function frame() {${frame}}`,
  );
  write("game.json", "{}");
  return compileGame(folder);
}

describe("the tune", () => {
  it("goes round with the level's number", () => {
    const machine = new Machine(builtInCartridge("sokoban"));
    const tunes = [1, 2, 3, 4].map((level) => (machine.boot(level), tuneOf(machine)));
    expect(tunes).toEqual(["lamplight", "slow-river", "rafters", "lamplight"]);
  });

  it("is the one that a game asks for, and part of its state", () => {
    const machine = new Machine(
      ownGame(`if (io[Register.Keypad] === Key.Up) playMusic(tune("Chase")); else stopMusic();`),
    );
    machine.boot(1);
    const start = machine.save();
    expect([Key.Up, Key.Down].map((key) => (machine.frame(key), tuneOf(machine)))).toEqual([
      "chase",
      undefined,
    ]);
    machine.restore(start);
    expect(tuneOf(machine)).toBe("calm");
  });

  it("must be in the game's music", () => {
    expect(() => ownGame('playMusic(tune("pack"));')).toThrow(
      /main.ts:4:.*there is no tune "pack"; there are: calm, chase/,
    );
  });
});

it("a cartridge without music gets today's only with --rules", async () => {
  const { call, read } = scratch({ "a.cart": readFileSync("test/fixtures/cartridge-0.1.0-sokoban.cart") });
  await call("convert a.cart -o b.cart");
  expect(decodeCartridge(read("b.cart")).rom.music).toBeUndefined();
  await call("convert a.cart --rules sokoban -o b.cart");
  expect(decodeCartridge(read("b.cart")).rom.music).toEqual(builtInCartridge("sokoban").rom.music);
});

it.each(["ms", "lynx"])("the ground adds its own sound to a step under %s", (rules) => {
  const { machine } = new Scene("FOPL FL .. GR .. WT .. IC .. FH .. ##", { rules });
  const heard = [];
  for (let frame = 0; frame < 150; frame++) {
    machine.frame(Key.Right);
    const { sounds } = machine.cartridge.rom;
    heard.push(
      ...sounds.filter((_, bit) => machine.read(Register.Sound) & (1 << bit)).map(({ name }) => name),
    );
  }
  expect(heard.filter((name) => name.startsWith("step-"))).toEqual([
    "step-gravel",
    "step-water",
    "step-ice",
    "step-force",
  ]);
  expect(heard.join(" ")).toContain("step step-gravel step swim step-water");
});
