/** A machine that runs `draw` wherever a player might, so that `verify` meets its faults too. */
import type { Runs } from "../../vm/engines/engine.ts";
import { Machine, type BootParameters, type MachineOptions } from "../../vm/machine.ts";
import { Outcome, Register, SCREEN_TILES } from "../../vm/registers.ts";
import type { Cartridge } from "../../vm/types.ts";
import { ENDING_FRAMES } from "../replay/replay.ts";

export class DrawingMachine extends Machine {
  constructor(cartridge: Cartridge, options: MachineOptions) {
    // Pixels cannot fault, and would be most of the work.
    const art = { ...cartridge.rom.art, tiles: new Uint8Array(0) };
    super({ ...cartridge, rom: { ...cartridge.rom, art } }, options);
  }

  override boot(level: number, parameters?: BootParameters): void {
    super.boot(level, parameters);
    this.drawEachView();
  }

  override frame(input?: number): void {
    super.frame(input);
    this.drawEachView();
  }

  override run(input: number, frames: number): void {
    for (let left = frames; left > 0 && this.playing; left--) this.frame(input);
  }

  override runAll(runs: Runs): void {
    for (let index = 0; index < runs.length; index += 2) this.run(runs[index], runs[index + 1]);
  }

  /** A level that is won or lost runs on for its animation. */
  playEnding(): void {
    if (![Outcome.Won, Outcome.Lost].includes(this.read(Register.Outcome))) return;
    for (let frame = 0; frame < ENDING_FRAMES; frame++) this.frame();
  }

  private drawEachView(): void {
    if (this.read(Register.Outcome) === Outcome.Unplayable) return;
    this.draw();
    this.draw({ overview: true });
    if (this.viewSide > SCREEN_TILES) this.scene({ wide: true });
  }
}
