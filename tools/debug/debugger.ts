/**
 * Runs a game that has its source at hand, so that faults name their lines and traces print.
 *
 *     const rom = withDebugger(cartridge.rom, info, ({ line }) => console.log(line));
 *     new Machine({ ...cartridge, rom }).boot(1); // may throw a SourceFault
 *
 * The usual engine does the work. When that stops, at a fault or a trace, the entry point is run again from the
 * same RAM on the interpreter, which is slow but can be watched.
 */
import type { Engine, Processor } from "../../vm/engines/engine.ts";
import { interpret } from "../../vm/engines/interpreter.ts";
import { MachineFault } from "../../vm/fault.ts";
import type { Cells, Memory } from "../../vm/memory.ts";
import { Op } from "../../vm/opcodes.ts";
import type { Entry, Program } from "../../vm/program.ts";
import { Register } from "../../vm/registers.ts";
import { type Cartridge, DEBUGGER, type Rom } from "../../vm/types.ts";
import { printable } from "../io/problem.ts";
import { placeIn } from "../io/source-place.ts";
import type { DebugInfo, Site } from "./debug-info.ts";
import { MAX_TRACES, Observer } from "./observer.ts";
import { SourceFault } from "./source-fault.ts";

export interface Trace {
  level: number;
  frame: number;
  /** For example `main.ts:12: frame 36: x 5`. */
  line: string;
}

/** Among a memory's arrays. */
const VIDEO = 1;
const DO_NOTHING = Uint8Array.of(Op.Block, Op.End);

function withQuietTraces({ program, traces }: DebugInfo): Program {
  const functions = program.functions.map((one, index) =>
    traces[index] ? { ...one, code: DO_NOTHING } : one,
  );
  return { ...program, functions };
}

function faultOf(run: () => void): MachineFault | undefined {
  try {
    return void run();
  } catch (error) {
    if (error instanceof MachineFault) return error;
    throw error;
  }
}

class Debugger implements Processor {
  readonly name: string;
  readonly memory: Memory;
  private readonly info: DebugInfo;
  private readonly onTrace: (trace: Trace) => void;
  private readonly observer: Observer;
  private readonly runFast: Processor["cpu"];
  private readonly runWatched: Processor["cpu"];
  /** Makes a processor on which traces do not stop. */
  private readonly newQuiet: () => Processor;
  private readonly stateBefore: Uint8Array;
  private readonly videoBefore: Cells;
  /** By entry point. A host may draw one moment many times, or boot twice, which need not be told again. */
  private readonly lastPrinted: string[] = [];
  private readonly lineNumbers = new Map<Site, number>();

  constructor(engine: Engine, cartridge: Cartridge, info: DebugInfo, onTrace: (trace: Trace) => void) {
    const running = (program: Program): Processor =>
      engine({ ...cartridge, rom: { ...cartridge.rom, program } });
    const quiet = withQuietTraces(info);
    ({ name: this.name, memory: this.memory, cpu: this.runFast } = running(info.program));
    this.info = info;
    this.onTrace = onTrace;
    this.observer = new Observer(info);
    this.runWatched = interpret(quiet, this.memory, this.observer.step);
    this.newQuiet = () => running(quiet);
    this.stateBefore = this.memory.state.slice();
    this.videoBefore = this.memory.arrays[VIDEO].slice();
  }

  readonly cpu = (entry: Entry): void => {
    this.stateBefore.set(this.memory.state);
    this.videoBefore.set(this.memory.arrays[VIDEO]);
    if (faultOf(() => this.runFast(entry))) this.runAgain(entry);
  };

  private reset(memory: Memory): void {
    memory.level = this.memory.level;
    memory.state.set(this.stateBefore);
    memory.picture.fill(0);
    memory.arrays[VIDEO].set(this.videoBefore);
  }

  private runAgain(entry: Entry): void {
    const { memory, observer } = this;
    this.reset(memory);
    const [level, frame] = [memory.io[Register.Level], memory.io[Register.Frame]];
    observer.begin(() => this.isRunaway(entry));
    const fault = faultOf(() => this.runWatched(entry));
    this.print(entry, level, frame);
    if (!fault) return;
    const { kind } = fault;
    const sites = kind === "budget" ? observer.sitesOfLongestLoop() : observer.sites();
    const access = kind === "index" ? observer.access(memory) : undefined;
    throw sites.length > 0 ? new SourceFault({ kind, sites, access, level, frame }, this.info.files) : fault;
  }

  private isRunaway(entry: Entry): boolean {
    const { memory, cpu } = this.newQuiet();
    this.reset(memory);
    return faultOf(() => cpu(entry))?.kind === "budget";
  }

  private lineOf(site: Site): number {
    const { text } = this.info.files.find(({ path }) => path === site.path)!;
    if (!this.lineNumbers.has(site)) this.lineNumbers.set(site, placeIn(text, site.offset).line);
    return this.lineNumbers.get(site)!;
  }

  private print(entry: Entry, level: number, frame: number): void {
    const lines = this.observer.traced.map(({ site, text }, at) => {
      const shown = at < MAX_TRACES ? text : "(further traces are left out)";
      return printable(`${site.path}:${this.lineOf(site)}: frame ${frame}: ${shown}`);
    });
    const all = [level, ...lines].join("\n");
    if (all !== this.lastPrinted[entry]) for (const line of lines) this.onTrace({ level, frame, line });
    this.lastPrinted[entry] = all;
  }
}

/** Every machine that runs the returned ROM has the debugger. */
export function withDebugger(rom: Rom, info: DebugInfo, onTrace: (trace: Trace) => void): Rom {
  return { ...rom, [DEBUGGER]: (engine) => (cartridge) => new Debugger(engine, cartridge, info, onTrace) };
}
