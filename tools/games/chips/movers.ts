/**
 * Where a running game's monsters and sliders are, read from the ROM's variables by their names.
 * Changed rules may lack them or hold anything in them.
 */
import { isMonsterTile, kindOf, Tile } from "../../../roms/chips/tiles.ts";
import type { Machine } from "../../../vm/machine.ts";
import type { Cells } from "../../../vm/memory.ts";
import { pointAt } from "../../game/cells.ts";
import type { Point } from "../../game/pack.ts";

/** Each list is in the order of moving. Under Lynx a place may lie between two cells. */
export interface Movers {
  monsters: Point[];
  sliders: Point[];
}

const MS_DEAD = 1;
/** The Lynx ROM counts eighths of a cell. */
const CELL_DISTANCE = 8;
/** By `Direction`. */
const STEPS = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
];

/** A field of the ROM's records. A stored cartridge may be from before records, with a plain array for each field. */
function fieldOf(machine: Machine, field: string, plainName: string = field): Cells {
  const { rules, program } = machine.cartridge.rom;
  const name = `${rules === "lynx" ? "actors" : "movers"}[].${field}`;
  return machine.symbol(program.arrays.some((array) => array.name === name) ? name : plainName);
}

function msMovers(machine: Machine, placeOf: (mover: number) => Point): Movers {
  const state = fieldOf(machine, "state");
  const listed = (list: string, count: string): Point[] =>
    Array.from(machine.symbol(list).subarray(0, machine.symbol(count)[0]))
      .filter((mover) => !(state[mover] & MS_DEAD))
      .map(placeOf);
  return { monsters: listed("monsters", "monsterCount"), sliders: listed("sliders", "slipCount") };
}

/** The highest slot moves first, and there is no slip list. */
function lynxMovers(machine: Machine, placeOf: (mover: number) => Point): Movers {
  const [kind, distance, heading] = ["kind", "distance", "heading"].map((name) => fieldOf(machine, name));
  const monsters: Point[] = [];
  for (let slot = Math.min(machine.symbol("slotCount")[0], kind.length) - 1; slot > 0; slot--) {
    if (!isMonsterTile(kind[slot]) && kindOf(kind[slot]) !== Tile.Swimmer) continue;
    const [{ x, y }, step, behind] = [
      placeOf(slot),
      STEPS[heading[slot] & 3],
      distance[slot] / CELL_DISTANCE,
    ];
    monsters.push({ x: x - step.x * behind, y: y - step.y * behind });
  }
  return { monsters, sliders: [] };
}

/** Nothing if the rules lack one of the variables. */
export function moversOf(machine: Machine): Movers | undefined {
  try {
    const cellOf = fieldOf(machine, "cell", "cellOf");
    const [[width], [height]] = ["width", "height"].map((name) => machine.symbol(name));
    const read = machine.cartridge.rom.rules === "lynx" ? lynxMovers : msMovers;
    return read(machine, (mover) => pointAt({ width, height }, cellOf[mover]));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
