/** Opens packs by their paths. */
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Cartridge } from "../../vm/types.ts";
import { linkPack } from "../core/built-in-roms.ts";
import { dacPackName, type OpenedPack, type OpenOptions, openPack } from "../core/open.ts";
import type { NamedFile } from "../core/pack.ts";
import { isFolder, readFile, readPath } from "./files.ts";

/** A DAC's pack lies beside it, or in the `data` folder next to its own, in any letter case. */
function packOfDac(dac: NamedFile, given: NamedFile[]): NamedFile[] {
  const wanted = dacPackName(dac)?.toLowerCase();
  if (!wanted || given.some(({ name }) => basename(name).toLowerCase() === wanted)) return [];
  for (const folder of [dirname(dac.name), join(dirname(dac.name), "../data")].filter(isFolder)) {
    const found = readdirSync(folder).find((name) => name.toLowerCase() === wanted);
    if (found) return [readFile(join(folder, found))];
  }
  return [];
}

function readPackFiles(paths: string[]): NamedFile[] {
  const files = paths.flatMap(readPath);
  for (const file of files) files.push(...packOfDac(file, files));
  return files;
}

export function openPaths(paths: string[], { rules, frog }: OpenOptions = {}): OpenedPack {
  return openPack(readPackFiles(paths), { rules, frog });
}

/** A cartridge plays with the ROM that it holds; anything else with today's. */
export function playable({ pack, cartridge }: OpenedPack): Cartridge {
  return cartridge ?? linkPack(pack);
}
