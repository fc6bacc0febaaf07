/**
 * The console: a CPU, its RAM and the devices, running one cartridge.
 *
 *     const machine = new Machine(cartridge);
 *     machine.boot(1);
 *     machine.frame(Key.Right);
 *     const pixels = machine.draw();
 *
 * `boot`, `frame`, `run` and `draw` throw a `MachineFault` if the program goes wrong.
 */
import type { Engine, Processor, Runs } from "./engines/engine.ts";
import { interpreter } from "./engines/interpreter.ts";
import { translator } from "./engines/translator.ts";
import type { Cells, Memory } from "./memory.ts";
import { type Panel, readPanel } from "./panel.ts";
import { arraysOf, Entry } from "./program.ts";
import {
  clickX,
  clickY,
  inputKeys,
  MAX_VIEW_SIDE,
  Outcome,
  Register,
  SCREEN_SIZE,
  SCREEN_TILES,
  Video,
} from "./registers.ts";
import { type Cartridge, type CartridgeLevel, DEBUGGER } from "./types.ts";
import { currentScene, currentView, render, type Scene, type View } from "./video.ts";

export interface MachineOptions {
  /** By default the translator, or the interpreter where evaluation is forbidden. */
  engine?: Engine;
}

export interface BootParameters {
  seed?: number;
  options?: number;
}

export interface DrawOptions {
  /** Draw the whole map, scaled down to fit. */
  overview?: boolean;
  /** Drives idle animation. By default it is the frame number. */
  clock?: number;
  /** The program's `draw` sees a frame number that is this much later, so what glides by that has arrived. */
  ahead?: number;
}

export interface SceneOptions extends DrawOptions {
  /** Draw the view of `viewSide` cells a side, and not only the screen. */
  wide?: boolean;
}

let evaluationForbidden = false;

const translatorIfAllowed: Engine = (cartridge) => {
  try {
    return (evaluationForbidden ? interpreter : translator)(cartridge);
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
    // A content security policy says no. Asking only once keeps its reports down.
    evaluationForbidden = true;
    return interpreter(cartridge);
  }
};

export class Machine {
  readonly cartridge: Cartridge;
  /** The name of the engine that runs it. */
  readonly engine: string;
  private readonly framebuffer = new Uint8Array(SCREEN_SIZE * SCREEN_SIZE);
  private readonly memory: Memory;
  private readonly io: Int32Array;
  private readonly cpu: Processor["cpu"];
  private readonly runInEngine: Processor["runAll"];

  constructor(cartridge: Cartridge, { engine = translatorIfAllowed }: MachineOptions = {}) {
    const { name, memory, cpu, runAll } = (cartridge.rom[DEBUGGER]?.(engine) ?? engine)(cartridge);
    this.cartridge = cartridge;
    this.engine = name;
    this.memory = memory;
    this.io = memory.io;
    this.cpu = cpu;
    this.runInEngine = runAll;
  }

  private levelAt(level: number): CartridgeLevel {
    const { levels } = this.cartridge;
    if (!levels[level - 1]) throw new RangeError(`there is no level ${level}; the last is ${levels.length}`);
    return levels[level - 1];
  }

  /** Starts a level afresh. Levels count from 1. */
  boot(level: number, { seed = 0, options = 0 }: BootParameters = {}): void {
    const { io, memory } = this;
    memory.level = this.levelAt(level).data;
    memory.reset();
    io[Register.Level] = level;
    io[Register.LevelSize] = memory.level.length;
    io[Register.Seed] = seed;
    io[Register.Options] = options;
    this.cpu(Entry.Boot);
  }

  /** Advances 1/60 s. `input` is the `Key` bits that are down, or a `click`. */
  frame(input: number = 0): void {
    this.advance(input, 1);
  }

  /** Holds an input for some frames, but stops as soon as the level is decided. */
  run(input: number, frames: number): void {
    for (let left = frames; left > 0 && this.playing;) left -= this.advance(input, left);
  }

