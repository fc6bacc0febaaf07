/** Compares the ROM's variables with the corpus's traces of NotCC, sub-tick by sub-tick. */
import { brotliDecompressSync } from "node:zlib";
import { Terrain } from "../../roms/cc2/layout.ts";
import { cc2Moves } from "../../tools/games/cc2/moves.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { Register } from "../../vm/registers.ts";
import { corpusFile } from "../corpus.ts";
import { ABSENT, HELD, KINDS, OVERRIDE, variablesOf } from "./variables.ts";

const FACINGS = "NESW";
const NO_DIRECTION = 4;
const TRACK_SWITCH = 64;
const SELECTED_PIECE = 0xf00;
// prettier-ignore
const WITH_MODIFIER = [
  Terrain.Floor, Terrain.SteelWall, Terrain.RedTeleport, Terrain.BlueTeleport, Terrain.PinkButton, Terrain.BlackButton,
  Terrain.SwitchOff, Terrain.SwitchOn, Terrain.ColouredFloor, Terrain.ColouredWall, Terrain.LetterFloor,
];
/** Their details change while their codes stay. */
const RESTLESS = [Terrain.Track, Terrain.Gate, Terrain.OpenTrap, Terrain.ClosedTrap];

const packed = (bytes) => bytes.reduce((sum, byte, at) => sum | (byte << (8 * at)), 0);

/** What a trace says of the state, brought up to date a line at a time. */
class Expected {
  values = {};
  actors = new Map();
  carried = new Map();
  /** The cells whose details are compared. */
  watched = new Set();

  constructor({ width, height }) {
    const plane = () => new Uint8Array(width * height);
    Object.assign(this, { width, terrain: plane().fill(Terrain.Floor), item: plane(), cover: plane() });
    Object.assign(this, { power: plane(), detail: new Int32Array(width * height) });
  }

  countDown() {
    if (this.values.clock > 0 && !this.values.paused) this.values.clock--;
    for (const actor of this.actors.values()) if (actor.count > 0) actor.count--;
    for (const cell of this.watched) if (!RESTLESS.includes(this.terrain[cell])) this.watched.delete(cell);
  }

  apply({ t: _t, in: _keys, actors = [], carried = [], cells = [], power = [], ...values } = {}) {
    Object.assign(this.values, values);
    for (const [number, kind, x, y, facing, count, slide, extras = {}] of actors) {
      if (!kind) this.actors.delete(number);
      else
        this.actors.set(number, {
          kind: KINDS.indexOf(kind),
          cell: y * this.width + x,
          facing: facing ? FACINGS.indexOf(facing) : 0,
          count,
          slide,
          state: (extras.held ? HELD : 0) | (extras.override ? OVERRIDE : 0) | (extras.absent ? ABSENT : 0),
          queued: extras.queued ? FACINGS.indexOf(extras.queued) : NO_DIRECTION,
          arrows: extras.arrows ?? 0,
        });
    }
    for (const [number, keys, tools] of carried) this.carried.set(number, [packed(keys), packed(tools)]);
    for (const [x, y, sides] of power) this.power[y * this.width + x] = sides;
    for (const [x, y, terrain, detail = 0, item = 0, panel = 0, ban = 0] of cells) {
      const cell = y * this.width + x;
      this.terrain[cell] = terrain;
      this.detail[cell] = detail;
      this.item[cell] = item;
      this.cover[cell] = panel + 32 * ban;
      this.watched.add(cell);
    }
  }
}

function detailOf({ terrain, modifier, presses, memory }, cell) {
  const [tile, value] = [terrain[cell], modifier[cell]];
  if (tile === Terrain.OpenTrap || tile === Terrain.ClosedTrap) return presses[cell];
  if (tile === Terrain.Track) return value & TRACK_SWITCH ? value : value & ~SELECTED_PIECE;
  const isLatch = value >> 2 === 4 || value >> 2 === 16;
  if (tile === Terrain.Gate) return value + (isLatch ? 256 * memory[cell] : 0);
  return WITH_MODIFIER.includes(tile) ? value : 0;
}

