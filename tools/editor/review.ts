/** What a designer checks of each level before a release. */
import type { FileType } from "../game/editing/model.ts";
import { gameOf, rulesOf } from "../games/index.ts";
import type { Problem } from "../io/problem.ts";
import type { PackDocument } from "./pack-document.ts";
import { levelProblems } from "./saving.ts";

export interface LevelReview {
  /** Counts from 0. */
  index: number;
  /** In seconds, with 0 for no limit. A game without time limits has none. */
  time?: number;
  password?: string;
  problems: Problem[];
  /** For each of `reviewedRules`, whether a stored solution wins. */
  won: boolean[];
}

/** A game with no choice of rules has one, without a name. */
export function reviewedRules({ pack }: PackDocument): { id: string; name: string }[] {
  const { rulesets } = gameOf(pack);
  return rulesets.length > 1 ? rulesets : [{ id: rulesOf(pack), name: "" }];
}

export function needsWork({ problems, won }: LevelReview): boolean {
  return problems.length > 0 || won.includes(false);
}

/** Each takes replays, so they come one at a time. */
export function* reviewLevels(doc: PackDocument, type: FileType): Generator<LevelReview> {
  const firstWith = new Map<string, number>();
  for (const [index, level] of doc.pack.levels.entries()) {
    const { time, password } = gameOf(doc.pack).facts?.(level) ?? {};
    const problems = levelProblems(doc, type, level);
    const twin = password ? firstWith.get(password.toUpperCase()) : undefined;
    if (twin) problems.push({ severity: "warning", message: `level ${twin} has the same password` });
    else if (password) firstWith.set(password.toUpperCase(), index + 1);
    const won = reviewedRules(doc).map(({ id }) => !!doc.solutionOf(level, id));
    yield { index, time, password, problems, won };
  }
}
