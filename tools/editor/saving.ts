/** The files that the editor saves, and the problems that it lists for each. Both come from the converter. */
import { zipSync } from "fflate";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import type { FileType } from "../game/editing/model.ts";
import type { Level, Pack } from "../game/pack.ts";
import { gameOf, GAMES } from "../games/index.ts";
import { type NamedFile, packFile, stem } from "../io/files.ts";
import type { Problem } from "../io/problem.ts";
import { link } from "../packs/link.ts";
import { writeRelease, zipRelease } from "../packs/release.ts";
import { writePack } from "../packs/write.ts";
import { PackDocument } from "./pack-document.ts";

export const CARTRIDGE: FileType = {
  id: "cart",
  name: "Cartridge",
  about: "The whole game in one file, solutions too.",
};

/** By game. The editor tells file types apart by their identity. */
const RELEASES = new Map<string, FileType | undefined>(
  GAMES.map(({ id, release }) => [
    id,
    release && { id: "zip", name: "Set to release", about: release.about },
  ]),
);

export function releaseType({ game }: Pack): FileType | undefined {
  return RELEASES.get(game);
}

export function fileTypes({ model, pack }: PackDocument): FileType[] {
  const release = releaseType(pack);
  return [CARTRIDGE, ...model.fileTypes, ...(release ? [release] : [])];
}

/** What is wrong with a level, then what the file type cannot hold of it. */
export function levelProblems(doc: PackDocument, type: FileType, level: Level = doc.level): Problem[] {
  const { pack, runner } = doc;
  const format = type === releaseType(pack) ? gameOf(pack).release!.levels : type.id;
  const checked = gameOf(pack).check(level);
  const reason = checked.some(({ severity }) => severity === "error") ? "" : runner.refusal(level);
  const refused: Problem[] = reason ? [{ severity: "error", message: `it cannot be played: ${reason}` }] : [];
  const isLossless = type === CARTRIDGE || type.write;
  const losses = isLossless ? [] : writePack({ ...pack, levels: [level] }, format, { lossy: true }).losses;
  return [...checked, ...refused, ...losses.map((loss) => ({ ...loss, level: undefined }))];
}

/**
 * The nearest that the file type comes to the pack, and what that loses. Several files make a zip.
 * `levelFile` is the one on disk, whose comments a file of its own format keeps.
 */
export function savePack(
  { pack, runner }: PackDocument,
  type: FileType,
  levelFile?: NamedFile,
): { file: NamedFile; losses: Problem[]; warnings: Problem[] } {
  if (type === CARTRIDGE)
    return {
      file: packFile(pack, type.id, encodeCartridge(link(pack, runner.rom()))),
      losses: [],
      warnings: [],
    };
  if (type === releaseType(pack)) {
    const { name } = packFile(pack, type.id, new Uint8Array());
    const roms = Object.fromEntries(gameOf(pack).rulesets.map(({ id }) => [id, runner.rom(id)]));
    const { files, ...problems } = writeRelease(pack, stem(name), roms, { lossy: true });
    return { file: { name, bytes: zipRelease(files) }, ...problems };
  }
  const { files, losses, warnings } = type.write?.(pack) ?? writePack(pack, type.id, { lossy: true });
  if (files.length === 1) {
    const [{ name, bytes }] = files;
    const format = gameOf(pack).formats.find(({ id }) => id === type.id);
    const kept = levelFile && format?.carryOver?.(bytes, levelFile);
    return { file: { name, bytes: kept ?? bytes }, losses, warnings };
  }
  const zip = zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
  return { file: packFile(pack, "zip", zip), losses, warnings };
}

/** What keeps any of the levels from being played. A reader would leave those levels out. */
export function packErrors(pack: Pack): Problem[] {
  const { check } = gameOf(pack);
  return pack.levels.flatMap((level, index) =>
    check(level).flatMap((problem) => (problem.severity === "error" ? { ...problem, level: index + 1 } : [])),
  );
}
