/** Finds the boards in a text, by telling their rows from the prose around them. */
import { type Reading, spend } from "../../../game/reading.ts";
import { MAX_SIDE } from "../../../io/limits.ts";
import { NOT_A_SQUARE } from "./board.ts";
import { expandRuns } from "./runs.ts";

export interface Line {
  text: string;
  /** Counts from 1. */
  number: number;
  /** Inside a `Comment:` block, where nothing is data. */
  sheltered: boolean;
}

export interface FoundBoard {
  /** The range of lines that it takes up. */
  start: number;
  end: number;
  /** With run lengths expanded. `indent` is what was cut from the line's start; null for an encoded row. */
  rows: { text: string; line: number; indent: number | null }[];
  fault?: { line: number; message: string };
}

enum Kind {
  Prose,
  /** A row, but only between two others. */
  Doubtful,
  Row,
}

interface Candidate {
  kind: Kind;
  rows: string[];
  fault?: string;
}

const PROSE: Candidate = { kind: Kind.Prose, rows: [] };
const MAX_ENCODED_BOARD = (MAX_SIDE + 1) ** 2 * 2;
const TAB_STOP = 8;
/** With no player, fewer walls than this are taken for text. */
const MIN_SCRAP_WALLS = 4;
const WALLED = /^[ \t_-]*[#*WB](?:.*[#*WB][ \t_-]*|[ \t_-]*)$/;

function encodedCandidate(text: string, reading?: Reading): Candidate {
  if (!/[#@|]|\dW|W\d|^\s*\d+[-_]$/.test(text)) return PROSE;
  const expanded = expandRuns(text, MAX_ENCODED_BOARD);
  if ("fault" in expanded) {
    if (expanded.tooLarge) return { kind: Kind.Row, rows: [text], fault: expanded.fault };
    const walled = WALLED.test(text.replace(/[\d()]/g, "")) && /#.*[#|]/.test(text);
    const kind = !walled ? Kind.Prose : text.includes("|") ? Kind.Row : Kind.Doubtful;
    return { kind, rows: [text], fault: expanded.fault };
  }
  if (reading) spend(reading, expanded.text.length);
  const rows = expanded.text.replace(/\|$/, "").split("|");
  // "## 1 ##" and "#1." are more likely titles.
  const sure = /[|@]/.test(text) || (!/\d /.test(text) && (WALLED.test(rows[0]) || /^[ _-]+$/.test(rows[0])));
  return { kind: sure ? Kind.Row : Kind.Doubtful, rows };
}

/** A line with characters that no board has may still be a mistyped row. */
function damagedCandidate(text: string): Candidate {
  const line = text.trim();
  if (line.startsWith(";") || !line.includes("#")) return PROSE;
  const strays = line.replace(/[ \t#.$*@+\-_]/g, "").length;
  const symbols = line.replace(/[^#.$*@+]/g, "").length;
  if (/^[\d(]*#.*\|.*\|/.test(line) && /[@+]/.test(line) && !/[a-z]{3}/i.test(line)) {
    return {
      kind: Kind.Row,
      rows: [text],
      fault: `"${/[^ #.$*@+\-_WbBpP\d()|]/u.exec(line)?.[0]}" is not a board character`,
    };
  }
  if (strays <= 2 && symbols >= 3 && !/^#+ \w+( #+)?$/.test(line)) return { kind: Kind.Row, rows: [text] };
  return /^[#*].*[#*]/.test(line) || (strays <= 2 && symbols >= 2)
    ? { kind: Kind.Doubtful, rows: [text] }
    : PROSE;
}

function classify(text: string, reading?: Reading): Candidate {
  if (text === "") return PROSE;
  if (/^[ \t#.$*@+\-_]+$/.test(text)) return { kind: Kind.Row, rows: [text] };
  if (/[^ \t#.$*@+\-_WbBpP\d()|]/.test(text)) return damagedCandidate(text);
  if (/[\d()|]/.test(text)) return encodedCandidate(text.replace(/^\t+/, ""), reading);
  const hasWall = text.includes("#") || (text.includes("W") && text.trim().length > 1);
  return { kind: hasWall ? Kind.Row : Kind.Doubtful, rows: [text] };
}

/** Whether a line could be taken for part of a board. */
export function mayBeRow(text: string): boolean {
  return classify(text).kind !== Kind.Prose;
}

/** Rules, banners and stars are drawn with a board's characters too. */
function isBoard(group: Candidate[]): boolean {
  let sure = "";
  for (const { kind, rows } of group) if (kind === Kind.Row) sure += rows.join("");
  const walled = /[#W]/.test(sure);
  if (walled && /[@+pP]/.test(sure)) return true;
  const rows = group.flatMap((candidate) => candidate.rows);
  const clean = !rows.some((row) => NOT_A_SQUARE.test(row.replaceAll("\t", "")));
  if (!walled) return clean && sure.match(/[@+]/g)?.length === 1 && (rows.length > 1 || /[@$*]/.test(sure));
  const walls = sure.replace(/[^#W]/g, "").length;
  return rows.length > 1 && walls >= MIN_SCRAP_WALLS && (clean || rows.some((row) => row.includes("$")));
}

/** Whether these rows would be found again. Those of a board with one player and a wall always are. */
export function readsAsBoard(rows: string[]): boolean {
  return isBoard([{ kind: Kind.Row, rows }]);
}

function expandTabs(row: string): string {
  if (!row.includes("\t")) return row;
  return row
    .split("\t")
    .reduce((done, part) => done + " ".repeat(TAB_STOP - (done.length % TAB_STOP)) + part);
}

function boardOf(lines: Line[], start: number, group: Candidate[]): FoundBoard {
  const board: FoundBoard = { start, end: start + group.length, rows: [] };
  // Tabs before every row only indent the board.
  const tabs = group.reduce((least, { rows }) => Math.min(least, rows[0].search(/[^\t]|$/)), Infinity);
  group.forEach(({ rows, fault }, index) => {
    const { number: line, text: source } = lines[start + index];
    if (fault) board.fault ??= { line, message: `cannot read the encoded board: ${fault}` };
    for (const row of rows) {
      board.rows.push({
        text: expandTabs(row.slice(tabs)),
        line,
        indent: row.length === source.length ? tabs : null,
      });
    }
  });
  return board;
}

/** A rule of dashes between a title and a board underlines the title. */
function isUnderline(lines: Line[], index: number): boolean {
  return (
    index > 0 &&
    lines[index - 1].text !== "" &&
    /^[-_]{3,}$/.test(lines[index].text) &&
    /^[ _-]*##/.test(lines[index + 1]?.text ?? "")
  );
}

export function findBoards(lines: Line[], reading: Reading): FoundBoard[] {
  const boards: FoundBoard[] = [];
  for (let start = 0; start < lines.length; start++) {
    const group: Candidate[] = [];
    for (let index = start; index < lines.length && !lines[index].sheltered; index++) {
      const candidate = classify(lines[index].text, reading);
      if (candidate.kind === Kind.Prose) break;
      if (group.length === 0 && (candidate.kind === Kind.Doubtful || isUnderline(lines, index))) break;
      group.push(candidate);
    }
    const span = group.length;
    while (group.at(-1)?.kind === Kind.Doubtful) group.pop();
    if (group.length > 0 && isBoard(group)) boards.push(boardOf(lines, start, group));
    start += span;
  }
  return boards;
}
