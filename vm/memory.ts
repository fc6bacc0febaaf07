/** The one RAM: `io`, the globals, the program's arrays, and last the video arrays, which hold no state. */
import { ARRAY_TYPES, type ArrayDefinition, arraysOf, DEVICES, devicesOf, type Program } from "./program.ts";

export type Cells = Uint8Array | Int8Array | Uint16Array | Int16Array | Int32Array;

/** Rounded up to whole words, so that every array is aligned. */
function byteSize({ type, length }: ArrayDefinition): number {
  return Math.ceil((ARRAY_TYPES[type].BYTES_PER_ELEMENT * length) / 4) * 4;
}

export function ramSize(program: Program): number {
  return arraysOf(program).reduce((sum, array) => sum + byteSize(array), 4 * program.globals.length);
}

export class Memory {
  /** What a save state holds. */
  readonly state: Uint8Array;
  readonly picture: Uint8Array;
  readonly io: Int32Array;
  readonly globals: Int32Array;
  /** By the numbers that instructions use: the devices, then the program's own. */
  readonly arrays: Cells[];
  /** The level that was booted. Read-only, like the code. */
  level: Uint8Array = new Uint8Array(0);
  private readonly program: Program;

  constructor(program: Program, ram: ArrayBuffer = new ArrayBuffer(ramSize(program))) {
    this.program = program;
    let address = 0;
    const place = (array: ArrayDefinition): Cells => {
      const cells = new ARRAY_TYPES[array.type](ram, address, array.length);
      address += byteSize(array);
      return cells;
    };
    this.io = place(DEVICES[0]) as Int32Array;
    this.globals = place({ ...DEVICES[0], length: program.globals.length }) as Int32Array;
    const own = program.arrays.map(place);
    this.state = new Uint8Array(ram, 0, address);
    this.picture = new Uint8Array(ram, address, ramSize(program) - address);
    this.arrays = [this.io, ...devicesOf(program).slice(1).map(place), ...own];
  }

  reset(): void {
    const { globals, arrays } = this.program;
    this.state.fill(0);
    for (let index = 0; index < globals.length; index++) this.globals[index] = globals[index].initial;
    for (let index = 0; index < arrays.length; index++) {
      if (arrays[index].initial.length > 0) this.arrays[DEVICES.length + index].set(arrays[index].initial);
    }
  }
}
