/** Follows the interpreter through one run of an entry point, to tell what it traced and where it stopped. */
import { MachineFault } from "../../vm/fault.ts";
import type { Memory } from "../../vm/memory.ts";
import { Op } from "../../vm/opcodes.ts";
import { DEVICES } from "../../vm/program.ts";
import { type CheckedFunction, type Instruction, validate } from "../../vm/validator.ts";
import type { DebugInfo, Site } from "./debug-info.ts";
import type { Access } from "./source-fault.ts";

interface Call {
  function: number;
  /** The instruction that is running. */
  at: number;
  /** How often each loop has turned since it was entered, by its instruction. */
  turns: number[];
}

export interface Traced {
  site: Site;
  text: string;
}

/** In one run of an entry point. A trace in an endless loop would otherwise fill the memory. */
export const MAX_TRACES = 1000;

/** The whole budget would take the interpreter many seconds, and a runaway loop stands out long before. */
const LONG_RUN_STEPS = 5_000_000;

export class Observer {
  traced: Traced[] = [];
  private readonly info: DebugInfo;
  private readonly functions: CheckedFunction[];
  private readonly calls: Call[] = [];
  private depth = -1;
  private steps = 0;
  private isRunaway = (): boolean => false;
  /** The top two values of the stack, before the last instruction. */
  private last = 0;
  private lastButOne = 0;

  constructor(info: DebugInfo) {
    this.info = info;
    this.functions = validate(info.program);
  }

  /** `isRunaway` is asked once the run grows long, and may end it early in a budget fault. */
  begin(isRunaway: () => boolean): void {
    this.traced = [];
    this.depth = -1;
    this.steps = 0;
    this.isRunaway = isRunaway;
  }

  readonly step = (index: number, at: number, depth: number, stack: Int32Array, top: number): void => {
    if (depth > this.depth) this.enter(index, depth, stack, top);
    const call = this.calls[(this.depth = depth)];
    // Only a loop's turn goes backwards.
    if (this.functions[index].instructions[at].op === Op.Loop)
      call.turns[at] = at > call.at ? 0 : call.turns[at] + 1;
    call.at = at;
    this.last = stack[top];
    this.lastButOne = stack[top - 1];
    if (++this.steps === LONG_RUN_STEPS && this.isRunaway())
      throw new MachineFault("budget", this.functions[index].name);
  };

  /** Where the run stands, from the inside out. */
  sites(): Site[] {
    return this.sitesOf(this.calls.slice(0, this.depth + 1));
  }

  /** As `sites`, but from the open loop that has turned most often, if there is one. */
  sitesOfLongestLoop(): Site[] {
    const calls = this.calls.slice(0, this.depth + 1);
    let [longest, most] = [calls, 0];
    calls.forEach((call, depth) =>
      call.turns.forEach((turns, at) => {
        const isOpen = at <= call.at && call.at <= this.instruction({ ...call, at }).end;
        if (isOpen && turns > most) [longest, most] = [[...calls.slice(0, depth), { ...call, at }], turns];
      }),
    );
    return this.sitesOf(longest);
  }

  /** What the last instruction asked for, if it is a load or a store. */
  access({ arrays, level }: Memory): Access {
    const { op, operand } = this.instruction(this.calls[this.depth]);
    if (op === Op.Level) return { array: "level", index: this.last, length: level.length };
    const { name } = DEVICES[operand] ?? this.info.program.arrays[operand - DEVICES.length];
    return {
      array: name,
      index: op === Op.Store ? this.lastButOne : this.last,
      length: arrays[operand].length,
    };
  }

  private instruction(call: Call): Instruction {
    return this.functions[call.function].instructions[call.at];
  }

  private sitesOf(calls: Call[]): Site[] {
    return calls.toReversed().flatMap((call) => this.info.sites[call.function][call.at] ?? []);
  }

  private enter(index: number, depth: number, stack: Int32Array, top: number): void {
    this.calls[depth] = { function: index, at: -1, turns: [] };
    const words = this.info.traces[index];
    if (!words || this.traced.length > MAX_TRACES) return;
    let next = top - this.functions[index].parameters + 1;
    const [site] = this.sitesOf([this.calls[depth - 1]]);
    this.traced.push({ site, text: words.map((word) => word ?? stack[next++]).join(" ") });
  }
}
