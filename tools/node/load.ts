/** Opens packs by their paths. */
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Cartridge, Rom } from "../../vm/types.ts";
import type { DebugInfo } from "../debug/debug-info.ts";
import type { Trace } from "../debug/debugger.ts";
import { GAMES, rulesOf } from "../games/index.ts";
import { type NamedFile, pathKey } from "../io/files.ts";
import { MAX_BYTES, MAX_FILES } from "../io/limits.ts";
import { InputError } from "../io/problem.ts";
import { link } from "../packs/link.ts";
import { linkPack } from "../packs/link-built-in.ts";
import type { OpenedPack } from "../packs/open.ts";
import { type DiskFile, filesIn, finderInside, isFolder, isSameFile, readFile } from "./files.ts";
import { destinationOf } from "./writing.ts";

/** A game's folder, compiled: its bytes are a cartridge's. game-file.ts makes it, and is loaded only then. */
export interface GameFile extends DiskFile {
  /** The files and folders that it is built from. */
  sources: string[];
  debugInfo: DebugInfo;
  withDebugger: (rom: Rom, onTrace: (trace: Trace) => void) => Rom;
}

export function isGameFolder(path: string): boolean {
  return existsSync(join(path, "game.json"));
}

export function isGameFile(file: NamedFile): file is GameFile {
  return "debugInfo" in file;
}

/** Whether writing to `path` would change what a game among `files` is built from. */
export function isGameSource(path: string, files: NamedFile[]): boolean {
  const holds = (source: string): boolean =>
    isSameFile(source, path) ||
    (isFolder(source) &&
      (destinationOf(path).startsWith(destinationOf(source) + sep) ||
        (existsSync(path) && filesIn(source).some((file) => isSameFile(file, path)))));
  return files.filter(isGameFile).some(({ sources }) => sources.some(holds));
}

/** If the pack's rules come from a game's folder, the result's faults name their lines and its traces print. */
export function debugIfGame(
  opened: OpenedPack,
  files: NamedFile[],
  onTrace: (trace: Trace) => void,
): OpenedPack {
  const rom = opened.rom && files.find(isGameFile)?.withDebugger(opened.rom, onTrace);
  return rom ? { ...opened, rom, cartridge: opened.cartridge && { ...opened.cartridge, rom } } : opened;
}

/** The pack that a side file names lies beside it, or in the `data` folder next to its own, in any letter case. */
export function findNamedPack(side: string, name: string): string | undefined {
  for (const folder of [dirname(side), join(dirname(side), "../data")].filter(isFolder)) {
    const found = readdirSync(folder).find((entry) => entry.toLowerCase() === name.toLowerCase());
    if (found) return join(folder, found);
  }
  return undefined;
}

function packNamedBy(side: NamedFile, given: Set<string>, encoding?: string): DiskFile[] {
  const wanted = GAMES.map((game) => game.packNamedBy?.(side, encoding))
    .find(Boolean)
    ?.toLowerCase();
  const found = wanted && !given.has(wanted) && findNamedPack(side.name, wanted);
  if (!found) return [];
  given.add(wanted);
  return [readFile(found)];
}

/** Adds the packs that side files name, and the levels that lists name. */
export function withNamedPacks(read: DiskFile[], encoding?: string): DiskFile[] {
  const files = [...read];
  const given = new Set(files.map(({ name }) => basename(name).toLowerCase()));
  const paths = new Set(files.map(({ name }) => pathKey(name)));
  let room = MAX_BYTES;
  for (const file of files) {
    files.push(...packNamedBy(file, given, encoding));
    const folder = file.name.slice(0, -basename(file.name).length);
    const find = finderInside(folder);
    for (const path of GAMES.flatMap((game) => game.filesNamedBy?.(file, encoding) ?? [])) {
      const key = pathKey(folder + path);
      const found = !paths.has(key) && paths.add(key) && find(path);
      if (!found) continue;
      room -= found.bytes.length;
      if (files.push(found) > MAX_FILES || room < 0) {
        const message = `it names more than ${MAX_FILES} files or ${MAX_BYTES >> 20} MiB`;
        throw new InputError({ file: file.name, message });
      }
    }
  }
  return files;
}

/** A cartridge plays with the ROM that it holds; anything else with today's. */
export function playable({ pack, cartridge, rom }: OpenedPack, rules: string = rulesOf(pack)): Cartridge {
  if (cartridge?.rom.rules === rules) return cartridge;
  return rom?.rules === rules ? link(pack, rom) : linkPack({ ...pack, rules });
}
