/** Sokoban packs in plain text (.xsb, .txt, .sok): which title, notes and moves belong to which board. */
import type { Credits } from "../../../game/pack.ts";
import { type Reading, spend } from "../../../game/reading.ts";
import { tidyNotes } from "../../../io/text.ts";
import type { MoveRecord, SokobanLevel } from "../level.ts";
import { cropBoard } from "./board.ts";
import { LevelCollector, refuseManyLevels, type SokobanFile } from "./collect.ts";
import { takeHeadings } from "./headings.ts";
import { asTitle, content, isBlank, splitLines } from "./lines.ts";
import { expandMoves, hasOnlyMoveCharacters, looksLikeMoves } from "./lurd.ts";
import { isWordsOrMoves, tryAsMoves } from "./move-words.ts";
import { hasKnownKey, namesOtherGrid, valueOf } from "./notes.ts";
import { findBoards, type FoundBoard, type Line } from "./rows.ts";

/** BoxMan's titles have colons of their own: `Solution (Moves: 1, Pushs: 1): R`. */
const INLINE_MOVES =
  /^(?:;\s*|\s+)?((?:(?:best )?solution|best (?:moves|pushes)).{0,200}|moves\s*)[:：]([^:：]*)$/i;
const RECORD_TITLE = /^\W*(best|solution|save ?game|snapshot)/i;
/** A row with a player, and the rows below it. */
const BOARD_FROM_PLAYER = /^[\t\d ()|#.$*_-]{0,999}[@+].*(?:\n[\t\d ()|.$_-]{0,999}[#*@+].*){0,255}/gm;
const MAX_HEADING = 80;

function notesOf(lines: Line[]): string {
  return lines.length === 0 ? "" : tidyNotes(lines.map(content).join("\n"));
}

/** Removes the first line with this key, and gives its value. */
function takeValue(lines: Line[], key: string): string | undefined {
  const index = lines.findIndex((line) => !line.sheltered && valueOf(content(line), key) !== undefined);
  return index < 0 ? undefined : valueOf(content(lines.splice(index, 1)[0]), key);
}

/** Removes the line that names the board or record below `lines`, if there is one, and gives it. */
function takeTitle(lines: Line[], alsoIf?: RegExp): string {
  const index = lines.findLastIndex((line) => !isBlank(line));
  const line = lines[index];
  if (!line || line.sheltered || hasKnownKey(asTitle(line))) return "";
  // A lone `Key: value` that hangs under a board is its note, whatever the key.
  if (index === 0 && lines.length > 1 && line.number > 1 && /^[a-z]+: /i.test(line.text)) return "";
  if (index > 0 && !isBlank(lines[index - 1]) && !alsoIf?.test(line.text)) return "";
  lines.length = index;
  return asTitle(line);
}

/** Where the run of move lines that goes on at `start` ends. A last line of digits is a title. */
function endOfMoves(lines: Line[], start: number): number {
  let end = start;
  for (let index = start; index < lines.length; index++) {
    const { text, sheltered } = lines[index];
    if (sheltered || text === "" || !hasOnlyMoveCharacters(text)) break;
    if (looksLikeMoves(text) || /^[*)\]}]{1,2}$/.test(text)) end = index + 1;
  }
  return end;
}

interface Passage {
  /** The level's own notes. */
  notes: Line[];
  records: { title: string; moves: string; notes: Line[] }[];
  /** The title of the board below. */
  nextTitle: string;
}

function readMoves(text: string, line: number, reading: Reading): string {
  const moves = expandMoves(text);
  if ("text" in moves) {
    spend(reading, moves.text.length);
    return moves.text;
  }
  if (moves.tooLarge) {
    const message = `these moves are kept as a note, because ${moves.fault}`;
    reading.problems.push({ severity: "warning", file: reading.file, line, message });
  }
  return "";
}

/**
 * The line where the next board's title would stand, if it is one although it could be moves. A word on the board
 * always is. One that stands apart is unless it wins the level above, or can be played there and that has no title.
 */
function titleLikeMoves(lines: Line[], above: SokobanLevel | null, titleAbove: string): Line | undefined {
  const index = lines.findLastIndex((line) => !isBlank(line));
  const line = lines[index];
  if (index < 1 || !isBlank(lines[index - 1]) || INLINE_MOVES.test(line.text)) return undefined;
  if (index === lines.length - 1) return lines[index - 1].text === "" ? line : undefined;
  if (!isWordsOrMoves(line.text)) return undefined;
  const fit = above ? tryAsMoves(above, line.text) : "illegal";
  return fit === "won" || (fit === "legal" && titleAbove === "") ? undefined : line;
}

