/**
 * A copy of a machine's RAM that knows which variables have just changed.
 *
 *     const ram = new RamCopy(program);
 *     ram.reset(machine);
 *     machine.frame(Key.Right);
 *     ram.update(machine, 0);
 *     ram.globals.filter(({ change }) => change);
 */
import { isBounds, rowBoundsName } from "../../../tools/debug/record-names.ts";
import type { Machine } from "../../../vm/machine.ts";
import { type Cells, Memory } from "../../../vm/memory.ts";
import { type ArrayType, arraysOf, type Program } from "../../../vm/program.ts";
import { Register } from "../../../vm/registers.ts";

export interface Change {
  /** The variable as it was, up to the last element that differs. */
  before: Cells;
  /** How many elements differ, and the first of them. */
  count: number;
  first: number;
  /** The machine's frame when it was noticed. */
  frame: number;
}

/** A device, an array, or a global, which has one element. */
export interface Variable {
  /** Two modules may each have one of the same name. */
  name: string;
  type: ArrayType;
  cells: Cells;
  /** Given if it holds the rows of a nested array, and they are equally long. */
  rowLength?: number;
  change?: Change;
}

/** What an element held before its variable's last change, if that changed it. */
export function formerValue({ cells, change }: Variable, index: number): number | undefined {
  return change && change.before[index] !== cells[index] ? change.before[index] : undefined;
}

/** How many elements reach up to the last that differs. Comparing words is quick, and every variable starts on one. */
function changedLength(cells: Cells, words: Int32Array, earlier: Int32Array): number {
  const start = cells.byteOffset >> 2;
  let end = start + Math.ceil(cells.byteLength / 4);
  while (end > start && words[end - 1] === earlier[end - 1]) end--;
  return Math.min(cells.length, (4 * (end - start)) / cells.BYTES_PER_ELEMENT);
}

function changeFrom(before: Cells, cells: Cells, length: number, frame: number): Change {
  let [count, first] = [0, 0];
  for (let at = length - 1; at >= 0; at--) {
    if (cells[at] === before[at]) continue;
    count++;
    first = at;
  }
  return { before: before.slice(0, length), count, first, frame };
}

export class RamCopy {
  readonly io: Variable;
  readonly video: Variable;
  /** By name. */
  readonly globals: Variable[];
  /** The program's own by name, and then the tile map and the sprites. */
  readonly arrays: Variable[];
  private readonly memory: Memory;
  private readonly earlier: Memory;
  /** Each variable, and its place in `earlier`. */
  private readonly pairs: [Variable, Cells][] = [];

  constructor(program: Program) {
    const [memory, earlier] = [new Memory(program), new Memory(program)];
    const variable = (name: string, type: ArrayType, cellsIn: (one: Memory) => Cells): Variable => {
      const made = { name, type, cells: cellsIn(memory) };
      this.pairs.push([made, cellsIn(earlier)]);
      return made;
    };
    const [io, video, tileMap, sprites, ...own] = arraysOf(program).map(({ name, type }, at) =>
      variable(name, type, ({ arrays }) => arrays[at]),
    );
    this.globals = program.globals.map(({ name }, at) =>
      variable(name, "Int32Array", ({ globals }) => globals.subarray(at, at + 1)),
    );
    for (const variables of [this.globals, own]) variables.sort((a, b) => a.name.localeCompare(b.name));
    const lengths = new Map(program.arrays.map(({ name, length }) => [name, length]));
    for (const array of own) array.rowLength = lengths.get(rowBoundsName(array.name));
    // Bounds hold nothing to look at.
    [this.io, this.video, this.arrays] = [
      io,
      video,
      [...own.filter(({ name }) => !isBounds(name)), tileMap, sprites],
    ];
    [this.memory, this.earlier] = [memory, earlier];
  }

  /** Takes the machine as it is, with nothing marked as changed. */
  reset(machine: Machine): void {
    this.read(machine);
    for (const [variable] of this.pairs) variable.change = undefined;
  }

  /** Marks what differs from the last copy. Earlier marks stay until they are `keptFrames` old. */
  update(machine: Machine, keptFrames: number): void {
    const [words, earlier] = [this.memory, this.earlier].map(({ state }) => new Int32Array(state.buffer));
    earlier.set(words);
    this.read(machine);
    const frame = machine.read(Register.Frame);
    const isRecent = (change: Change): boolean => change.frame <= frame && frame < change.frame + keptFrames;
    for (const [variable, before] of this.pairs) {
      const length = changedLength(variable.cells, words, earlier);
      if (length > 0) variable.change = changeFrom(before, variable.cells, length, frame);
      else if (variable.change && !isRecent(variable.change)) variable.change = undefined;
    }
  }

  private read(machine: Machine): void {
    const [, video, tileMap, sprites] = this.memory.arrays;
    const scene = machine.lastScene();
    machine.save(this.memory.state);
    video.set(machine.symbol("video"));
    tileMap.set(scene.tileMap);
    sprites.fill(0).set(scene.sprites);
  }
}
