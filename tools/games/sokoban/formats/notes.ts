/** The `Key: value` lines among Sokoban notes. */
import { tidyNotes } from "../../../io/text.ts";
import type { SokobanPack } from "../level.ts";

const KNOWN_KEY =
  /^(collection|title|moves-title|author|e-?mail|url|web ?site|homepage|copyright|description|id|date|difficulty|view|game|solver|optimizer|time|solution|comment|comment-end)\s*:/i;
const GAME_LINE = /^[ \t]*game[ \t]*:.*$/im;

export const BLOCK_START = /^\s*comments?\s*:\s*/i;
export const BLOCK_END = /^\s*comments?[-_ ]?end\s*:?$/i;

/** Such a line is a note wherever it stands, never a title. */
export function hasKnownKey(text: string): boolean {
  return KNOWN_KEY.test(text.trim());
}

/** The value if `text` is a line with this lower-case key. */
export function valueOf(text: string, key: string): string | undefined {
  const colon = text.indexOf(":");
  return colon > 0 && text.slice(0, colon).trim().toLowerCase() === key
    ? text.slice(colon + 1).trim()
    : undefined;
}

function namesOtherGrid(notes: string): boolean {
  const line = GAME_LINE.exec(notes)?.[0] ?? "";
  return /oban/i.test(line) && !/sokoban|multiban/i.test(line);
}

/** Sets `otherGrid`. A pack's `Game:` line moves to its levels, so that it stays with them in any pack. */
export function applyGameLines(pack: SokobanPack): void {
  const inherited = namesOtherGrid(pack.notes) ? GAME_LINE.exec(pack.notes)?.[0] : undefined;
  if (inherited) pack.notes = tidyNotes(pack.notes.replace(GAME_LINE, ""));
  for (const level of pack.levels) {
    if (inherited && !GAME_LINE.test(level.notes)) level.notes = tidyNotes(`${level.notes}\n${inherited}`);
    level.otherGrid = namesOtherGrid(level.notes);
  }
}