function actorDifference(ram, expected) {
  let count = 0;
  for (let slot = 1; slot <= ram.slotsUsed[0]; slot++) {
    if (ram.kind[slot] === 0) continue;
    count++;
    const number = ram.serial[slot];
    const [ours, theirs] = [ram.actor(slot), expected.actors.get(number)];
    const [keys = 0, tools = 0] = expected.carried.get(number) ?? [];
    const isRemains = ours.kind >= KINDS.indexOf("splash");
    let isSame = !!theirs && (isRemains || (ram.keys[slot] === keys && ram.tools[slot] === tools));
    for (const name in theirs) isSame &&= ours[name] === theirs[name];
    if (!isSame)
      return `actor ${number} is ${JSON.stringify([ours, ram.keys[slot], ram.tools[slot]])}, not ${JSON.stringify([theirs, keys, tools])}`;
  }
  return count === expected.actors.size ? "" : `there are ${count} actors, not ${expected.actors.size}`;
}

function cellDifference(ram, expected, wiredCells) {
  const differs = (cell, name, ours) =>
    `the ${name} of ${cell % expected.width},${Math.floor(cell / expected.width)} is ${ours}, not ${expected[name][cell]}`;
  for (const name of ["terrain", "item", "cover"]) {
    const ours = ram[name].subarray(0, expected[name].length);
    if (Buffer.compare(ours, expected[name]) === 0) continue;
    const cell = ours.findIndex((tile, at) => tile !== expected[name][at]);
    return differs(cell, name, ours[cell]);
  }
  for (const cell of expected.watched)
    if (detailOf(ram, cell) !== expected.detail[cell]) return differs(cell, "detail", detailOf(ram, cell));
  const cell = wiredCells.find((one) => ram.liveSides(one) !== expected.power[one]);
  return cell === undefined ? "" : differs(cell, "power", ram.liveSides(cell));
}

function valueDifference(ram, { values }) {
  const ours = {
    active: ram.active[0] ? ram.serial[ram.active[0]] : -1,
    chips: ram.chipsRequired[0],
    bonus: ram.bonus[0],
    clock: ram.clock[0],
    paused: ram.isPaused[0],
    rng: [ram.generatorA[0], ram.generatorB[0]],
    blob: ram.blobValue[0],
    force: FACINGS[ram.forceDirection[0]],
  };
  const name = Object.keys(values).find((one) => String(ours[one]) !== String(values[one]));
  return name ? `${name} is ${ours[name]}, not ${values[name]}` : "";
}

/** "" if every sub-tick of the level's replay agrees with `trace`, a file under the corpus's `cc2/`. */
export function firstDifference(machine, level, trace) {
  const text = brotliDecompressSync(corpusFile(`cc2/${trace}`).bytes).toString();
  const [header, ...rest] = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const lines = new Map(rest.slice(0, -1).map((line) => [line.t, line]));
  const expected = new Expected(header);
  const ram = variablesOf(machine);
  const { replay } = cc2Moves.solutions(machine.cartridge.levels[level - 1], "cc2")[0];
  machine.boot(level, replay);
  const wiredCells = [...expected.power.keys()].filter((cell) => ram.arms[cell]);

  let difference = "";
  function compare() {
    const subtick = machine.read(Register.Frame) - 1;
    if (difference) return;
    expected.countDown();
    expected.apply(lines.get(subtick));
    difference =
      actorDifference(ram, expected) ||
      cellDifference(ram, expected, wiredCells) ||
      valueDifference(ram, expected);
    difference &&= `${trace}, sub-tick ${subtick}: ${difference}`;
  }
  compare();
  playReplay(machine, level, replay, compare);
  const end = machine.read(Register.Frame) - 1;
  return difference || (end === rest.at(-1).t ? "" : `${trace} ends in sub-tick ${end}`);
}
