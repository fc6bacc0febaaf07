/** Tells Chip's Challenge files by their content, and applies settings (DAC), credits (CCX) and solutions (TWS). */
import { baseName } from "../../../core/file-names.ts";
import type { Readers, SolutionFile } from "../../../core/game.ts";
import type { NamedFile } from "../../../core/pack.ts";
import type { Problem } from "../../../core/problem.ts";
import { attempt, type Reading, spend } from "../../../core/reading.ts";
import { joinCredits, type LevelFile, packsFor, type SideFile } from "../../../core/sources.ts";
import { quoted } from "../../../core/wording.ts";
import { CHIPS } from "../info.ts";
import { type ChipsLevel, type ChipsPack, chipsPackOf, type ChipsRules } from "../level.ts";
import { chipsSolution } from "../moves.ts";
import { applyCcx } from "./ccx.ts";
import { type Dac, looksLikeDac, readDac } from "./dac.ts";
import { DAT_SIDE, isDat, readDat } from "./dat.ts";
import { looksLikeChipText, readChipText } from "./text/read.ts";
import { attachSolutions, isTws, matchSolutions, readTws, type Tws, TWS_EXPANSION } from "./tws.ts";

export interface ChipsOptions {
  rules?: ChipsRules;
  frog?: "path" | "direct";
}

interface ChipsSideFile extends SideFile {
  tws?: Tws;
  dac?: Dac;
  ccx?: string;
}

function sideFile({ file }: Reading, holds: string, content: Partial<ChipsSideFile>): ChipsSideFile {
  return { kind: "side", file, game: CHIPS.id, holds, ...content };
}

export const chipsReaders: Readers = {
  binary(source, reading) {
    const { name: file, bytes } = source;
    if (isDat(bytes)) {
      const pack = readDat(source, reading.problems);
      spend(reading, pack.levels.length * DAT_SIDE * DAT_SIDE * 2);
      return { kind: "levels", file, pack };
    }
    if (!isTws(bytes)) return undefined;
    spend(reading, bytes.length * TWS_EXPANSION);
    return sideFile(reading, "Chip's Challenge solutions", { tws: readTws(source, reading.problems) });
  },
  xml: (root, ccx, reading) =>
    root === "levelset" ? sideFile(reading, "credits for a Chip's Challenge pack", { ccx }) : undefined,
  text(text, reading) {
    if (looksLikeChipText(text))
      return {
        kind: "levels",
        file: reading.file,
        pack: chipsPackOf([readChipText(text, reading)]),
        isOneLevel: true,
      };
    if (!looksLikeDac(text)) return undefined;
    const dac = readDac(text, reading);
    const whyUseless = `these settings need their pack, ${quoted(dac.packName)}`;
    return sideFile(reading, "settings for a Chip's Challenge pack", { dac, whyUseless });
  },
};

function applyDacs(
  packs: LevelFile<ChipsPack>[],
  sides: ChipsSideFile[],
  wanted: ChipsRules,
  reading: Reading,
): ChipsRules | undefined {
  const settled = new Set<ChipsPack>();
  let rules: ChipsRules | undefined;
  // A pack often comes with a DAC for each ruleset.
  const rank = ({ dac }: ChipsSideFile): number => (dac?.rules === wanted ? 0 : 1);
  for (const { file, dac } of [...sides].sort((first, second) => rank(first) - rank(second))) {
    if (!dac) continue;
    const pack = packs.find(
      (levels) => baseName(levels.file).toLowerCase() === dac.packName.toLowerCase(),
    )?.pack;
    if (!pack) {
      const message = `these settings are for ${quoted(dac.packName)}, which is not among the files`;
      reading.problems.push({ severity: "error", file, message });
    } else if (!settled.has(pack)) {
      settled.add(pack);
      pack.lastLevel = dac.lastLevel;
      pack.usePasswords = dac.usePasswords;
      rules ??= dac.rules;
    }
  }
  return rules;
}

function applyCredits(packs: LevelFile<ChipsPack>[], sides: ChipsSideFile[], { problems }: Reading): void {
  for (const { file, ccx } of sides) {
    if (ccx === undefined) continue;
    const [{ pack }, other] = packsFor(file, packs);
    if (other) problems.push({ severity: "warning", file, message: "no pack has the name of these credits" });
    else attempt(problems, () => applyCcx(pack, ccx, file));
  }
}

export function joinChips(
  files: LevelFile<ChipsPack>[],
  sides: ChipsSideFile[],
  reading: Reading,
  options: ChipsOptions,
): ChipsPack {
  const packs = files.map(({ pack }) => pack);
  // While side files are applied, the levels still have the numbers that their own files gave them.
  const all = chipsPackOf(
    packs.flatMap(({ levels }) => levels),
    packs[0].rules,
  );
  applyCredits(files, sides, reading);
  const solved = sides.flatMap(({ file, tws }) =>
    tws && attachSolutions(all, tws, reading.problems, file) > 0 ? tws.rules : [],
  );
  const likely = solved.includes(all.rules) ? all.rules : (solved[0] ?? all.rules);
  const set = applyDacs(files, sides, options.rules ?? likely, reading);
  const rules = options.rules ?? set ?? likely;
  if (options.frog)
    for (const level of all.levels) level.pathFrogs = level.textRules && options.frog === "path";
  if (packs.length === 1) return { ...packs[0], rules };
  all.levels.forEach((level, index) => (level.number = index + 1));
  return {
    ...all,
    ...joinCredits(packs),
    rules,
    usePasswords: packs.every(({ usePasswords }) => usePasswords),
  };
}

export function isChangedBy(pack: ChipsPack, { rules = pack.rules, frog }: ChipsOptions): boolean {
  const hasOtherFrogs = ({ textRules, pathFrogs }: ChipsLevel): boolean =>
    textRules && pathFrogs !== (frog === "path");
  return rules !== pack.rules || (!!frog && pack.levels.some(hasOtherFrogs));
}

export function readChipsSolutions(
  file: NamedFile,
  { pack }: { pack: ChipsPack },
  problems: Problem[],
): SolutionFile {
  const tws = readTws(file, problems);
  const matched = matchSolutions(pack, tws, problems, file.name);
  return {
    rules: tws.rules,
    solutionsFor: (level) => [matched.get(pack.levels[level - 1]) ?? []].flat().map(chipsSolution),
  };
}
