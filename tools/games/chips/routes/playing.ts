/**
 * A route to a solution and a replay to a route. Both need the machine: a route does not say when it ends, where
 * Chip stands at a click, or on which tick a step is made.
 */
import {
  FRAMES_PER_TICK,
  Header,
  optionsFor,
  RECORDED_INPUT,
  slideOf,
  steppingOf,
} from "../../../../roms/chips/layout.ts";
import type { Machine } from "../../../../vm/machine.ts";
import type { Cells } from "../../../../vm/memory.ts";
import {
  ARROW_KEYS,
  click,
  clickX,
  clickY,
  FRAME_RATE,
  Key,
  Outcome,
  Register,
  SCREEN_TILES,
} from "../../../../vm/registers.ts";
import type { Point } from "../../../game/pack.ts";
import { InputError } from "../../../io/problem.ts";
import { playEnding, playThroughEnding, type Replay, runOn } from "../../../replay/replay.ts";
import type { ChipsRules, ChipsSolution } from "../level.ts";
import { chipsReplay, toRaw } from "../moves.ts";
import { heededKeys, MAX_ROUTE_TICKS, type RouteMove, STEP_TICKS, unitOf } from "./notation.ts";
import type { Route, RouteStart } from "./route-file.ts";

/** A move of a game that was played. */
export interface MadeMove extends RouteMove {
  /** Where Chip stood before its tick, and after it. */
  from: Point;
  to: Point;
}

export interface MadeRoute extends Route {
  moves: MadeMove[];
}

/** Chip may wait in a trap for this long after a route's last move, and still be carried to the exit. */
const PATIENCE_FRAMES = 60 * FRAME_RATE;
/** A step that Chip cannot take in this time, as on a loop of ice, is given up. */
const STEP_PATIENCE_TICKS = (10 * 60 * FRAME_RATE) / FRAMES_PER_TICK;

export function rulesIn({ cartridge }: Machine): ChipsRules {
  return cartridge.rom.rules === "lynx" ? "lynx" : "ms";
}

export function startOf(rules: ChipsRules, { seed, options }: Omit<Replay, "runs">): RouteStart {
  return { rules, seed: seed & 0x7fffffff, stepping: steppingOf(options), slide: slideOf(options) };
}

function chipIn(machine: Machine): Point {
  return { x: machine.read(Register.PlayerX), y: machine.read(Register.PlayerY) };
}

/** How far the view's top left cell is from Chip. The view stops at the map's edges. */
function viewOffset(machine: Machine, chip: Point): Point {
  const { data } = machine.cartridge.levels[machine.read(Register.Level) - 1];
  const along = (place: number, side: number): number =>
    Math.max(0, Math.min(place - (SCREEN_TILES >> 1), side - SCREEN_TILES)) - place;
  return { x: along(chip.x, data[Header.Width]), y: along(chip.y, data[Header.Height]) };
}

function inputOf(machine: Machine, { keys, viewCell = 0 }: RouteMove): number {
  if (keys !== Key.Click) return keys;
  const { x, y } = viewOffset(machine, chipIn(machine));
  return click(x + (viewCell % SCREEN_TILES), y + Math.floor(viewCell / SCREEN_TILES));
}

/** The rules' flag that the last key has not had its move. */
function owedMoveIn(machine: Machine): Cells {
  try {
    return machine.symbol("isOwedMove");
  } catch {
    throw new InputError({ message: "this cartridge's rules do not tell when Chip can take a step" });
  }
}

/**
 * Plays a route, and lets time run on after its last move. A win has its time, and is left on the machine. Any other
 * solution ends where Chip came to rest. Timed moves may come `before` it, and it then starts at `startTick`.
 */
