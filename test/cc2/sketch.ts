/**
 * Plays a small level that is written as rows of cells. A cell is `.`, `#`, or tiles joined by `+`, each by its name in
 * layout.ts: `@` is Chip, `Ball:N` faces north, `Floor:5` has a modifier, and `Thin:1`, `Canopy` and `Ban` are covers.
 */
import { Actor, ARROWS_UNIT, Cover, Item, LITERAL_KEYS, Terrain } from "../../roms/cc2/layout.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { cartridgeOfLevel } from "../../tools/game/pack.ts";
import { blankCc2Level } from "../../tools/games/cc2/level.ts";
import { encodeCc2Level } from "../../tools/games/cc2/level-data.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { Machine } from "../../vm/machine.ts";
import { KINDS, variablesOf } from "./variables.ts";

const ALIASES = { ".": "Floor", "#": "Wall" };

/** Of one of layout.ts's enums. */
export function namesOf(codes) {
  return Object.keys(codes).filter((name) => Number.isNaN(Number(name)) && name !== "None");
}

function place(level, cell, tile) {
  const [name, detail, arrows = 0] = (ALIASES[tile] ?? tile).split(":");
  if (name in Terrain) [level.terrain[cell], level.modifiers[cell]] = [Terrain[name], Number(detail ?? 0)];
  else if (name in Item) level.items[cell] = Item[name];
  else if (name === "@" || name in Actor) {
    level.actors[cell] = Actor[name] ?? Actor.Chip;
    level.stances[cell] = "NESW".indexOf(detail ?? "E") + ARROWS_UNIT * Number(arrows);
  } else {
    const cover = { Thin: Number(detail), Canopy: Cover.Canopy, Ban: Cover.BanSign }[name];
    if (!cover) throw new Error(`there is no tile ${tile}`);
    level.covers[cell] |= cover;
  }
}

export function sketchedLevel(map, options = {}) {
  const rows = [map].flat().map((row) => row.trim().split(/\s+/));
  const level = { ...blankCc2Level(Math.max(...rows.map(({ length }) => length)), rows.length), ...options };
  rows.forEach((row, y) =>
    row.forEach((cell, x) => cell.split("+").forEach((tile) => place(level, y * level.width + x, tile))),
  );
  return level;
}

export function cartridgeWith(level) {
  return cartridgeOfLevel(builtInCartridge("cc2").rom, encodeCc2Level(level));
}

export class Sketch {
  constructor(map, options = {}) {
    const level = sketchedLevel(map, options);
    this.width = level.width;
    this.machine = new Machine(cartridgeWith(level));
    this.machine.boot(1, options);
    this.ram = variablesOf(this.machine);
  }

  /** Taps a key for each letter, a step apart: `e` drops, `f` cycles and `g` switches. The last step is let finish. */
  play(moves) {
    this.machine.runAll(stepsReplay(moves).runs);
    return this.wait(3);
  }

  /** As a replay holds keys. */
  hold(keys, subticks) {
    this.machine.run(keys | LITERAL_KEYS, subticks);
    return this;
  }

  wait(subticks) {
    this.machine.run(0, subticks);
    return this;
  }

  /** "playing", "won", or why the level was lost. */
  get outcome() {
    const { outcome, reason } = this.machine.panel();
    return reason || outcome;
  }

  /** In list order, such as "ball 2,0". */
  get actors() {
    const { ram, width } = this;
    return [...ram.kind.subarray(0, ram.slotsUsed[0] + 1).keys()]
      .filter((slot) => ram.kind[slot] !== 0)
      .sort((one, other) => ram.serial[one] - ram.serial[other])
      .map((slot) => {
        const cell = ram.cell[slot];
        const absence = ram.occupant[cell] === slot ? "" : " absent";
        return `${KINDS[ram.kind[slot]]} ${cell % width},${Math.floor(cell / width)}${absence}`;
      });
  }

  get tools() {
    const { slots } = this.machine.panel();
    return slots.slice(4).flatMap(({ label, count }) => (count > 0 ? [label] : []));
  }

  counter(name) {
    return this.machine.panel().counters.find(({ label }) => label === name).value;
  }

  /** The cell's terrain, and its item if it has one. */
  at(x, y = 0) {
    const cell = y * this.width + x;
    const item = this.ram.item[cell];
    return Terrain[this.ram.terrain[cell]] + (item ? `+${Item[item]}` : "");
  }

  modifierAt(x, y = 0) {
    return this.ram.modifier[y * this.width + x];
  }

  isLive(x, y = 0) {
    return this.ram.liveSides(y * this.width + x) !== 0;
  }
}
