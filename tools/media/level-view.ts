/** The view that a level is designed for: the screen, or a wider picture of the same tile map. */
import type { DrawOptions, Machine } from "../../vm/machine.ts";
import { TILE_SIZE } from "../../vm/registers.ts";
import { render } from "../../vm/video.ts";

export class LevelView {
  /** In pixels, each way. */
  readonly size: number;
  private readonly pixels: Uint8Array;

  /** `booted` is a machine that has booted the level. */
  constructor(booted: Machine) {
    this.size = booted.viewSide * TILE_SIZE;
    this.pixels = new Uint8Array(this.size * this.size);
  }

  /** Gives the palette indexes. The next call draws into the same array. */
  draw(machine: Machine, options?: Omit<DrawOptions, "overview">): Uint8Array {
    const { pixels, size } = this;
    const scene = machine.scene({ ...options, wide: true });
    render({ pixels, width: size, height: size }, scene, machine.cartridge.rom.art, machine.view());
    return pixels;
  }
}
