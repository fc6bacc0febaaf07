/** What the converter asks of the page, and the cartridges that it gets so. */
import type { Game } from "../../../tools/game/game.ts";
import { gameForRules, GAMES } from "../../../tools/games/index.ts";
import { listSections } from "../../../vm/cartridge/container.ts";
import type { Program } from "../../../vm/program.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { reopenCartridge } from "../../model/copies.ts";
import { describePack, digest, type ShelfPack } from "../../model/pack.ts";

export interface Host {
  /** A built-in game's cartridge. */
  gameFile(rules: string): Promise<Uint8Array>;
  packFile(id: string): Promise<Uint8Array | undefined>;
  report(doing: string, done: number, total: number): unknown;
}

/** A cartridge, and a file that has its ROM. */
export interface Loaded {
  cartridge: Cartridge;
  romFile: Uint8Array;
}

const programs = new Map<string, Program>();

/** Cartridges with the same code get the same object, which the machine then translates only once. */
export function load(file: Uint8Array): Loaded {
  const cartridge = reopenCartridge(file);
  const code = digest(listSections(file).find(({ tag }) => tag === "CODE")!.packed);
  cartridge.rom.program = programs.get(code) ?? cartridge.rom.program;
  programs.set(code, cartridge.rom.program);
  return { cartridge, romFile: file };
}

export function gameIn({ rom }: Cartridge): Game {
  return gameForRules(rom.rules);
}

export function packOf(cartridge: Cartridge): ShelfPack {
  return describePack(GAMES, cartridge);
}

/** Gives the means to get a built-in game, which asks the page once for each. */
export function gameLoader(host: Host): (rules: string) => Promise<Loaded> {
  const games: Record<string, Promise<Loaded>> = {};
  return (rules) => (games[rules] ??= host.gameFile(rules).then(load));
}
