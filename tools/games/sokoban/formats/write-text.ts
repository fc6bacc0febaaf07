/** Writes Sokoban packs as plain text. XSB marks its text with ";", and SOK leaves it bare. */
import { oneLine, tidyNotes } from "../../../io/text.ts";
import type { SokobanPack } from "../level.ts";
import { boardRows } from "./board.ts";
import { hasOnlyMoveCharacters } from "./lurd.ts";
import { isWordsOrMoves } from "./move-words.ts";
import { BLOCK_END, BLOCK_START, hasKnownKey } from "./notes.ts";
import { mayBeRow } from "./rows.ts";

const MOVES_PER_LINE = 70;
/** Text that the reader would act on even behind a ";". */
const DIRECTIVE =
  /^\s*(;|(title|moves-title|collection|author|moves|((best )?solution|best (moves|pushes))[^:：]*)\s*[:：])/i;

/** A board or a move record, with the text around it. */
interface Item {
  title: string;
  /** The key that gives the title, if it cannot stand above. */
  titleKey: string;
  data: string[];
  author: string;
  notes: string;
}

/** Whether a line has to be marked with ";" to be read as text. */
function needsMark(line: string): boolean {
  const isData = mayBeRow(line) || (hasOnlyMoveCharacters(line) && !/^\d*$/.test(line));
  return isData || /^\s*(;|::|>)/.test(line) || BLOCK_START.test(line) || BLOCK_END.test(line);
}

function textLine(line: string, marked: boolean): string {
  return line && (marked || needsMark(line)) ? `; ${line}` : line;
}

function standsAbove(title: string): boolean {
  return title !== "" && !hasKnownKey(title) && !DIRECTIVE.test(title);
}

/** Notes go in a `Comment:` block if they would otherwise be read as something else. */
function noteLines(notes: string, marked: boolean, lastMayBecomeTitle: boolean, shelter = false): string[] {
  if (notes === "") return [];
  const lines = notes.split("\n");
  const unsafe = shelter || lines.some((line) => DIRECTIVE.test(line));
  if (!unsafe && (!lastMayBecomeTitle || lines.every(hasKnownKey))) {
    return lines.map((line) => textLine(line, marked));
  }
  return ["Comment:", ...lines.map((line) => textLine(line, false)), "Comment-End:"];
}

function keyLines(key: string, value: string, marked: boolean): string[] {
  return value ? [textLine(`${key}: ${value}`, marked)] : [];
}

function itemsOf(pack: SokobanPack): Item[] {
  return pack.levels.flatMap((level) => [
    {
      title: oneLine(level.title),
      titleKey: "Title",
      data: boardRows(level),
      author: oneLine(level.author),
      notes: tidyNotes(level.notes),
    },
    ...level.records
      .filter(({ moves }) => moves !== "")
      .map(({ title, moves, notes }) => ({
        title: oneLine(title),
        titleKey: "Moves-Title",
        data: moves.match(new RegExp(`.{1,${MOVES_PER_LINE}}`, "g")) ?? [],
        author: "",
        notes: tidyNotes(notes),
      })),
  ]);
}

function itemLines(item: Item, next: Item | undefined, marked: boolean): string[] {
  const above = standsAbove(item.title);
  // A blank line parts a title from a board, so that the two can never run together.
  const gap = item.titleKey === "Title" ? [""] : [];
  // A few moves with no text around them could be read as the title of the board below.
  const looksLikeTitle =
    item.title === "" && !!next && !standsAbove(next.title) && isWordsOrMoves(item.data[0]);
  return [
    // Bare digits over moves would look like their first count.
    ...(above
      ? [textLine(item.title, marked || (gap.length === 0 && /^\d+$/.test(item.title))), ...gap]
      : []),
    ...item.data,
    ...(looksLikeTitle ? [textLine(`${item.titleKey}:`, marked)] : []),
    ...keyLines(item.titleKey, above ? "" : item.title, marked),
    ...keyLines("Author", item.author, marked),
    ...noteLines(item.notes, marked, next !== undefined && !standsAbove(next.title)),
  ];
}

export function writeSokobanText(pack: SokobanPack, style: "xsb" | "sok"): string {
  const marked = style === "xsb";
  const items = itemsOf(pack);
  const title = oneLine(pack.title);
  const author = oneLine(pack.author);
  const notes = tidyNotes(pack.notes);
  const wouldGiveCredits = title === "" || (author === "" && /copyright\s*:/i.test(notes));
  const header = [
    ...keyLines(marked ? "Title" : "Collection", title, marked),
    ...keyLines("Author", author, marked),
    ...noteLines(notes, marked, !standsAbove(items[0]?.title ?? ""), wouldGiveCredits),
  ];
  const paragraphs = [header, ...items.map((item, index) => itemLines(item, items[index + 1], marked))];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? [`${lines.join("\n")}\n`] : [])).join("\n");
}
