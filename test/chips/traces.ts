/** Compares the ROMs' variables with the corpus's traces of Tile World, tick by tick. */
import { brotliDecompressSync } from "node:zlib";
import { FRAMES_PER_TICK } from "../../roms/chips/layout.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { solutionsOf } from "../harness.ts";
import { Register } from "../../vm/registers.ts";
import { corpusFile } from "../corpus.ts";

const MONSTERS = ["bug", "fireball", "ball", "tank", "glider", "teeth", "walker", "blob", "paramecium"];
const KINDS = {
  1: "splash",
  2: "explosion",
  0x0a: "block",
  0x6c: "player",
  ...Object.fromEntries(MONSTERS.map((name, at) => [0x40 + 4 * at, name])),
};
const SLIDING = 4;

/** The lines by tick, and the last tick that was run. */
function readTrace(folder, level) {
  const { bytes } = corpusFile(`chips/${folder}/${String(level).padStart(3, "0")}.jsonl.br`);
  const lines = brotliDecompressSync(bytes)
    .toString()
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { trace: new Map(lines.slice(1, -1).map((line) => [line.t, line])), lastTick: lines.at(-1).t };
}

/** Our state, as functions that spell it the way a trace does. */
function observer(machine, isMs) {
  const names = ["chipsNeeded", "items", "random", ...(isMs ? ["sliders", "slipCount"] : ["slotCount"])];
  const fields = ["cell", "facing", "kind", "state", ...(isMs ? ["slideDirection"] : [])];
  const ram = Object.fromEntries([
    ...names.map((name) => [name, machine.symbol(name)]),
    ...fields.map((name) => [name, machine.symbol(`${isMs ? "movers" : "actors"}[].${name}`)]),
  ]);
  const place = (mover) => [ram.cell[mover] & 31, ram.cell[mover] >> 5];
  const common = {
    chips: () => ram.chipsNeeded[0],
    keys: () => ram.items.subarray(0, 4),
    boots: () => ram.items.subarray(4),
    rng: () => ram.random[0],
  };
  const sliders = () => [
    ...(ram.state[0] & SLIDING ? [0] : []),
    ...ram.sliders.subarray(0, ram.slipCount[0]),
  ];
  const slip = () => sliders().map((mover) => [...place(mover), "NWSE"[ram.slideDirection[mover]]]);
  const actor = (slot) =>
    ram.kind[slot] === 0
      ? []
      : [KINDS[ram.kind[slot]], ...place(slot), ...(ram.kind[slot] > 2 ? ["NWSE"[ram.facing[slot]]] : [])];
  return { values: isMs ? { ...common, slip, place: () => place(0) } : common, actor };
}

/** "" if every tick agrees, to the last of the ending. `folder` holds the traces, under the corpus's `chips/`. */
export function firstDifference(machine, folder, level) {
  const isMs = machine.cartridge.rom.rules === "ms";
  const { trace, lastTick } = readTrace(folder, level);
  const { values, actor } = observer(machine, isMs);
  const layers = (isMs ? ["upper", "lower"] : ["upper"]).map((name) => ({
    ours: machine.symbol(name).subarray(0, 1024),
    theirs: new Uint8Array(1024),
  }));
  const expected = {};
  const actors = [];
  function apply({ cells = [], actors: changed = [], player, ...rest } = {}) {
    Object.assign(expected, rest, player && { place: player.slice(0, 2) });
    for (const [x, y, ...tiles] of cells)
      tiles.forEach((tile, layer) => (layers[layer].theirs[32 * y + x] = tile));
    for (const [slot, ...facts] of changed) actors[slot] = String(facts.slice(0, 4));
  }
  function compare() {
    for (const { ours, theirs } of layers) {
      if (Buffer.compare(ours, theirs) === 0) continue;
      const cell = ours.findIndex((tile, at) => tile !== theirs[at]);
      return `cell ${cell & 31}/${cell >> 5} is ${ours[cell]}, not ${theirs[cell]}`;
    }
    const key = Object.keys(values).find(
      (name) => name in expected && String(values[name]()) !== String(expected[name]),
    );
    if (key) return `${key} is ${values[key]()}, not ${expected[key]}`;
    const slot = actors.findIndex((facts = "", at) => facts !== String(actor(at)));
    return slot < 0 ? "" : `slot ${slot} is ${actor(slot)}, not ${actors[slot]}`;
  }

  let difference = "";
  function afterFrame() {
    const tick = (machine.read(Register.Frame) - 1) / FRAMES_PER_TICK;
    if (difference || !Number.isInteger(tick)) return;
    apply(trace.get(tick));
    difference = compare();
    difference &&= `${folder} ${level}, tick ${tick}: ${difference}`;
  }
  apply(trace.get(-1));
  playReplay(machine, level, solutionsOf(machine.cartridge, level)[0].replay, afterFrame);
  while (machine.read(Register.Frame) <= lastTick * FRAMES_PER_TICK) {
    machine.frame(0);
    afterFrame();
  }
  return difference;
}
