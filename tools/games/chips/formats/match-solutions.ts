/** Which level each record of a TWS is for. Opening a pack and verifying one both ask here. */
import { type LevelFile, packFinder, placesOf } from "../../../game/sources.ts";
import type { Problem } from "../../../io/problem.ts";
import { quoted } from "../../../io/wording.ts";
import type { ChipsLevel, ChipsPack, ChipsSolution } from "../level.ts";
import { fourLetterPassword } from "./password.ts";
import type { Tws, TwsRecord } from "./tws.ts";

type Part = LevelFile<ChipsPack>;
type LevelFinder = (record: TwsRecord) => ChipsLevel | undefined;

interface Match {
  /** The last record for each level that has one. */
  latest: Map<ChipsLevel, ChipsSolution | null>;
  strays: TwsRecord[];
}

/** By number and password, or else by a password that only one number has. */
export function levelFinder(parts: Part[]): LevelFinder {
  const levels = parts.flatMap(({ pack }) => pack.levels);
  const byKey = new Map<string, ChipsLevel>();
  const add = (level: ChipsLevel, number: number): void => {
    const key = fourLetterPassword(level.password) + number;
    if (!byKey.has(key)) byKey.set(key, level);
  };
  // Joined packs are numbered through, but a TWS may still have the numbers of one of them.
  if (parts.length > 1) {
    placesOf(parts).forEach((level, place) => level && add(level, place + 1));
    // A pack that is written without its broken levels is numbered without them.
    levels.forEach((level, index) => add(level, index + 1));
  }
  for (const { pack, isOneLevel } of parts) {
    if (!isOneLevel || parts.length === 1) for (const level of pack.levels) add(level, level.number);
  }
  const byPassword = new Map<string, ChipsLevel | undefined>();
  for (const level of new Set(byKey.values())) {
    const password = fourLetterPassword(level.password);
    byPassword.set(password, byPassword.has(password) ? undefined : level);
  }
  return ({ number, password }) => byKey.get(password + number) ?? byPassword.get(password);
}

function match({ records }: Tws, findLevel: LevelFinder): Match {
  const found: Match = { latest: new Map(), strays: [] };
  for (const record of records) {
    const level = findLevel(record);
    if (level) found.latest.set(level, record.solution);
    else if (record.solution) found.strays.push(record);
  }
  return found;
}

function describeStrays(strays: TwsRecord[]): string {
  const first = `level ${strays[0].number} with password ${quoted(strays[0].password)}`;
  return strays.length === 1
    ? `the solution for ${first} matches no level of the pack`
    : `${strays.length} solutions match no level of the pack; the first is for ${first}`;
}

/** A TWS goes to the pack that it is named after, unless it has records for more levels of the joined pack. */
export function solutionMatcher(
  parts: Part[],
  problems: Problem[],
): (tws: Tws, file: string) => Match["latest"] {
  const findPack = packFinder(parts);
  const finders = new Map<Part | undefined, LevelFinder>();
  const matchIn = (tws: Tws, part?: Part): Match => {
    const finder = finders.get(part) ?? levelFinder(part ? [part] : parts);
    finders.set(part, finder);
    return match(tws, finder);
  };
  return (tws, file) => {
    const namesake = parts.length > 1 ? (findPack(file) ?? findPack(file, tws.setName)) : undefined;
    const whole = matchIn(tws);
    const own = namesake && matchIn(tws, namesake);
    const { latest, strays } = own && own.latest.size >= whole.latest.size ? own : whole;
    if (strays.length > 0) problems.push({ severity: "warning", file, message: describeStrays(strays) });
    return latest;
  };
}
