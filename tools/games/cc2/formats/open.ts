/** Tells Chip's Challenge 2 files, and gives the replays of `.c2m` files to the levels that have their maps. */
import { dequal } from "dequal";
import { Header } from "../../../../roms/cc2/layout.ts";
import type { JoinOptions, Readers, SolutionFile } from "../../../game/game.ts";
import { type Reading, spend, tryOrReport } from "../../../game/reading.ts";
import {
  joinCredits,
  type JoinedPack,
  type LevelFile,
  levelNumbers,
  type SideFile,
} from "../../../game/sources.ts";
import { toBase64 } from "../../../io/base64.ts";
import { isSameBytes } from "../../../io/bytes.ts";
import type { NamedFile } from "../../../io/files.ts";
import { InputError, type Problem } from "../../../io/problem.ts";
import { CC2 } from "../info.ts";
import { type Cc2Level, type Cc2Pack, cc2PackOf } from "../level.ts";
import { encodeCc2Level } from "../level-data.ts";
import { MAX_LEVEL_NUMBER } from "../limits.ts";
import { cc2Solution } from "../moves.ts";
import { isC2g, readScript, runScript, type Script } from "./c2g.ts";
import { isC2m, readC2m } from "./c2m.ts";

/** Only the files around a `.c2m` tell whether it is a level or a solution, so each is a side file until `gather`. */
export interface Cc2File extends SideFile {
  isScript?: boolean;
  /** A file with a `fault` has neither. */
  script?: Script;
  level?: Cc2Level;
}

/** About as many bytes as a cell takes in a cartridge. */
const CELL_EXPANSION = 8;

export function spendLevel(reading: Reading, level: Cc2Level): void {
  const parts = [...level.replays, ...level.keptSections.map(({ bytes }) => bytes), level.notes, level.hint];
  const size = [...parts, level.title, level.author].reduce((sum, { length }) => sum + length, 0);
  spend(reading, level.terrain.length * CELL_EXPANSION + size);
}

export const cc2Readers: Readers = {
  binary(source, reading): Cc2File | undefined {
    const side = { kind: "side" as const, file: source.name, game: CC2.id };
    const faults: Problem[] = [];
    if (isC2m(source.bytes) || /\.c2m$/i.test(source.name)) {
      const level = tryOrReport(faults, () => readC2m(source, reading.problems));
      if (level) spendLevel(reading, level);
      return { ...side, holds: "a Chip's Challenge 2 level", hasSolutions: true, level, fault: faults[0] };
    }
    if (!isC2g(source, reading.encoding)) return undefined;
    const script = tryOrReport(faults, () => readScript(source, reading.encoding));
    return { ...side, holds: "a Chip's Challenge 2 script", isScript: true, script, fault: faults[0] };
  },
};

/** A script that is refused names none. Reading it says why. */
export function filesNamedByScript(file: NamedFile, encoding?: string): string[] {
  if (!isC2g(file, encoding)) return [];
  const chained: (string | undefined)[] = [];
  const playlist = tryOrReport([], () =>
    runScript(readScript(file, encoding), ({ path }) => void chained.push(path)),
  );
  return [...(playlist?.levels ?? []).map(({ path }) => path), ...chained].filter(
    (path) => path !== undefined,
  );
}

const mapKeys = new WeakMap<Cc2Level, string>();

/** The same for levels with the same tiles, whatever their options and texts. */
export function mapKey(level: Cc2Level): string {
  if (!mapKeys.has(level)) {
    const { data } = encodeCc2Level({ ...level, keptSections: [] });
    mapKeys.set(level, `${level.width} ${toBase64(data.subarray(Header.Size))}`);
  }
  return mapKeys.get(level)!;
}

/** Whether two levels differ in nothing that a designer chooses, so that one adds only its replay to the other. */
export function isSameLevel(one: Cc2Level, other: Cc2Level): boolean {
  const [first, second] = [one, other].map((level) => {
    const { data, title, author, notes, hint, moreHints } = encodeCc2Level(level);
    return [CC2.levelIdentity!(data), title, author, notes, hint, moreHints];
  });
  return dequal(first, second);
}

/** The place from 1 of the level with the same map, or 0. Of several it is the `chosen` one, or the namesake. */
function placeOf(given: Cc2Level, levels: Cc2Level[], chosen = 0): number {
  const places = levels.flatMap((level, index) =>
    level.width === given.width && mapKey(level) === mapKey(given) ? index + 1 : [],
  );
  if (places.includes(chosen)) return chosen;
  return places.find((place) => levels[place - 1].title === given.title) ?? places[0] ?? 0;
}

function unplaced(file: string): Problem {
  return { severity: "warning", file, message: "skipped: no level of the pack has this file's map" };
}

export function joinCc2(
  files: LevelFile<Cc2Pack>[],
  sides: Cc2File[],
  reading: Reading,
  { keepsEverySolution }: JoinOptions,
): Cc2Pack {
  const levels = files.flatMap(({ pack }) => pack.levels);
  for (const { file, level: given } of sides) {
    const level = levels[placeOf(given!, levels) - 1];
    const [replay] = given!.replays;
    if (!level) reading.problems.push(unplaced(file));
    else if (replay && !level.replays.some((held) => isSameBytes(held, replay)))
      level.replays = keepsEverySolution ? [...level.replays, replay] : [replay];
  }
  if (files.length === 1) return { ...files[0].pack };
  const numbers = levelNumbers({ pack: files[0].pack, parts: files });
  if (numbers.at(-1)! > MAX_LEVEL_NUMBER)
    throw new InputError({ message: `a level's number may be at most ${MAX_LEVEL_NUMBER}` });
  const credits = joinCredits(files, reading);
  return { ...cc2PackOf(levels.map((level, index) => ({ ...level, number: numbers[index] }))), ...credits };
}

export function readCc2Solutions(
  file: NamedFile,
  { pack }: JoinedPack<Cc2Pack>,
  problems: Problem[],
  _encoding?: string,
  chosen?: number,
): SolutionFile {
  const given = readC2m(file, problems);
  const place = placeOf(given, pack.levels, chosen);
  if (place === 0) problems.push(unplaced(file.name));
  return {
    rules: CC2.rulesets[0].id,
    level: place,
    passedOver: place === 0 ? given.replays.map(() => 0) : [],
    isForOtherPack: place === 0,
    isRevision: place > 0 && !isSameLevel(given, pack.levels[place - 1]),
    solutionsFor: (level) => (level === place ? given.replays.map(cc2Solution) : []),
  };
}
