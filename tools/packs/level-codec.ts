/** A linked level as bytes, without a ROM: the part that share links and drafts have in common. */
import type { ByteReader, ByteWriter } from "../../vm/bytes.ts";
import type { CartridgeLevel } from "../../vm/types.ts";
import type { GameInfo } from "../game/game.ts";
import { InputError } from "../io/problem.ts";

/** Throws InputError for rules that are not built in. */
export function writeRules(out: ByteWriter, games: GameInfo[], rules: string): void {
  const ruleset = games.flatMap(({ rulesets }) => rulesets).find(({ id }) => id === rules);
  if (!ruleset)
    throw new InputError({ message: "a link cannot carry this game's rules; send the cartridge" });
  out.byte(ruleset.code);
}

export function readRules(input: ByteReader, games: GameInfo[]): string {
  const stored = input.unsigned();
  return (
    games.flatMap(({ rulesets }) => rulesets).find(({ code }) => code === stored)?.id ??
    input.fail(`there are no rules number ${stored}`)
  );
}

/** Leaves out the solutions. */
export function writeLevel(out: ByteWriter, level: CartridgeLevel): void {
  for (const text of [level.title, level.author, level.notes, level.password, level.hint]) out.text(text);
  out.blob(level.data);
}

export function readLevel(input: ByteReader): CartridgeLevel {
  const [title, author, notes, password, hint] = Array.from({ length: 5 }, () => input.text());
  return { title, author, notes, password, hint, data: input.blob(), solutions: [] };
}
