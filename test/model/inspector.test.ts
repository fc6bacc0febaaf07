import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Key, Register } from "../../vm/registers.ts";
import { recordAt, shapeOf } from "../../web/screens/inspector/array-shape.ts";
import { Inspection, labelsOf } from "../../web/screens/inspector/inspection.ts";
import { formerValue } from "../../web/screens/inspector/ram-copy.ts";
import { registerGroups, tileName } from "../../web/screens/inspector/registers.ts";
import { cardOf } from "../../web/screens/play/cards.ts";
import { cartridgeWith, programOf } from "../program.ts";
import { chips, field, lamps, sokoban } from "../replay/games.ts";
import { open } from "./open-player.ts";

/** Each frame writes the next element, and the fifth is outside the array. */
function counting() {
  const main = `import { count } from "other";
    let frames = 0; let still = 7; const trail = new Uint8Array(4);
    export function frame() { still = still | 0; frames++; count(); trail[frames - 1] = frames * 10; }`;
  const other = "let frames = 0; export function count() { frames += 2; }";
  return cartridgeWith(programOf(main, { other }));
}

function inspect(cartridge, options) {
  const game = open(cartridge, options);
  const inspection = new Inspection(game.player);
  const { globals, arrays } = inspection.ram;
  return {
    ...game,
    inspection,
    step(frames) {
      inspection.step(frames);
      inspection.refresh(0);
    },
    named: (name) => [...globals, ...arrays].find((variable) => variable.name === name),
    changed: () => [...globals, ...arrays].filter(({ change }) => change).map(({ name }) => name),
    register: (name) =>
      registerGroups(inspection.ram, cartridge.rom)
        .flatMap(([, rows]) => rows)
        .find((row) => row.name === name),
  };
}

describe("what the inspector sees", () => {
  it("shows a record whole, and a nested array in its rows", () => {
    const main = `const bats = [{ x: 1, y: 2 }, { x: 3, y: 4 }], grid = [[0, 0, 0], [0, 0, 0]]; let n = 1;
      export function boot() { grid[n][n] = bats[n].x++ + bats[n].y++; }`;
    const { inspection, named } = inspect(cartridgeWith(programOf(main)));
    const { arrays } = inspection.ram;
    expect(arrays.map(({ name }) => name)).toEqual([
      "bats[].x",
      "bats[].y",
      "grid[][]",
      "tileMap",
      "sprites",
    ]);
    expect(recordAt(named("bats[].y"), 1, arrays)).toBe("bats[1] = { x: 4, y: 5 }");
    expect(shapeOf(named("grid[][]"), Uint8Array.of(1, 1))).toMatchObject({ columns: 3, length: 6 });
  });

  it("marks just what a step changed, both ways, and tells two variables of one name apart", () => {
    const { inspection, step, named, changed } = inspect(counting());
    expect(changed()).toEqual([]);
    step(2);
    step(1);
    expect(changed()).toEqual(["frames", "frames", "trail"]);
    expect(named("trail").change).toMatchObject({ count: 1, first: 2 });
    const frames = inspection.ram.globals.filter(({ name }) => name === "frames");
    expect(frames.map((one) => [formerValue(one, 0), one.cells[0]])).toEqual([
      [2, 3],
      [4, 6],
    ]);
    expect(labelsOf(frames)).toEqual(["frames", "frames (2)"]);
    step(-2);
    expect([...named("trail").cells]).toEqual([10, 0, 0, 0]);
    expect([0, 1, 2].map((at) => formerValue(named("trail"), at))).toEqual([undefined, 20, 30]);
  });

  it("filters by name and by change", () => {
    const { inspection, step } = inspect(counting());
    const shown = () => inspection.matching(inspection.ram.globals).map(({ name }) => name);
    step(1);
    inspection.choose({ search: " STI" });
    expect(shown()).toEqual(["still"]);
    inspection.choose({ onlyChanged: true });
    expect(shown()).toEqual([]);
  });

  it("keeps a change marked for a second of play, and marks nothing after a restart", () => {
    const main = `let ticks = 0; let once = 0;
      export function frame() { if (++ticks === 5) once = 1; }`;
    const made = cartridgeWith(programOf(main));
    const { inspection, player, type, wait, changed } = inspect({
      ...made,
      rom: { ...made.rom, realtime: true },
    });
    type("r");
    inspection.refresh(300);
    wait(900);
    inspection.refresh(1200);
    expect(changed()).toEqual(["once", "ticks"]);
    wait(200);
    inspection.refresh(1400);
    expect(changed()).toEqual(["ticks"]);
    player.restart();
    inspection.refresh(1401);
    expect(changed()).toEqual([]);
  });

  it("names the registers and says what they hold", () => {
    const { inspection, player, wait, register } = inspect(sokoban("#####", "#@$.#", "#####"));
    player.command("right", true);
    wait(50);
    inspection.refresh(1000);
    expect(inspection.keypad.value).toBe(Key.Right);
    expect(register("Keypad")).toEqual({ name: "Keypad", value: 2, former: 0, meaning: "Right" });
    expect(register("CounterLabel+1").meaning).toBe("Pushes");
    for (const name of Object.keys(Register).filter((key) => isNaN(key)))
      expect(register(name)).toBeDefined();
    expect([0, 1, 2, 3].map((tile) => tileName({ wall: 3, hero: 1 }, tile))).toEqual([
      "",
      "hero",
      "hero+1",
      "wall",
    ]);
  });

  it.each(["0.1.0-ms", "v1-lynx", "v1-sokoban"])("reads the released cartridge %s", (name) => {
    const cartridge = decodeCartridge(readFileSync(`test/fixtures/cartridge-${name}.cart`));
    const { inspection, player, step, register } = inspect(cartridge);
    step(12);
    expect(register("Frame").value).toBe(12);
    const { data } = cartridge.levels[0];
    const map = inspection.ram.arrays.find((array) => ["upper", "board"].includes(array.name));
    expect(shapeOf(map, data)).toEqual({ columns: data[0], length: data[0] * data[1], isMap: true });
    expect(Buffer.compare(map.cells, player.machine.symbol(map.name))).toBe(0);
  });

  it("shows the state at a fault, and steps back from it but not on", () => {
    const { inspection, player, step, named } = inspect(counting());
    step(10);
    expect(player.fault.value.kind).toBe("index");
    expect([named("frames").cells[0], ...named("trail").cells]).toEqual([5, 10, 20, 30, 40]);
    step(1);
    inspection.toggleRunning();
    expect([player.fault.value.kind, named("frames").cells[0]]).toEqual(["index", 5]);
    step(-1);
    expect([player.fault.value, named("frames").cells[0]]).toEqual([null, 3]);
  });

  it("shows the state of a fault at boot", () => {
    const main = "let zero = 0; let got = 0; export function boot() { got = 3; got = got % zero; }";
    const { player, step, named } = inspect(cartridgeWith(programOf(main)));
    step(-1);
    step(1);
    expect([player.fault.value.kind, named("got").cells[0]]).toEqual(["division", 3]);
  });
});