export function playRoute(
  machine: Machine,
  level: number,
  route: Route,
  before: RouteMove[] = [],
  startTick: number = 0,
): ChipsSolution {
  const { rules, seed, stepping, slide, isTimed } = route;
  const unit = unitOf(rules);
  const moves: number[] = [];
  function press(tick: number, move: RouteMove): number {
    machine.run(0, tick * FRAMES_PER_TICK - machine.read(Register.Frame));
    const input = inputOf(machine, move);
    machine.run(input, 1);
    return toRaw(input);
  }
  machine.boot(level, { seed, options: optionsFor(stepping, slide) | RECORDED_INPUT });
  for (const move of before) moves.push(move.tick, press(move.tick, move));
  let tick = Math.ceil(Math.max(startTick, (before.at(-1)?.tick ?? -1) + 1) / unit) * unit;
  const owedMove = isTimed ? undefined : owedMoveIn(machine);
  let isStuck = false;
  for (const move of route.moves) {
    if (!owedMove) {
      moves.push(tick + move.tick, press(tick + move.tick, move));
      continue;
    }
    // The key is pressed in every unit until the rules take it. Only that last press has any effect.
    const lastChance = Math.min(tick + STEP_PATIENCE_TICKS, MAX_ROUTE_TICKS);
    let raw = press(tick, move);
    while (owedMove[0] && machine.playing && !isStuck) {
      raw = press((tick += unit), move);
      isStuck = tick >= lastChance;
    }
    moves.push(tick, raw);
    tick += machine.playing && !isStuck ? unit : STEP_TICKS;
  }

  const restFrame = runOn(machine, PATIENCE_FRAMES);
  const time = Math.max(Math.ceil(restFrame / FRAMES_PER_TICK), moves.at(-2) ?? 0) + STEP_TICKS;
  const solution: ChipsSolution = { rules, seed, stepping, slide, time, moves };
  if (machine.read(Register.Outcome) !== Outcome.Won) return solution;
  playEnding(machine, chipsReplay(solution));
  const score = machine.read(Register.Score);
  while (moves.at(-2)! > score + 1) moves.length -= 2;
  return { ...solution, time: score };
}

/**
 * Plays a replay, and gives the nearest route. A key that had to wait is put on the tick that took it. Under MS a move
 * on an odd tick comes a tick sooner, and a click outside the view moves to its edge, so the route may play otherwise.
 */
export function routeOf(machine: Machine, level: number, replay: Replay): MadeRoute {
  const rules = rulesIn(machine);
  const unit = unitOf(rules);
  const moves: MadeMove[] = [];
  function add(tick: number, input: number, from: Point): void {
    const free = (moves.at(-1)?.tick ?? -unit) + unit;
    const move = {
      tick: Math.max(tick - (tick % unit), free),
      keys: heededKeys(input, rules),
      from,
      to: chipIn(machine),
    };
    if (!(input & Key.Click)) return void moves.push(move);
    const view = viewOffset(machine, from);
    const inView = (offset: number): number => Math.max(0, Math.min(offset, SCREEN_TILES - 1));
    const viewCell = inView(clickY(input) - view.y) * SCREEN_TILES + inView(clickX(input) - view.x);
    moves.push({ ...move, keys: Key.Click, viewCell });
  }
  machine.boot(level, replay);
  let chip = chipIn(machine);
  let waiting = 0;
  playThroughEnding(machine, level, replay, () => {
    const frame = machine.read(Register.Frame) - 1;
    if (frame % FRAMES_PER_TICK !== 0) return;
    const acted = machine.read(Register.Acted);
    if (acted & (ARROW_KEYS | Key.Click)) waiting = acted;
    // A live key first stops Chip's walk with a click, which is taken at once while the key waits on.
    const isStop = acted === click(0, 0) && !(replay.options & RECORDED_INPUT);
    if (waiting && (isStop || !machine.read(Register.KeyWaiting))) {
      add(frame / FRAMES_PER_TICK, waiting, chip);
      waiting = 0;
    }
    chip = chipIn(machine);
  });
  return { ...startOf(rules, replay), isTimed: true, moves };
}

/** Nothing if the replay does not win as a route holds it. The machine is left at the route's win. */
export function winningRoute(machine: Machine, level: number, replay: Replay): Route | undefined {
  const route = routeOf(machine, level, replay);
  const { time } = playRoute(machine, level, route);
  return machine.read(Register.Outcome) === Outcome.Won ? { ...route, ticks: time } : undefined;
}
