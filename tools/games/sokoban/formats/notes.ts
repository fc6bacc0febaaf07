/** The `Key: value` lines among Sokoban notes. */
import { tidyNotes } from "../../../io/text.ts";
import type { SokobanPack } from "../level.ts";

const KNOWN_KEY =
  /^(collection|title|moves-title|author|e-?mail|url|web ?site|homepage|copyright|description|id|date|difficulty|view|game|(game|puzzle)[ _-]?type|solver|optimizer|time|solution|comment|comment-end)\s*:/i;
/** YASC writes `Puzzle Type:`. The length is bounded because each level may get a copy. */
const GAME_LINES = /^[ \t]*(?:game|(?:game|puzzle)[ _-]?type)[ \t]*:.{0,80}$/gim;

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

function otherGridLine(notes: string): string | undefined {
  return notes.match(GAME_LINES)?.find((line) => /oban/i.test(line) && !/sokoban|multiban/i.test(line));
}

export function namesOtherGrid(notes: string): boolean {
  return otherGridLine(notes) !== undefined;
}

/** Sets `otherGrid`. A pack's `Game:` line moves to its levels, so that it stays with them in any pack. */
export function applyGameLines(pack: SokobanPack): void {
  const inherited = otherGridLine(pack.notes);
  if (inherited) pack.notes = tidyNotes(pack.notes.replace(inherited, ""));
  for (const level of pack.levels) {
    if (inherited && !level.notes.match(GAME_LINES)) level.notes = tidyNotes(`${level.notes}\n${inherited}`);
    level.otherGrid = namesOtherGrid(level.notes);
  }
}
