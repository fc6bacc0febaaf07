/** The files that the editor saves, and the problems that it lists for each. Both come from the converter. */
import { zipSync } from "fflate";
import { encodeCartridge } from "../../vm/cartridge/sections.ts";
import { checkLevel } from "../checks/index.ts";
import { slug } from "../core/file-names.ts";
import { link, rulesOf } from "../core/link.ts";
import type { ChipsPack, NamedFile } from "../core/pack.ts";
import type { Problem } from "../core/problem.ts";
import { type LevelFormat, writePack } from "../core/write.ts";
import { writeTws } from "../games/chips/formats/tws.ts";
import type { Referee, Roms } from "./level-runner.ts";
import { type EditablePack, type Level, withLevels } from "./level.ts";

export type SaveFormat = LevelFormat | "cart" | "tws";

export const SAVE_FORMATS: Record<EditablePack["game"], SaveFormat[]> = {
  sokoban: ["cart", "sok", "xsb", "slc"],
  chips: ["cart", "lvl", "dat", "tws"],
};

function isLevelFormat(format: SaveFormat): format is LevelFormat {
  return format !== "cart" && format !== "tws";
}

/** What is wrong with one level, then what the format cannot hold of it. */
export function levelProblems(
  referee: Referee,
  pack: EditablePack,
  level: Level,
  format: SaveFormat,
): Problem[] {
  const checked = checkLevel(level);
  const reason = checked.some(({ severity }) => severity === "error")
    ? ""
    : referee.refusal(rulesOf(pack), level);
  const refused: Problem[] = reason ? [{ severity: "error", message: `it cannot be played: ${reason}` }] : [];
  const losses = isLevelFormat(format)
    ? writePack(withLevels(pack, [level]), format, { lossy: true }).losses
    : [];
  return [...checked, ...refused, ...losses.map((loss) => ({ ...loss, level: undefined }))];
}

/** Numbered as the DAT that we write is. */
function solutionsFile({ rules, levels }: ChipsPack): Uint8Array {
  const records = levels.flatMap(({ number, textRules, password, solutions }, index) =>
    solutions
      .filter((solution) => solution.rules === rules)
      .map((solution) => ({ number: textRules || number < 1 ? index + 1 : number, password, solution })),
  );
  return writeTws(rules, records);
}

/** The nearest that the format comes to the pack, and what that loses. Several files make a zip. */
export function savePack(
  pack: EditablePack,
  format: SaveFormat,
  roms: Roms,
): { file: NamedFile; losses: Problem[] } {
  const named = (extension: string, bytes: Uint8Array): NamedFile => ({
    name: `${slug(pack.title) || "levels"}.${extension}`,
    bytes,
  });
  if (format === "cart")
    return { file: named(format, encodeCartridge(link(pack, roms[rulesOf(pack)]))), losses: [] };
  if (format === "tws") return { file: named(format, solutionsFile(pack as ChipsPack)), losses: [] };
  const { files, losses } = writePack(pack, format, { lossy: true });
  if (files.length === 1) return { file: files[0], losses };
  return {
    file: named("zip", zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])))),
    losses,
  };
}

/** What keeps any of the levels from being played. A reader would leave those levels out. */
export function packErrors({ levels }: EditablePack): Problem[] {
  return levels.flatMap((level, index) =>
    checkLevel(level).flatMap((problem) =>
      problem.severity === "error" ? { ...problem, level: index + 1 } : [],
    ),
  );
}

/** The format that a pack most likely came from, or is meant for. */
export function usualFormat(pack: EditablePack): SaveFormat {
  return pack.game === "sokoban" ? "sok" : pack.levels[0].textRules ? "lvl" : "dat";
}
