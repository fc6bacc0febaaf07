/** LURD: Sokoban moves as letters, and files that hold a line of them for each level. */
import { type Reading, spend } from "../../../game/reading.ts";
import { MAX_MOVES } from "../../../io/limits.ts";
import { InputError } from "../../../io/problem.ts";
import { counted, quoted } from "../../../io/wording.ts";
import { expandRuns, type Expansion } from "./runs.ts";

const NOT_MOVES = /[^lurdLURD\d()[\]{}*\s]/u;

export function hasOnlyMoveCharacters(text: string): boolean {
  return !NOT_MOVES.test(text);
}

export function looksLikeMoves(text: string): boolean {
  return hasOnlyMoveCharacters(text) && /[lurd[]/i.test(text);
}

export function expandMoves(text: string): Expansion {
  const stray = NOT_MOVES.exec(text);
  if (stray) return { fault: `${quoted(stray[0])} is not a move; use l, u, r and d`, tooLarge: false };
  return expandRuns(text.replace(/\s+/g, ""), MAX_MOVES);
}

/** Drops white space and expands run lengths. Keeps `*`, `[...]` and `{...}`. Throws InputError. */
export function decodeLurd(text: string): string {
  const moves = expandMoves(text);
  if ("fault" in moves) throw new InputError({ message: `cannot read the moves: ${moves.fault}` });
  return moves.text;
}

function isComment(line: string): boolean {
  return /^\s*(;|#|::)/.test(line);
}

export function looksLikeLurdFile(text: string): boolean {
  const lines = text.split("\n", 200).filter((line) => line.trim() && !isComment(line));
  return lines.length > 0 && lines.filter(looksLikeMoves).length * 2 >= lines.length;
}

interface LurdLine {
  moves: string;
  /** Counts from 1. It is 0 for a level that the file has no line for. */
  line: number;
}

/** Such as "; 12", "# Level 12" or "; 12: The Cellar". */
const LEVEL_COMMENT = /^\s*(?:;|#|::)\s*(?:level\s*)?#?(\d+)\s*(?:$|[:'"(]|[-.](?!\d))/i;

/** By level from 0, if a comment gives each line of moves the number of a level of its own. */
function numberedLines(lines: LurdLine[], levelCount: number): LurdLine[] | undefined {
  const numbered = new Map<number, LurdLine>();
  let number = 0;
  for (const line of lines) {
    if (isComment(line.moves)) number = Number(LEVEL_COMMENT.exec(line.moves)?.[1] ?? number);
    else if (line.moves.trim()) {
      if (number === 0 || number > levelCount || numbered.has(number)) return undefined;
      numbered.set(number, line);
    }
  }
  if (numbered.size === 0) return undefined;
  return Array.from({ length: levelCount }, (_, level) => numbered.get(level + 1) ?? { moves: "", line: 0 });
}

/** Each level's line in turn. */
function levelLines(text: string, levelCount?: number): { lines: LurdLine[]; isNumbered: boolean } {
  const all = text
    .trimEnd()
    .split("\n")
    .map((moves, index) => ({ moves, line: index + 1 }));
  const numbered = levelCount && numberedLines(all, levelCount);
  if (numbered) return { lines: numbered, isNumbered: true };
  const lines = all.filter(({ moves }) => !isComment(moves));
  // A blank line stands for a level with no solution, unless every level has one without it.
  const filled = lines.filter(({ moves }) => looksLikeMoves(moves));
  return { lines: filled.length === levelCount ? filled : lines, isNumbered: false };
}

/** How the lines fit the levels: how many lines of moves are left over, and the first blank one that skips a level. */
export function lurdFit(text: string, levelCount: number): { leftOver: number; blankLine?: number } {
  const { lines, isNumbered } = levelLines(text, levelCount);
  const isBlank = ({ moves }: LurdLine): boolean => moves.trim() === "";
  return {
    leftOver: lines.slice(levelCount).filter((line) => !isBlank(line)).length,
    blankLine: isNumbered ? undefined : lines.find(isBlank)?.line,
  };
}

/** The moves for each level in turn, or "" for a level that has none. */
export function readLurdText(text: string, reading: Reading, levelCount?: number): string[] {
  const { file, problems } = reading;
  const { lines } = levelLines(text, levelCount);
  if (levelCount !== undefined && lines.length > levelCount) {
    const message = `the file has ${counted(lines.length, "line")} of moves, but the pack has ${counted(levelCount, "level")}`;
    problems.push({ severity: "warning", file, line: lines[levelCount].line, message });
  }
  return lines.slice(0, levelCount).map(({ moves, line }, index) => {
    const expanded = expandMoves(moves);
    if ("text" in expanded) {
      spend(reading, expanded.text.length);
      return expanded.text;
    }
    const column = moves.search(NOT_MOVES) + 1 || undefined;
    const message = `cannot read the moves: ${expanded.fault}`;
    problems.push({ severity: "error", file, line, column, level: index + 1, message });
    return "";
  });
}

/** The text with other moves for some levels, counted from 0. Comments and all other lines stay. */
export function withLurdLines(text: string, levelCount: number, changes: Map<number, string>): string {
  const lines = text.trimEnd().split("\n");
  const places = levelLines(text, levelCount).lines.map(({ line }) => line - 1);
  while (places.length < levelCount) places.push(lines.push("") - 1);
  for (const [level, moves] of changes) {
    if (places[level] >= 0) lines[places[level]] = moves;
    else lines.push(`; ${level + 1}`, moves);
  }
  return `${lines.join("\n")}\n`;
}
