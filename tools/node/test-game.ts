/** A game for tests to play: load a pack, press keys, run frames. */
import { fileURLToPath } from "node:url";
import { Machine } from "../../vm/machine.ts";
import type { Panel } from "../../vm/panel.ts";
import type { Cartridge } from "../../vm/types.ts";
import { startOptions } from "../core/start-choices.ts";
import { gameForRules, type GameOptions, type GameStart } from "../games/index.ts";
import { stepsReplay } from "../replay/steps.ts";
import { openPaths, playable } from "./load.ts";

export interface LoadOptions extends GameOptions, GameStart {
  /** Counts from 1. */
  level?: number;
  seed?: number;
  /** Of text level files, as TextDecoder names it. */
  encoding?: string;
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

  /** Each of `l u r d` taps that key and runs 12 frames; `.` only waits. */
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

/** `pack` is a cartridge, or the path of any level file, folder or zip. */
export function loadGame(pack: string | URL | Cartridge, options: LoadOptions = {}): TestGame {
  const source = pack instanceof URL ? fileURLToPath(pack) : pack;
  const cartridge = typeof source === "string" ? playable(openPaths([source], options)) : source;
  const start = startOptions(gameForRules(cartridge.rom.rules), options);
  return new TestGame(cartridge, options.level ?? 1, options.seed ?? 0, start);
}
