/** A set ready to release: its levels and all their side files, with only solutions that win on the levels as written. */
import { zipSync } from "fflate";
import type { Rom } from "../../vm/types.ts";
import type { WriteOptions, WrittenPack } from "../game/game.ts";
import { cartridgeNumbers } from "../game/numbers.ts";
import type { Level, Pack } from "../game/pack.ts";
import { gameOf } from "../games/index.ts";
import type { NamedFile } from "../io/files.ts";
import { hasError, InputError, type Problem } from "../io/problem.ts";
import { firstOf } from "../io/wording.ts";
import { link } from "./link.ts";
import { openPack } from "./open.ts";
import { replaySolutions } from "./replay-solutions.ts";
import { writePack } from "./write.ts";
import { writeSolutions } from "./write-solutions.ts";

/** The same files always give the same bytes, which is also how an earlier release is known. */
export function zipRelease(files: NamedFile[]): Uint8Array {
  const sorted = files.toSorted((one, other) => (one.name < other.name ? -1 : 1));
  const members = Object.fromEntries(sorted.map(({ name, bytes }) => [name, bytes]));
  return zipSync(members, { mtime: new Date(2000, 0, 1) });
}

/** A format may change how a level plays, so the solutions are tried on what a player will read back. */
function readBack(pack: Pack, files: NamedFile[]): Pack {
  const { pack: read, problems } = openPack(files);
  if (hasError(problems)) throw new InputError(...problems.filter(({ severity }) => severity === "error"));
  if (read.levels.length !== pack.levels.length)
    throw new InputError({ message: `${files[0].name} cannot hold all of the levels` });
  const { encode, decode } = gameOf(pack);
  const withSolutions = (level: Level, at: number): Level =>
    decode({ ...encode(level), solutions: encode(pack.levels[at]).solutions }, `level ${at + 1}`);
  return { ...read, levels: read.levels.map(withSolutions) };
}

function unwon(all: number[], won: Set<number>, under: string): Problem[] {
  const numbers = all.filter((_, index) => !won.has(index + 1));
  if (numbers.length === 0) return [];
  const some = `${numbers.length === 1 ? "level" : "levels"} ${firstOf(numbers.map(String), 10)}`;
  return [{ severity: "warning", message: `no solution wins ${won.size > 0 ? some : "any level"}${under}` }];
}

/** The files are named after `name`. `roms` are by ruleset. With losses there are no files, unless `lossy`. */
export function writeRelease(
  pack: Pack,
  name: string,
  roms: Record<string, Rom>,
  { lossy }: WriteOptions = {},
): WrittenPack {
  const game = gameOf(pack);
  const { release, rulesets, formats } = game;
  if (!release) throw new InputError({ message: "a game of one's own is released as a .cart or .html" });
  const { files: written, losses } = writePack(pack, release.levels, { lossy });
  if (written.length === 0) return { files: [], losses, warnings: [] };
  const levelFile = { name: `${name}.${release.levels}`, bytes: written[0].bytes };
  const sideFile = (of: Pack, format: string, stem: string): NamedFile => ({
    name: `${stem}.${format}`,
    bytes: writePack(of, format, { packName: levelFile.name }).files[0].bytes,
  });
  const isFilePerLevel = formats.some((format) => format.id === release.levels && format.isFilePerLevel);
  const levelFiles = isFilePerLevel ? written : [levelFile];
  const files = [...levelFiles, ...(release.credits ? [sideFile(pack, release.credits, name)] : [])];
  const warnings: Problem[] = [];
  const published = readBack(pack, levelFiles);
  for (const { id: rules, name: rulesName } of rulesets) {
    const cartridge = link({ ...published, rules }, roms[rules]);
    const { wins } = replaySolutions(cartridge);
    const under = rulesets.length > 1 ? ` under ${rulesName} rules` : "";
    warnings.push(
      ...unwon(cartridgeNumbers(game, cartridge.levels), new Set(wins.map(({ level }) => level)), under),
    );
    if (!release.perRuleset) continue;
    const settings = sideFile({ ...pack, rules }, release.perRuleset.settings, `${name}-${rules}`);
    files.push(settings);
    if (wins.length === 0) continue;
    const solved = writeSolutions(cartridge, wins, release.perRuleset.solutions);
    // Other programs look for a set's solutions under the whole name of its settings.
    files.push({ name: `${settings.name}.${release.perRuleset.solutions}`, bytes: solved.file.bytes });
    warnings.push(...solved.warnings);
  }
  return { files, losses, warnings };
}