/** Reads the text between a board and the next. `wordTitle` is from `titleLikeMoves`. */
function readPassage(
  lines: Line[],
  mayHoldTitle: boolean,
  wordTitle: Line | undefined,
  reading: Reading,
): Passage {
  const passage: Passage = { notes: [], records: [], nextTitle: "" };
  let notes = passage.notes;
  for (let index = 0; index < lines.length;) {
    const line = lines[index];
    const inline = line.sheltered ? null : INLINE_MOVES.exec(line.text);
    const first = inline ? inline[2] : line.text;
    const isTitle =
      line === wordTitle &&
      (index === lines.length - 1 ||
        !RECORD_TITLE.test(notes.findLast((note) => !isBlank(note))?.text ?? ""));
    const starts = !line.sheltered && !isTitle && (looksLikeMoves(first) || inline?.[2] === "");
    const end = starts ? endOfMoves(lines, index + 1) : index + 1;
    const run = lines.slice(index, end);
    const encoded = starts
      ? first +
        run
          .slice(1)
          .map(({ text }) => text)
          .join("")
      : "";
    const moves = encoded && readMoves(encoded, line.number, reading);
    if (!moves) for (const text of run) notes.push(text);
    else if (inline) passage.records.push({ title: inline[1].trim(), moves, notes: [] });
    else {
      const title = takeTitle(notes, RECORD_TITLE);
      notes = [];
      passage.records.push({ title, moves, notes });
    }
    index = end;
  }
  if (mayHoldTitle) passage.nextTitle = takeTitle(notes);
  return passage;
}

function describeLevel(level: SokobanLevel, titleAbove: string, passage: Passage): void {
  const take = (key: string): string | undefined => {
    let value = takeValue(passage.notes, key);
    for (const record of passage.records) value ??= takeValue(record.notes, key);
    return value;
  };
  level.title = take("title") || titleAbove;
  level.author = take("author") ?? "";
  // A level's last notes follow its moves, and this one decides whether it can be played.
  for (const record of passage.records) {
    const index = record.notes.findIndex((line) => !line.sheltered && namesOtherGrid(content(line)));
    if (index >= 0) passage.notes.push(...record.notes.splice(index, 1));
  }
  const notes = notesOf(passage.notes);
  level.notes = titleAbove && titleAbove !== level.title ? tidyNotes(`${titleAbove}\n${notes}`) : notes;
  level.records = passage.records.map((record): MoveRecord => ({
    title: record.title || (takeValue(record.notes, "moves-title") ?? ""),
    notes: notesOf(record.notes),
    moves: record.moves,
  }));
}

/** A short first line that stands alone is the pack's heading. */
function takeHeading(lines: Line[]): string {
  const index = lines.findIndex((line) => !isBlank(line));
  const line = lines[index];
  if (!line || line.sheltered || (lines[index + 1] && !isBlank(lines[index + 1]))) return "";
  const heading = asTitle(line);
  if (heading.length > MAX_HEADING || heading.includes(":") || !/\p{L}/u.test(heading)) return "";
  lines.splice(index, 1);
  return heading;
}

function readCredits(lines: Line[]): Credits {
  const title = takeValue(lines, "title") ?? takeValue(lines, "collection") ?? takeHeading(lines);
  const author = takeValue(lines, "author") ?? takeValue([...lines], "copyright") ?? "";
  return { title, author, notes: notesOf(lines) };
}

function addBoard(collector: LevelCollector, { rows, fault }: FoundBoard): SokobanLevel | null {
  if (fault) {
    collector.skip(fault.message, fault.line);
    return null;
  }
  const level = cropBoard(rows.map(({ text }) => text));
  if ("cells" in level) {
    collector.add(
      level,
      rows.map(({ line }) => line),
    );
    return level;
  }
  const { line, indent } = rows[level.y];
  collector.skip(
    level.message,
    line,
    indent === null || level.x === undefined ? undefined : indent + level.x + 1,
  );
  return null;
}

/** null if the text has nothing that looks like a level. */
export function readSokobanText(text: string, reading: Reading): SokobanFile | null {
  refuseManyLevels(text, BOARD_FROM_PLAYER, reading);
  const lines = splitLines(text);
  const boards = findBoards(lines, reading);
  if (!boards.some(({ rows }) => rows.some((row) => /[@+pP$]/.test(row.text)))) return null;
  const gaps = boards.map((board, index) => lines.slice(boards[index - 1]?.end ?? 0, board.start));
  gaps.push(lines.slice(boards[boards.length - 1].end));
  const headings = takeHeadings(gaps);

  const collector = new LevelCollector(reading);
  let title = headings[0]?.title ?? takeTitle(gaps[0], /^\s*;/);
  boards.forEach((board, index) => {
    const level = addBoard(collector, board);
    const mayHoldTitle = headings[index + 1] === null;
    const wordTitle = mayHoldTitle ? titleLikeMoves(gaps[index + 1], level, title) : undefined;
    const passage = readPassage(gaps[index + 1], mayHoldTitle, wordTitle, reading);
    passage.notes = [...(headings[index]?.notes ?? []), ...passage.notes];
    if (level) describeLevel(level, title, passage);
    title = headings[index + 1]?.title ?? passage.nextTitle;
  });
  return collector.finish(readCredits(gaps[0]));
}
