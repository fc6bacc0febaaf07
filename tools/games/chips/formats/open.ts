/** Tells Chip's Challenge files by their content, and applies settings (DAC), credits (CCX) and solutions (TWS, routes). */
import { dequal } from "dequal";
import type { JoinOptions, Readers, SolutionFile } from "../../../game/game.ts";
import { tryOrReport, type Reading, spend } from "../../../game/reading.ts";
import {
  joinCredits,
  type JoinedPack,
  type LevelFile,
  levelNumbers,
  packFinder,
  partsOf,
  type SideFile,
} from "../../../game/sources.ts";
import { decodeText, peekText } from "../../../io/encodings.ts";
import type { NamedFile } from "../../../io/files.ts";
import { inFile, InputError, type Problem } from "../../../io/problem.ts";
import { quoted } from "../../../io/wording.ts";
import { CHIPS } from "../info.ts";
import {
  type ChipsLevel,
  type ChipsPack,
  chipsPackOf,
  type ChipsRules,
  type ChipsSolution,
  isChipsRules,
} from "../level.ts";
import { chipsSolution } from "../moves.ts";
import { RouteMatcher } from "../routes/match-routes.ts";
import {
  looksLikeRouteFile,
  readRouteFile,
  readRouteName,
  type Route,
  titlePassword,
} from "../routes/route-file.ts";
import { isRouteFile } from "../routes/route-text.ts";
import { applyCcx } from "./ccx.ts";
import { type Dac, looksLikeDac, readDac } from "./dac.ts";
import { DAT_SIDE, isDat, readDat } from "./dat.ts";
import { solutionMatcher } from "./match-solutions.ts";
import { looksLikeChipText, readChipText } from "./text/read.ts";
import { isTws, readTws, type Tws, TWS_EXPANSION } from "./tws.ts";
import { iceBlockWarning, unsupportedBinary } from "./unsupported.ts";

export interface ChipsOptions {
  rules?: ChipsRules;
  frog?: "path" | "direct";
}

interface ChipsSideFile extends SideFile {
  tws?: Tws;
  route?: Route;
  dac?: Dac;
  ccx?: string;
}

function sideFile({ file }: Reading, holds: string, content: Partial<ChipsSideFile>): ChipsSideFile {
  return { kind: "side", file, game: CHIPS.id, holds, ...content };
}

function routeSideFile(text: string, reading: Reading): ChipsSideFile {
  const route = inFile(reading.file, () => readRouteFile(text));
  spend(reading, (route.moves.at(-1)?.tick ?? 0) + route.moves.length * TWS_EXPANSION);
  const name = readRouteName(reading.file);
  const passwords = name && [titlePassword(name)];
  return sideFile(reading, "a Chip's Challenge route", { route, hasSolutions: true, passwords });
}

export const chipsReaders: Readers = {
  binary(source, reading) {
    const { name: file, bytes } = source;
    const other = unsupportedBinary(file, bytes);
    if (other) return other;
    if (isDat(bytes)) {
      const { pack, places } = readDat(source, reading.problems);
      spend(reading, pack.levels.length * DAT_SIDE * DAT_SIDE * 2);
      reading.problems.push(...iceBlockWarning(file, pack));
      return { kind: "levels", file, pack, places };
    }
    if (!isTws(bytes)) return undefined;
    spend(reading, bytes.length * TWS_EXPANSION);
    const tws = readTws(source, reading.problems);
    return sideFile(reading, "Chip's Challenge solutions", {
      tws,
      hasSolutions: true,
      passwords: tws.records,
    });
  },
  xml: (root, ccx, reading) =>
    root === "levelset" ? sideFile(reading, "credits for a Chip's Challenge pack", { ccx }) : undefined,
  text(text, reading) {
    if (looksLikeRouteFile(text)) return routeSideFile(text, reading);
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
    return sideFile(reading, "settings for a Chip's Challenge pack", {
      dac,
      whyUseless,
      packName: dac.packName,
      fault: dac.fault,
    });
  },
};

/** Throws InputError if a pack would have to do without its settings, and so perhaps play under other rules. */
function applyDacs(
  packs: LevelFile<ChipsPack>[],
  sides: ChipsSideFile[],
  wanted: ChipsRules,
  reading: Reading,
): ChipsRules | undefined {
  const findPack = packFinder(packs);
  const settled = new Set<ChipsPack>();
  const unused: Problem[] = [];
  let rules: ChipsRules | undefined;
  // A pack often comes with a DAC for each ruleset.
  const rank = ({ dac }: ChipsSideFile): number => (dac?.rules === wanted ? 0 : 1);
  for (const { file, dac } of [...sides].sort((first, second) => rank(first) - rank(second))) {
    if (!dac) continue;
    const pack = findPack(file, dac.packName)?.pack;
    if (!pack) {
      const message = `these settings are for ${quoted(dac.packName)}, which is not among the files`;
      unused.push(dac.fault ?? { severity: "error", file, message });
    } else if (dac.fault) throw new InputError(dac.fault);
    else if (!settled.has(pack)) {
      settled.add(pack);
      pack.title ||= dac.title;
      pack.lastLevel = dac.lastLevel;
      pack.usePasswords = dac.usePasswords;
      rules ??= dac.rules;
    }
  }
  if (unused.length > 0 && settled.size === 0) throw new InputError(...unused);
  reading.problems.push(...unused);
  return rules;
}

function applyCredits(packs: LevelFile<ChipsPack>[], sides: ChipsSideFile[], reading: Reading): void {
  const { problems } = reading;
  const findPack = packFinder(packs);
  for (const { file, ccx } of sides) {
    if (ccx === undefined) continue;
    const owner = packs.length === 1 ? packs[0] : findPack(file);
    if (owner) tryOrReport(problems, () => applyCcx(owner.pack, ccx, { ...reading, file }));
    else problems.push({ severity: "warning", file, message: "no pack has the name of these credits" });
  }
}

