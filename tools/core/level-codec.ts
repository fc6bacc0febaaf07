/** A linked level as bytes, without a ROM: the part that share links and drafts have in common. */
import type { ByteReader, ByteWriter } from "../../vm/bytes.ts";
import type { CartridgeLevel } from "../../vm/types.ts";
import type { BuiltInRules } from "./link.ts";

/** A ruleset is stored as its place here, so the list may only grow. */
export const STORED_RULES: readonly BuiltInRules[] = ["sokoban", "ms", "lynx"];

export function readRules(input: ByteReader): BuiltInRules {
  return STORED_RULES[input.atMost(STORED_RULES.length - 1, "rules")];
}

/** Leaves out the solutions. */
export function writeBareLevel(out: ByteWriter, level: CartridgeLevel): void {
  for (const text of [level.title, level.author, level.notes, level.password, level.hint]) out.text(text);
  out.blob(level.data);
}

export function readBareLevel(input: ByteReader): CartridgeLevel {
  const [title, author, notes, password, hint] = Array.from({ length: 5 }, () => input.text());
  return { title, author, notes, password, hint, data: input.blob(), solutions: [] };
}