  /** Like `run`, for each input of a replay in turn. */
  runAll(runs: Runs): void {
    if (this.runInEngine) return this.runInEngine(runs);
    for (let index = 0; index < runs.length && this.playing; index += 2)
      this.run(runs[index], runs[index + 1]);
  }

  /** Runs one frame, or sleeps through up to `most`. Gives how many have passed. */
  private advance(input: number, most: number): number {
    const { io } = this;
    io[Register.Acted] = 0;
    io[Register.Sound] = 0;
    let asleep = Math.min(io[Register.Wake] - io[Register.Frame], most);
    if (input !== io[Register.Input]) {
      io[Register.Input] = input;
      io[Register.Keypad] = inputKeys(input);
      io[Register.PointerX] = clickX(input);
      io[Register.PointerY] = clickY(input);
      asleep = 0;
    }
    if (asleep <= 0) this.cpu(Entry.Frame);
    io[Register.Frame] += Math.max(asleep, 1);
    return Math.max(asleep, 1);
  }

  get playing(): boolean {
    return this.io[Register.Outcome] === Outcome.Playing;
  }

  read(register: Register): number {
    return this.io[register];
  }

  panel(): Panel {
    const { rom, levels } = this.cartridge;
    return readPanel(this.io, rom.program.texts, levels[this.io[Register.Level] - 1]);
  }

  /** How many cells a side the level is designed to show. */
  get viewSide(): number {
    return Math.max(SCREEN_TILES, Math.min(this.io[Register.ViewSide], MAX_VIEW_SIDE));
  }

  /** Gives the 288 × 288 palette indexes. The next call draws into the same array. */
  draw(options?: DrawOptions): Uint8Array {
    const screen = { pixels: this.framebuffer, width: SCREEN_SIZE, height: SCREEN_SIZE };
    render(screen, this.scene(options), this.cartridge.rom.art, this.view());
    return this.framebuffer;
  }

  /** Runs the program's `draw` and makes no pixels, for a host that renders a picture of its own. */
  scene({ overview = false, clock = this.io[Register.Frame], ahead = 0, wide }: SceneOptions = {}): Scene {
    const { memory } = this;
    memory.picture.fill(0);
    memory.arrays[1][Video.Overview] = overview ? 1 : 0;
    memory.arrays[1][Video.Clock] = clock;
    memory.arrays[1][Video.ExtraCells] = wide ? this.viewSide - SCREEN_TILES : 0;
    this.io[Register.Frame] += ahead;
    try {
      this.cpu(Entry.Draw);
    } finally {
      this.io[Register.Frame] -= ahead;
    }
    return this.lastScene();
  }

  /** What the last `draw` or `scene` left, even if it faulted. */
  lastScene(): Scene {
    return currentScene(this.memory);
  }

  /** Where the last `draw` or `scene` put the map on the screen. */
  view(): View {
    return currentView(this.memory);
  }

  /** A copy of RAM. It fits any machine with the same cartridge. `into` is an earlier one to overwrite. */
  save(into: Uint8Array = new Uint8Array(this.memory.state.length)): Uint8Array {
    into.set(this.memory.state);
    return into;
  }

  restore(state: Uint8Array): void {
    const { memory } = this;
    if (state.length !== memory.state.length) throw new RangeError("this save state is from another program");
    memory.state.set(state);
    memory.level = this.levelAt(this.io[Register.Level]).data;
  }

  /** A live view of a device or of one of the program's variables, by its name. A global has one element. */
  symbol(name: string): Cells {
    const { program } = this.cartridge.rom;
    const global = program.globals.findIndex((variable) => variable.name === name);
    if (global >= 0) return this.memory.globals.subarray(global, global + 1);
    const array = arraysOf(program).findIndex((variable) => variable.name === name);
    if (array < 0) throw new RangeError(`the program has no variable "${name}"`);
    return this.memory.arrays[array];
  }
}