describe("time in the inspector", () => {
  it("pauses with the picture in view, and steps through a move to the same RAM", async () => {
    for (const cartridge of [field("sokoban"), field("lynx"), await lamps()]) {
      const { inspection, player, type, wait, step } = inspect(cartridge);
      type("r");
      inspection.toggleRunning();
      const [ram, position] = [player.machine.save(), player.position.value];
      wait(200);
      expect([player.position.value, cardOf(player)]).toEqual([position, null]);
      step(-1000);
      for (let frame = 0; frame < position; frame++) step(1);
      wait(200);
      expect(Buffer.compare(player.machine.save(), ram)).toBe(0);
      inspection.close();
      expect(cardOf(player).title).toBe("Paused");
    }
  });

  it("runs a timed game on from an earlier frame", () => {
    const { inspection, player, type, wait, step } = inspect(field("ms"));
    type("rr");
    step(-10);
    const position = player.position.value;
    inspection.toggleRunning();
    wait(500);
    expect(player.position.value).toBe(position + 30);
    expect(player.machine.read(Register.Frame)).toBe(position + 30);
  });

  it("steps a replay, and leaves the player's own game alone", () => {
    const watch = { seed: 0, options: 0, runs: [Key.Right, 60] };
    const { inspection, player, step, register } = inspect(field("ms"), { watch });
    step(10);
    step(-1);
    expect([register("Frame").value, register("Keypad").meaning]).toEqual([9, "Right"]);
    inspection.toggleRunning();
    expect(player.watching.value.isPlaying.value).toBe(true);
    expect(player.status.value).toMatchObject({ hasBegun: false, help: "none" });
    player.stopWatching();
    expect(player.status.value.help).toBe("assisted");
  });

  it("makes a timed win assisted, even if it was closed again, until a restart without it", () => {
    const { player, type, stored } = open(chips("ms", ["FOPL .. TA"]));
    type("r");
    new Inspection(player).close();
    type("rRrr");
    const inspection = new Inspection(player);
    player.restart();
    inspection.close();
    type("rr");
    expect(stored.wins.map(({ help }) => help !== "none")).toEqual([true, false, true]);
  });

  it("is no assist in a game that is not timed", () => {
    const { type, step, stored } = inspect(sokoban("#####", "#@$.#", "#####"));
    step(1);
    type("r");
    expect(stored.wins.map(({ help }) => help !== "none")).toEqual([false]);
  });
});
