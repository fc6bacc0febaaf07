/** Reads `levels.txt`: grids of characters between blank lines. docs/own-game.md shows one. */
import { spend, startReading } from "../../game/reading.ts";
import { decodeText } from "../../io/encodings.ts";
import type { NamedFile } from "../../io/files.ts";
import { MAX_LEVELS, MAX_MOVES, MAX_SIDE } from "../../io/limits.ts";
import { InputError } from "../../io/problem.ts";
import { encodeUtf8 } from "../../io/text.ts";
import { quoted } from "../../io/wording.ts";
import { NOT_A_STEP, STEP_NAMES } from "../../replay/steps.ts";
import { type GridLevel, SPACE } from "./level.ts";

/** The hints after the first. */
export const MORE_HINTS = ["hint 2", "hint 3", "hint 4", "hint 5", "hint 6", "hint 7", "hint 8", "hint 9"];
export const FIELD = /^(title|hint(?: [2-9])?|solution|author|password)\s*:\s*(.*)/i;

/** A `;` line, without the mark. */
interface Comment {
  line: number;
  /** In lower case. Prose has none. */
  key?: string;
  value: string;
}

/** A grid, with the comments that belong to it. */
interface Entry {
  comments: Comment[];
  rows: string[];
  /** The comments that touch its last row. */
  below: Comment[];
}

/** Each line with its number, one at a time, so that a long file is never held as lines. */
function* linesOf(text: string): Generator<[string, number]> {
  for (let start = 0, line = 1; start <= text.length; line++) {
    const end = text.indexOf("\n", start) + 1 || text.length + 1;
    yield [text.slice(start, end - 1).trimEnd(), line];
    start = end;
  }
}

/** Checks the grids and their sizes before any level is made, so that refusing a file costs no memory. */
function checkGrids(text: string, file: string): void {
  const reading = startReading(file, []);
  let [levelCount, width, height] = [0, 0, 0];
  for (const [row, line] of linesOf(text)) {
    if (row === "" || row.startsWith(";")) {
      width = height = 0;
      continue;
    }
    const stray = row.search(/[^ -~]/);
    if (stray >= 0)
      throw new InputError({
        file,
        line,
        column: stray + 1,
        message: "a cell must be a printable ASCII character",
      });
    if (height === 0 && ++levelCount > MAX_LEVELS)
      throw new InputError({ file, line, message: `the file has more than ${MAX_LEVELS} levels` });
    const cellsBefore = width * height;
    width = Math.max(width, row.length);
    if (width > MAX_SIDE || ++height > MAX_SIDE)
      throw new InputError({ file, line, column: 1, message: `a map is at most ${MAX_SIDE} cells a side` });
    spend(reading, width * height - cellsBefore);
  }
  if (levelCount === 0) throw new InputError({ file, message: "there are no levels" });
}

function readComment(row: string, line: number, file: string): Comment {
  const text = row.slice(1).trim();
  const field = FIELD.exec(text);
  if (!field) return { line, value: text };
  const [key, value] = [field[1].toLowerCase(), field[2]];
  const stray = key === "solution" && NOT_A_STEP.exec(value);
  if (!stray) return { line, key, value };
  const column = row.length - value.length + stray.index + 1;
  throw new InputError({
    file,
    line,
    column,
    message: `${quoted(stray[0])} is not a move; use ${STEP_NAMES}`,
  });
}

/** A field that is given again goes on where it stopped. */
function levelOf({ comments: above, rows, below }: Entry, file: string): GridLevel {
  const comments = [...above, ...below];
  const withKey = (wanted?: string): Comment[] => comments.filter(({ key }) => key === wanted);
  const valuesOf = (key?: string): string[] => withKey(key).map(({ value }) => value);
  const prose = valuesOf(undefined);
  const solution = valuesOf("solution").join("");
  if (solution.length > MAX_MOVES && solution.replace(/\s+/g, "").length > MAX_MOVES) {
    const message = `the solution has more than ${MAX_MOVES} moves`;
    throw new InputError({ file, line: withKey("solution")[0].line, message });
  }
  const [password = ""] = valuesOf("password");
  const rival = withKey("password").find(({ value }) => value !== password);
  if (rival)
    throw new InputError({ file, line: rival.line, message: "the level already has another password" });
  const width = Math.max(...rows.map((row) => row.length));
  const cells = new Uint8Array(width * rows.length).fill(SPACE);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) cells[y * width + x] = row.charCodeAt(x);
  });
  const title = withKey("title").length > 0 ? valuesOf("title").join(" ") : (prose.shift() ?? "");
  const moreHints = MORE_HINTS.map((key) => valuesOf(key).join("\n"));
  while (moreHints.at(-1) === "") moreHints.pop();
  return {
    title,
    author: valuesOf("author").join(", "),
    notes: prose.join("\n"),
    password,
    hint: valuesOf("hint").join("\n"),
    ...(moreHints.length > 0 && { moreHints }),
    width,
    height: rows.length,
    cells,
    solutions: solution ? [{ title: "Solution", notes: "", data: encodeUtf8(solution) }] : [],
  };
}

/**
 * Comments right under a grid are the next grid's if that has none: from their title on, and also the fields
 * before it that the upper grid has already. `isTouching` says that they touch both grids.
 */
function handDown({ comments, below }: Entry, isTouching: boolean): Comment[] {
  const isTitle = ({ key = "title" }: Comment): boolean => key === "title";
  if (!isTouching && !(comments.some(isTitle) && below.some(isTitle))) return [];
  const taken = new Set(comments.map(({ key }) => key));
  const start = below.findIndex((comment) => isTitle(comment) || taken.has(comment.key));
  return start < 0 ? [] : below.splice(start);
}

export function readGridLevels(source: NamedFile, encoding?: string): GridLevel[] {
  const { name: file } = source;
  const text = decodeText(source, encoding);
  checkGrids(text, file);
  const levels: GridLevel[] = [];
  let comments: Comment[] = [];
  let last: Entry | undefined;
  /** No blank line has ended `last` yet. */
  let isOpen = false;
  let followsBlank = false;
  for (const [row, line] of linesOf(text)) {
    if (row === "") isOpen = false;
    else if (row.startsWith(";")) {
      // Only the last paragraph above a grid is the level's: the file may have a header.
      if (followsBlank) comments = [];
      (last && isOpen ? last.below : comments).push(readComment(row, line, file));
    } else {
      if (!last || !isOpen || last.below.length > 0) {
        if (last && comments.length === 0) comments = handDown(last, isOpen);
        if (last) levels.push(levelOf(last, file));
        last = { comments, rows: [], below: [] };
        comments = [];
        isOpen = true;
      }
      last.rows.push(row);
    }
    followsBlank = row === "";
  }
  if (last) levels.push(levelOf(last, file));
  return levels;
}
