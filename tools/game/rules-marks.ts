/** What a level's marks tell its player. The page has this before the first move, so it imports no code. */
import type { CartridgeLevel } from "../../vm/types.ts";
import type { GameInfo } from "./game.ts";

/** A sentence if the level is marked as not working under these rules, and otherwise "". */
export function rulesWarning({ worksUnder }: CartridgeLevel, { rulesets }: GameInfo, rules: string): string {
  if (worksUnder?.[rules] !== false) return "";
  const name = rulesets.find(({ id }) => id === rules)?.name ?? rules;
  const other = rulesets.find(({ id }) => worksUnder[id] !== false);
  return `This level is marked as not working under the ${name} rules.${other ? ` Try ${other.name}.` : ""}`;
}