/** Each solution takes the place of any for the same rules. Gives the rules of each file that matched a level. */
function applySolutions(
  packs: LevelFile<ChipsPack>[],
  sides: ChipsSideFile[],
  { problems }: Reading,
  { keepsEverySolution, level: number }: JoinOptions,
): ChipsRules[] {
  const matchSolutions = solutionMatcher(packs, problems);
  const chosen = levelNumbers({ pack: packs[0].pack, parts: packs }).indexOf(number ?? 0) + 1 || undefined;
  let routes: RouteMatcher | undefined;
  function add(level: ChipsLevel, solution: ChipsSolution): void {
    if (level.solutions.some((held) => dequal(held, solution))) return;
    const kept = level.solutions.filter(({ rules }) => keepsEverySolution || rules !== solution.rules);
    level.solutions = [...kept, solution];
  }
  return sides.flatMap(({ file, tws, route }) => {
    if (route) {
      const found = (routes ??= new RouteMatcher(packs)).match(route, file, problems, chosen);
      if (found) add(routes.levels[found.level - 1], found.solution);
      return found ? route.rules : [];
    }
    if (!tws) return [];
    const matched = matchSolutions(tws, file);
    for (const [level, solution] of matched) if (solution) add(level, solution);
    return matched.size > 0 ? tws.rules : [];
  });
}

export function joinChips(
  files: LevelFile<ChipsPack>[],
  sides: ChipsSideFile[],
  reading: Reading,
  options: ChipsOptions & JoinOptions,
): ChipsPack {
  const packs = files.map(({ pack }) => pack);
  const all = chipsPackOf(
    packs.flatMap(({ levels }) => levels),
    packs[0].rules,
  );
  // Files of one level each are one pack, and a CCX goes by their numbers in it.
  const isOnePack = files.length > 1 && files.every(({ isOneLevel }) => isOneLevel);
  if (!isOnePack) applyCredits(files, sides, reading);
  if (options.frog)
    for (const level of all.levels) level.pathFrogs = level.textRules && options.frog === "path";
  const solved = applySolutions(files, sides, reading, options);
  const likely = solved.includes(all.rules) ? all.rules : (solved[0] ?? all.rules);
  // Among the packs of one call, the rules that are asked for may be another game's.
  const asked = isChipsRules(options.rules) ? options.rules : undefined;
  const set = applyDacs(files, sides, asked ?? likely, reading);
  const rules = asked ?? set ?? likely;
  if (packs.length === 1) return { ...packs[0], rules };
  const numbers = levelNumbers({ pack: all, parts: files });
  const pack = {
    ...all,
    ...joinCredits(files, reading),
    // These are copies, so that the files keep their own numbers.
    levels: all.levels.map((level, index) => ({ ...level, number: numbers[index] })),
    rules,
    usePasswords: packs.every(({ usePasswords }) => usePasswords),
  };
  if (isOnePack) applyCredits([{ ...files[0], pack }], sides, reading);
  return pack;
}

export function isChangedBy(pack: ChipsPack, { rules, frog }: ChipsOptions): boolean {
  const hasOtherFrogs = ({ textRules, pathFrogs }: ChipsLevel): boolean =>
    textRules && pathFrogs !== (frog === "path");
  return (isChipsRules(rules) && rules !== pack.rules) || (!!frog && pack.levels.some(hasOtherFrogs));
}

/** A folder's routes are read one by one, and share the machine that plays them. */
const matchers = new WeakMap<ChipsPack, RouteMatcher>();

function readRouteSolution(
  { name, text }: { name: string; text: string },
  joined: JoinedPack<ChipsPack>,
  problems: Problem[],
  chosen?: number,
): SolutionFile {
  const route = inFile(name, () => readRouteFile(text));
  const matcher = matchers.get(joined.pack) ?? new RouteMatcher(partsOf(joined));
  matchers.set(joined.pack, matcher);
  const found = matcher.match(route, name, problems, chosen);
  return {
    rules: route.rules,
    level: found?.level ?? 0,
    passedOver: found ? [] : [0],
    isForOtherPack: !found,
    solutionsFor: (level) => (level === found?.level ? [chipsSolution(found.solution)] : []),
  };
}

export function readChipsSolutions(
  file: NamedFile,
  joined: JoinedPack<ChipsPack>,
  problems: Problem[],
  encoding?: string,
  chosen?: number,
): SolutionFile {
  const { name, bytes } = file;
  if (!isTws(bytes) && isRouteFile(peekText(bytes, encoding)))
    return readRouteSolution({ name, text: decodeText(file, encoding) }, joined, problems, chosen);
  if (!isTws(bytes) && /\.(json|txt)$/i.test(name))
    throw new InputError({
      file: name,
      line: 1,
      message: "a SuperCC route is one JSON object, and starts with {",
    });
  const tws = readTws(file, problems);
  const parts = partsOf(joined);
  const levels = parts.flatMap(({ pack }) => pack.levels);
  const matched = solutionMatcher(parts, problems)(tws, file.name);
  const held = tws.records.filter(({ solution }) => solution).length;
  const used = [...matched.values()].filter(Boolean).length;
  return {
    rules: tws.rules,
    passedOver: Array(held - used).fill(0),
    reached: levels.flatMap((level, index) => (matched.get(level) === null ? index + 1 : [])),
    isForOtherPack: held > 0 && matched.size === 0,
    solutionsFor: (level) => [matched.get(levels[level - 1]) ?? []].flat().map(chipsSolution),
  };
}
