/** A Chip's Challenge solution to a replay, which feeds it through the keypad and pointer, and back. */
import { dequal } from "dequal";
import {
  FRAMES_PER_TICK,
  optionsFor,
  RECORDED_INPUT,
  slideOf,
  steppingOf,
} from "../../../roms/chips/layout.ts";
import type { Machine } from "../../../vm/machine.ts";
import { ARROW_KEYS, click, clickX, clickY, Key, Register } from "../../../vm/registers.ts";
import { InputError } from "../../io/problem.ts";
import { playThroughEnding, type Replay } from "../../replay/replay.ts";
import type { MoveCodec, Solution } from "../../replay/solutions.ts";
import { writeTws } from "./formats/tws.ts";
import type { ChipsSolution } from "./level.ts";
import { decodeChipsLevel, storedSolutions } from "./level-data.ts";

const FIRST_CLICK = 16;
/** A TWS holds clicks up to this many cells from the player. */
const CLICK_REACH = 9;
const CLICK_SPAN = 2 * CLICK_REACH + 1;

/** A TWS has left and right where the keypad has right and left, so this converts both ways. */
function swapSides(keys: number): number {
  return (keys & (Key.Up | Key.Down)) | (keys & Key.Left ? Key.Right : 0) | (keys & Key.Right ? Key.Left : 0);
}

function toInput(raw: number): number {
  if (raw < FIRST_CLICK) return swapSides(raw);
  const place = raw - FIRST_CLICK;
  return click((place % CLICK_SPAN) - CLICK_REACH, Math.floor(place / CLICK_SPAN) - CLICK_REACH);
}

export function toRaw(input: number): number {
  if (!(input & Key.Click)) return swapSides(input);
  const clip = (offset: number): number => Math.max(0, Math.min(offset + CLICK_REACH, CLICK_SPAN - 1));
  return FIRST_CLICK + clip(clickY(input)) * CLICK_SPAN + clip(clickX(input));
}

/** It ends where Tile World would give the solution up. */
export function chipsReplay({ rules, seed, stepping, slide, time, moves }: ChipsSolution): Replay {
  const MAX_TICKS = 0x7fffff;
  const runs: number[] = [];
  let frame = 0;
  for (let index = 0; index < moves.length; index += 2) {
    const at = moves[index] * FRAMES_PER_TICK;
    if (at < frame) break;
    if (at > frame) runs.push(0, at - frame);
    runs.push(toInput(moves[index + 1]), 1);
    frame = at + 1;
  }
  const end = Math.min(rules === "ms" ? time + 2 : time, MAX_TICKS) * FRAMES_PER_TICK;
  if (end > frame) runs.push(0, end - frame);
  return { seed, options: optionsFor(stepping, slide) | RECORDED_INPUT, runs };
}

/** Plays a replay on `machine`, and gives the inputs that its rules took. */
export function toChipsSolution(machine: Machine, level: number, replay: Replay): ChipsSolution {
  const moves: number[] = [];
  const lastTick = (): number => Math.floor((machine.read(Register.Frame) - 1) / FRAMES_PER_TICK);
  playThroughEnding(machine, level, replay, () => {
    const input = machine.read(Register.Acted);
    if (input & (ARROW_KEYS | Key.Click)) moves.push(lastTick(), toRaw(input));
  });
  const { outcome, score } = machine.panel();
  return {
    rules: machine.cartridge.rom.rules === "lynx" ? "lynx" : "ms",
    seed: replay.seed & 0x7fffffff,
    stepping: steppingOf(replay.options),
    slide: slideOf(replay.options),
    time: outcome === "won" ? score : Math.max(lastTick(), 0),
    moves,
  };
}

export function chipsSolution(solution: ChipsSolution): Solution {
  return { title: "Solution", replay: chipsReplay(solution), recorded: solution.time };
}

/** Nothing if it does not win as a TWS holds it. A stored solution is given as it is, not recorded again. */
export function winningSolution(machine: Machine, level: number, replay: Replay): ChipsSolution | undefined {
  const { rom, levels } = machine.cartridge;
  const stored = storedSolutions(levels[level - 1]).find(
    (solution) => solution.rules === rom.rules && dequal(chipsReplay(solution), replay),
  );
  const solution = stored ?? toChipsSolution(machine, level, replay);
  playThroughEnding(machine, level, chipsReplay(solution));
  const { outcome, score } = machine.panel();
  return outcome === "won" ? { ...solution, time: score } : undefined;
}

/** The solution is replayed first, so that no file is written that would not win. */
export function replayTws(machine: Machine, level: number, replay: Replay): Uint8Array {
  const { number, password } = decodeChipsLevel(machine.cartridge.levels[level - 1], `level ${level}`);
  const solution = winningSolution(machine, level, replay);
  if (!solution) {
    throw new InputError({
      message: "as a TWS this game does not win; that format holds clicks only up to 9 cells away",
    });
  }
  return writeTws(solution.rules, [{ number, password, solution }]);
}

export const chipsMoves: MoveCodec = {
  unit: "tick",
  solutions: (level, rules) =>
    storedSolutions(level)
      .filter((solution) => solution.rules === rules)
      .map(chipsSolution),
  progress(machine) {
    const { outcome, score } = machine.panel();
    return outcome === "won"
      ? score
      : Math.max(0, Math.ceil(machine.read(Register.Frame) / FRAMES_PER_TICK) - 1);
  },
  // Under Lynx, a copy of Chip that leaves its clone machine postpones the win.
  hasLateScore: true,
  generator: "random",
  arrivalFrames: (rules) => (rules === "lynx" ? 3 * FRAMES_PER_TICK : 0),
  replayFormats: [
    { name: "TWS", about: "A solution file for Tile World.", needsWin: true, write: replayTws },
  ],
};
