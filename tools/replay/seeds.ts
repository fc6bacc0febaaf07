/**
 * Plays one replay under many seeds, and tells which of them reach a goal.
 *
 *     const search = new SeedSearch(cartridge, { level: 1, replay, generator: "random" });
 *     search.within(0, 10_000); // the winning seeds
 *
 * Whatever comes before the first random number is played once. Each seed then starts from a copy of that state.
 */
import { quickestEngine } from "../../vm/engines/quickest.ts";
import { MachineFault } from "../../vm/fault.ts";
import { Machine } from "../../vm/machine.ts";
import type { Cells } from "../../vm/memory.ts";
import { FRAME_RATE, Outcome, Register } from "../../vm/registers.ts";
import type { Cartridge } from "../../vm/types.ts";
import { appendInput, playReplay, type Replay, replayUpTo, runOn } from "./replay.ts";
import { unlessFaulty } from "./solutions.ts";

/** Under another seed a slide may end later than it did, so time runs on while the player is still moving. */
const PATIENCE_FRAMES = 2 * FRAME_RATE;
/** A level of 32 × 32 cells fits arrays of this length, with as many movers again. */
const SHORT_ARRAY = 2048;

export interface SeedTask {
  /** Counts from 1. */
  level: number;
  replay: Replay;
  /** The program's variable that starts as the seed, and is the only use that the program makes of it. */
  generator?: string;
  /** The goal is to be on this cell, and alive `frames` later. By default it is to win. */
  cell?: { x: number; y: number; frames: number };
}

/**
 * The same program, with each array little longer than the machine has used of it. A state is then tens of kilobytes
 * to copy, where it was megabytes. A seed that needs more faults, and so cannot go wrong unnoticed.
 */
function shortened(machine: Machine): Cartridge {
  const { cartridge } = machine;
  const { program } = cartridge.rom;
  const arrays = program.arrays.map((array) => {
    const used = machine.symbol(array.name).findLastIndex((value) => value !== 0);
    const length = Math.max(SHORT_ARRAY, array.initial.length, 2 * used);
    return { ...array, length: Math.min(array.length, length) };
  });
  return { ...cartridge, rom: { ...cartridge.rom, program: { ...program, arrays } } };
}

/** Plays the task on one machine. */
class Trials {
  /** Given if the seed makes no difference. */
  readonly fixedAnswer?: boolean;
  private readonly fork?: { state: Uint8Array; generator: Cells; seedRegister: Int32Array };
  /** The inputs from the fork on, or all of them. */
  private readonly runs: Int32Array;

  constructor(
    private readonly machine: Machine,
    private readonly task: SeedTask,
  ) {
    const { level, replay, generator: name } = task;
    this.runs = new Int32Array(replay.runs);
    if (!machine.cartridge.rom.program.globals.some((variable) => variable.name === name)) return;
    const generator = machine.symbol(name!);
    machine.boot(level, replay);
    if (generator[0] !== replay.seed) return;
    let sharedFrames = 0;
    let isShared = true;
    playReplay(machine, level, replay, () => {
      isShared &&= generator[0] === replay.seed && !this.isOnCell();
      if (isShared) sharedFrames++;
    });
    playReplay(machine, level, replayUpTo(replay, sharedFrames));
    const rest: number[] = [];
    for (let index = 0, skip = sharedFrames; index < replay.runs.length; index += 2) {
      appendInput(rest, replay.runs[index], replay.runs[index + 1] - Math.max(skip, 0));
      skip -= replay.runs[index + 1];
    }
    this.runs = new Int32Array(rest);
    const seedRegister = machine.symbol("io").subarray(Register.Seed) as Int32Array;
    this.fork = { state: machine.save(), generator, seedRegister };
    const answer = this.reaches(replay.seed);
    if (generator[0] === replay.seed) this.fixedAnswer = answer;
  }

  reaches(seed: number): boolean {
    const { machine, fork, runs, task } = this;
    if (!fork) machine.boot(task.level, { seed, options: task.replay.options });
    else {
      machine.restore(fork.state);
      fork.generator[0] = fork.seedRegister[0] = seed;
    }
    if (task.cell) return this.reachesCell(task.cell.frames);
    machine.runAll(runs);
    runOn(machine, PATIENCE_FRAMES);
    return machine.read(Register.Outcome) === Outcome.Won;
  }

  private isOnCell(): boolean {
    const { machine } = this;
    const { cell } = this.task;
    return machine.read(Register.PlayerX) === cell?.x && machine.read(Register.PlayerY) === cell.y;
  }

  private reachesCell(graceFrames: number): boolean {
    const { machine, runs } = this;
    let goalFrame = Infinity;
    const hasArrived = (): boolean => {
      const frame = machine.read(Register.Frame);
      if (goalFrame === Infinity && this.isOnCell()) goalFrame = frame + graceFrames;
      return frame >= goalFrame;
    };
    for (let index = 0; index < runs.length && machine.playing; index += 2)
      for (let left = runs[index + 1]; left > 0 && machine.playing && !hasArrived(); left--)
        machine.frame(runs[index]);
    runOn(machine, PATIENCE_FRAMES, hasArrived);
    hasArrived();
    return goalFrame < Infinity && machine.read(Register.Outcome) !== Outcome.Lost;
  }
}

export class SeedSearch {
  private readonly machine: Machine;
  private readonly shortMachine: Machine;
  private quick?: Trials;
  private full?: Trials;

  constructor(
    cartridge: Cartridge,
    private task: SeedTask,
  ) {
    this.machine = new Machine(cartridge, { engine: quickestEngine });
    playReplay(this.machine, task.level, task.replay);
    this.shortMachine = new Machine(shortened(this.machine), { engine: quickestEngine });
    this.quick = unlessFaulty(() => new Trials(this.shortMachine, task));
  }

  /** Goes on with another value of the options register. */
  startWith(options: number): void {
    if (options === this.task.replay.options) return;
    this.task = { ...this.task, replay: { ...this.task.replay, options } };
    this.quick = unlessFaulty(() => new Trials(this.shortMachine, this.task));
    this.full = undefined;
  }

  /** False if the replay meets no random number, so that all seeds fare alike. */
  get doesSeedMatter(): boolean {
    return (this.quick ?? this.fullTrials()).fixedAnswer === undefined;
  }

  /** The seeds that reach the goal, in rising order. Throws `MachineFault` if the program goes wrong. */
  within(from: number, count: number): number[] {
    const seeds: number[] = [];
    for (let seed = from; seed < from + count; seed++) if (this.reaches(seed)) seeds.push(seed);
    return seeds;
  }

  private reaches(seed: number): boolean {
    const { quick } = this;
    try {
      if (quick) return quick.fixedAnswer ?? quick.reaches(seed);
    } catch (error) {
      if (!(error instanceof MachineFault)) throw error;
    }
    const full = this.fullTrials();
    return full.fixedAnswer ?? full.reaches(seed);
  }

  private fullTrials(): Trials {
    return (this.full ??= new Trials(this.machine, this.task));
  }
}
