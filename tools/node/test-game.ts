/** A game for tests to play: load a pack, press keys, run frames. */
import { Machine } from "../../vm/machine.ts";
import type { Panel } from "../../vm/panel.ts";
import { Register } from "../../vm/registers.ts";
import type { Cartridge } from "../../vm/types.ts";
import { levelNumbered } from "../game/sources.ts";
import { startOptions } from "../game/start-choices.ts";
import { gameForRules, type GameStart } from "../games/index.ts";
import { InputError } from "../io/problem.ts";
import { playReplay } from "../replay/replay.ts";
import type { Solution } from "../replay/solutions.ts";
import { stepsReplay } from "../replay/steps.ts";
import { playable } from "./load.ts";
import { openPaths, type PackOptions, type Path } from "./load-cartridge.ts";

export interface LoadOptions extends PackOptions, GameStart {
  /** Counts from 1. */
  level?: number;
  seed?: number;
}

export interface Frame {
  /** 288 × 288 palette indexes. */
  pixels: Uint8Array;
  /** Red, green and blue for each. */
  palette: Uint8Array;
}

export class TestGame {
  readonly machine: Machine;

  constructor(cartridge: Cartridge, level: number, seed: number, options: number = 0) {
    this.machine = new Machine(cartridge);
    this.machine.boot(level, { seed, options });
  }

  /** Each of `l u r d` taps that arrow and runs 12 frames; `e f g` are the action keys, and `.` only waits. */
  press(moves: string): this {
    const { runs } = stepsReplay(moves);
    for (let index = 0; index < runs.length; index += 2) this.run(runs[index + 1], runs[index]);
    return this;
  }

  /** Runs frames with some `Key` bits, or a `click`, held down. */
  run(frames: number, input: number = 0): this {
    for (let frame = 0; frame < frames; frame++) this.machine.frame(input);
    return this;
  }

  get hasSolution(): boolean {
    return this.solutions().length > 0;
  }

  /** Starts the level again and plays its first stored solution that wins. Throws if there is none. */
  playSolution(): this {
    const { machine } = this;
    const level = machine.read(Register.Level);
    for (const { replay } of this.solutions()) {
      playReplay(machine, level, replay);
      if (machine.panel().outcome === "won") return this;
    }
    const message = this.hasSolution ? "no stored solution wins" : "there is no stored solution";
    throw new InputError({ level, message });
  }

  private solutions(): Solution[] {
    const { rom, levels } = this.machine.cartridge;
    return gameForRules(rom.rules).moves.solutions(levels[this.machine.read(Register.Level) - 1], rom.rules);
  }

  panel(): Panel {
    return this.machine.panel();
  }

  /** A copy of the picture. `overview` shows the whole map. */
  frame({ overview = false }: { overview?: boolean } = {}): Frame {
    return {
      pixels: this.machine.draw({ overview }).slice(),
      palette: this.machine.cartridge.rom.art.palette,
    };
  }
}

/** `pack` is a cartridge, or a path that `loadCartridge` takes. */
export function loadGame(pack: Path | Cartridge, options: LoadOptions = {}): TestGame {
  const { level = 1 } = options;
  if (typeof pack === "string" || pack instanceof URL) {
    const opened = openPaths(pack, options);
    return loadGame(playable(opened), { ...options, level: levelNumbered(opened, level) });
  }
  const start = startOptions(gameForRules(pack.rom.rules), options);
  return new TestGame(pack, level, options.seed ?? 0, start);
}
