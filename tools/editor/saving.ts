/** The files that the editor saves, and the problems that it lists for each. Both come from the converter. */
import { zipSync } from "fflate";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import type { FileType } from "../game/editing/model.ts";
import type { Pack } from "../game/pack.ts";
import { gameOf } from "../games/index.ts";
import { type NamedFile, packFile } from "../io/files.ts";
import type { Problem } from "../io/problem.ts";
import { link } from "../packs/link.ts";
import { writePack } from "../packs/write.ts";
import { PackDocument } from "./pack-document.ts";

export const CARTRIDGE: FileType = {
  id: "cart",
  name: "Cartridge",
  about: "The whole game in one file, solutions too.",
};

export function fileTypes({ model }: PackDocument): FileType[] {
  return [CARTRIDGE, ...model.fileTypes];
}

/** What is wrong with the open level, then what the file type cannot hold of it. */
export function levelProblems({ pack, level, runner }: PackDocument, type: FileType): Problem[] {
  const checked = gameOf(pack).check(level);
  const reason = checked.some(({ severity }) => severity === "error") ? "" : runner.refusal(level);
  const refused: Problem[] = reason ? [{ severity: "error", message: `it cannot be played: ${reason}` }] : [];
  const isLossless = type === CARTRIDGE || type.write;
  const losses = isLossless ? [] : writePack({ ...pack, levels: [level] }, type.id, { lossy: true }).losses;
  return [...checked, ...refused, ...losses.map((loss) => ({ ...loss, level: undefined }))];
}

/** The nearest that the file type comes to the pack, and what that loses. Several files make a zip. */
export function savePack(
  { pack, runner }: PackDocument,
  type: FileType,
): { file: NamedFile; losses: Problem[]; warnings: Problem[] } {
  if (type === CARTRIDGE)
    return {
      file: packFile(pack, type.id, encodeCartridge(link(pack, runner.rom()))),
      losses: [],
      warnings: [],
    };
  const { files, losses, warnings } = type.write?.(pack) ?? writePack(pack, type.id, { lossy: true });
  if (files.length === 1) return { file: files[0], losses, warnings };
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
