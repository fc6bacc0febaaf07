/**
 * The built-in ROMs, for readers that must play a file to understand it. Node has them all at hand, and the page
 * fetches one only when a reader has asked for it.
 */
import type { Rom } from "../../vm/types.ts";

const sources = new Map<string, () => Rom>();

/** The host is to fetch this ROM, provide it, and read the files again. */
export class MissingRom extends Error {
  constructor(readonly rules: string) {
    super(`the ${rules} rules have not been loaded`);
  }
}

export function provideRom(rules: string, source: () => Rom): void {
  sources.set(rules, source);
}

export function romFor(rules: string): Rom {
  const source = sources.get(rules);
  if (!source) throw new MissingRom(rules);
  return source();
}
