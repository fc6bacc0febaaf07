/** Opens packs by their paths. */
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Cartridge } from "../../vm/types.ts";
import { linkPack } from "../core/built-in-roms.ts";
import { link } from "../core/link.ts";
import { type OpenedPack, type OpenOptions, openPack } from "../core/open.ts";
import type { NamedFile } from "../core/pack.ts";
import type { Problem } from "../core/problem.ts";
import { GAMES, rulesOf } from "../games/index.ts";
import { type DiskFile, isFolder, readFile, readPath } from "./files.ts";

/** The pack that a side file names lies beside it, or in the `data` folder next to its own, in any letter case. */
function packNamedBy(side: NamedFile, given: Set<string>, encoding?: string): DiskFile[] {
  const wanted = GAMES.map((game) => game.packNamedBy?.(side, encoding))
    .find(Boolean)
    ?.toLowerCase();
  if (!wanted || given.has(wanted)) return [];
  for (const folder of [dirname(side.name), join(dirname(side.name), "../data")].filter(isFolder)) {
    const found = readdirSync(folder).find((name) => name.toLowerCase() === wanted);
    if (!found) continue;
    given.add(wanted);
    return [readFile(join(folder, found))];
  }
  return [];
}

export function readPackFiles(paths: string[], encoding?: string, problems: Problem[] = []): DiskFile[] {
  return withNamedPacks(
    paths.flatMap((path) => readPath(path, problems)),
    encoding,
  );
}

/** Adds the packs that side files name. */
export function withNamedPacks(read: DiskFile[], encoding?: string): DiskFile[] {
  const files = [...read];
  const given = new Set(files.map(({ name }) => basename(name).toLowerCase()));
  for (const file of files) files.push(...packNamedBy(file, given, encoding));
  return files;
}

export function openPaths(paths: string[], options: OpenOptions = {}): OpenedPack {
  return openPack(readPackFiles(paths, options.encoding), options);
}

/** A cartridge plays with the ROM that it holds; anything else with today's. */
export function playable({ pack, cartridge, rom }: OpenedPack, rules: string = rulesOf(pack)): Cartridge {
  if (cartridge?.rom.rules === rules) return cartridge;
  return rom?.rules === rules ? link(pack, rom) : linkPack({ ...pack, rules });
}
