/** Plays a level that is being edited on the real machine, to see if it starts and if its solutions win. */
import { MachineFault } from "../../vm/fault.ts";
import { Machine } from "../../vm/machine.ts";
import type { Cartridge, Rom } from "../../vm/types.ts";
import type { MachineFor } from "../game/editing/model.ts";
import type { Game } from "../game/game.ts";
import { cartridgeOfLevel, type Level, type Pack } from "../game/pack.ts";
import { gameOf, rulesOf } from "../games/index.ts";
import { type Solution, unlessFaulty, verify } from "../replay/solutions.ts";

/** The built-in ROMs, by their rules. */
export type Roms = Record<string, Rom>;

/** A ROM's program is translated only once. */
const machines = new WeakMap<Rom, Machine>();

export class LevelRunner {
  readonly game: Game;

  constructor(
    private readonly pack: Pack,
    private readonly roms: Roms,
  ) {
    this.game = gameOf(pack);
  }

  rom(rules: string = rulesOf(this.pack)): Rom {
    return this.pack.cartridge?.rom ?? this.roms[rules];
  }

  cartridge(level: Level, rules?: string): Cartridge {
    return cartridgeOfLevel(this.rom(rules), this.game.encode(level));
  }

  /** The machine has the level as its level 1 until the next call. */
  readonly machine: MachineFor<Level> = (level, rules) => {
    const cartridge = this.cartridge(level, rules);
    const machine = machines.get(cartridge.rom) ?? new Machine(cartridge);
    machines.set(cartridge.rom, machine);
    machine.cartridge.levels = cartridge.levels;
    return machine;
  };

  /** Why the rules refuse the level or fault in its first frame, or "". */
  refusal(level: Level): string {
    const machine = this.machine(level);
    try {
      machine.boot(1);
      const { outcome, reason } = machine.panel();
      if (outcome === "unplayable") return reason;
      machine.draw();
      machine.frame();
      return "";
    } catch (error) {
      if (error instanceof MachineFault) return error.message;
      throw error;
    }
  }

  /** The shortest stored solution that wins. */
  solution(level: Level, rules: string = rulesOf(this.pack)): Solution | undefined {
    const { moves } = this.game;
    const machine = this.machine(level, rules);
    return moves
      .solutions(machine.cartridge.levels[0], rules)
      .sort((first, second) => first.recorded - second.recorded)
      .find((solution) => unlessFaulty(() => verify(moves, machine, 1, solution).outcome === "won"));
  }
}
