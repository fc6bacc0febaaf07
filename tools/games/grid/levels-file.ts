/** `levels.txt`: grids of characters between blank lines. docs/own-game.md shows one. */
import { cellsWhere } from "../../game/cells.ts";
import type { WrittenPack } from "../../game/game.ts";
import { leftOut, Losses } from "../../game/losses.ts";
import { decodeText } from "../../io/encodings.ts";
import type { NamedFile } from "../../io/files.ts";
import { MAX_SIDE } from "../../io/limits.ts";
import { InputError, type Problem } from "../../io/problem.ts";
import { encodeUtf8, oneLine } from "../../io/text.ts";
import { quoted } from "../../io/wording.ts";
import { storedLetters } from "../../replay/solutions.ts";
import { type GridLevel, type GridPack, isGrid, SPACE } from "./level.ts";

const FIELD = /^(hint|solution|author|password)\s*:\s*(.*)/i;

function levelOf(comments: string[], rows: string[]): GridLevel {
  const valueOf = (key: string): string =>
    FIELD.exec(comments.find((comment) => keyOf(comment) === key) ?? "")?.[2] ?? "";
  const [title = "", ...notes] = comments.filter((comment) => !FIELD.test(comment));
  const solution = valueOf("solution");
  const width = Math.max(...rows.map((row) => row.length));
  return {
    title,
    author: valueOf("author"),
    notes: notes.join("\n"),
    password: valueOf("password"),
    hint: valueOf("hint"),
    width,
    height: rows.length,
    cells: encodeUtf8(rows.map((row) => row.padEnd(width)).join("")),
    solutions: solution ? [{ title: "Solution", notes: "", data: encodeUtf8(solution) }] : [],
  };
}

/** A grid, with the comments that belong to it. */
interface Entry {
  comments: string[];
  rows: string[];
  /** The comments that touch its last row. */
  below: string[];
}

function keyOf(comment: string): string | undefined {
  return FIELD.exec(comment)?.[1].toLowerCase();
}

/**
 * Comments right under a grid are the next grid's if that has none: from their title on, and also the fields
 * before it that the upper grid has already. `isTouching` says that they touch both grids.
 */
function handDown({ comments, below }: Entry, isTouching: boolean): string[] {
  const isTitle = (comment: string): boolean => !keyOf(comment);
  if (!isTouching && !(comments.some(isTitle) && below.some(isTitle))) return [];
  const taken = new Set(comments.map(keyOf));
  const start = below.findIndex((comment) => isTitle(comment) || taken.has(keyOf(comment)));
  return start < 0 ? [] : below.splice(start);
}

export function readGridLevels({ name: file, bytes }: NamedFile, encoding?: string): GridLevel[] {
  const entries: Entry[] = [];
  let comments: string[] = [];
  /** The grid that no blank line has ended yet. */
  let open: Entry | undefined;
  const lines = decodeText({ name: file, bytes }, encoding).split("\n");
  for (const [index, text] of lines.entries()) {
    const row = text.trimEnd();
    const fail = (column: number, message: string): never => {
      throw new InputError({ file, line: index + 1, column, message });
    };
    if (row === "") open = undefined;
    else if (row.startsWith(";")) {
      const stray = /^;\s*solution\s*:[lurde.\s]*([^lurde.\s])/iu.exec(row);
      if (stray) fail(stray[0].length, `${quoted(stray[1])} is not a move; use l, u, r, d, e and .`);
      // Only the last paragraph above a grid is the level's: the file may have a header.
      if (lines[index - 1]?.trim() === "") comments = [];
      (open?.below ?? comments).push(row.slice(1).trim());
    } else {
      if (/[^ -~]/.test(row)) fail(row.search(/[^ -~]/) + 1, "a cell must be a printable ASCII character");
      if (!open || open.below.length > 0) {
        const above = entries.at(-1);
        if (above && comments.length === 0) comments = handDown(above, above === open);
        entries.push((open = { comments, rows: [], below: [] }));
        comments = [];
      }
      if (row.length > MAX_SIDE || open.rows.push(row) > MAX_SIDE)
        fail(1, `a map is at most ${MAX_SIDE} cells a side`);
    }
  }
  if (entries.length === 0) throw new InputError({ file, message: "there are no levels" });
  return entries.map((entry) => levelOf([...entry.comments, ...entry.below], entry.rows));
}

function rowsOf(level: GridLevel, losses: Losses): string[] {
  const { width, height, cells } = level;
  for (const cell of cellsWhere(level, (at) => cells[at] < SPACE || cells[at] > 0x7e))
    losses.add("the cell at @ is no printable character", cell);
  const all = Array.from({ length: height }, (_, y) =>
    String.fromCharCode(...cells.subarray(y * width, (y + 1) * width))
      .replace(/[^ -~]/g, "?")
      .trimEnd(),
  );
  all.forEach((row, y) => {
    if (row === "") losses.add("the row at @ has only spaces, so it would be left out", { x: 0, y });
    if (row.startsWith(";"))
      losses.add('the ";" at @ would begin a comment, so its row would be left out', { x: 0, y });
  });
  if (all.every((row) => row.length < width))
    losses.add("the last column has only spaces, so it would be left out");
  return all.filter((row) => row !== "" && !row.startsWith(";"));
}

function commentsOf(
  { title, notes, author, password, hint, solutions }: GridLevel,
  losses: Losses,
): string[] {
  if (solutions.length > 1) losses.add("only a level's first solution has a place");
  if (hint !== oneLine(hint)) losses.add("the hint would become one line");
  const prose = notes ? [title, ...notes.split("\n")] : [title];
  if (prose.some((line) => FIELD.test(line.trim())))
    losses.add(
      'a title or note that begins like "hint:" would be read as that field, so it would be left out',
    );
  const fields = Object.entries({
    author,
    password,
    hint,
    solution: solutions[0] && storedLetters(solutions[0]),
  });
  const lines = [
    ...prose.map((line) => (FIELD.test(line.trim()) ? "" : line)),
    ...fields.flatMap(([key, value]) => (value ? `${key}: ${value}` : [])),
  ];
  return lines.map((line) => `; ${oneLine(line)}`.trimEnd());
}

function leftToOtherFiles({ title, author, notes, cartridge }: GridPack): Problem[] {
  const hasTitle = title !== "" && title !== cartridge.rom.name;
  return [
    ...leftOut(
      "levels.txt",
      [hasTitle && "the pack's title", !!author && "the pack's author"],
      "game.json can hold that",
    ),
    ...leftOut("levels.txt", [!!notes && "the pack's notes"], "to keep that, also convert or save to .cart"),
  ];
}

export function writeGridLevels(pack: GridPack): WrittenPack {
  const { levels } = pack;
  if (!levels.every(isGrid))
    throw new InputError({ message: "the levels of this game can only be in a cartridge" });
  const losses: Problem[] = [];
  const paragraphs = levels.flatMap((level, index) => {
    const lost = new Losses();
    const rows = rowsOf(level, lost);
    const lines = [...commentsOf(level, lost), ...rows];
    losses.push(...lost.list(index + 1));
    return rows.length > 0 ? `${lines.join("\n")}\n` : [];
  });
  return {
    files: [{ name: "levels.txt", bytes: encodeUtf8(paragraphs.join("\n")) }],
    losses,
    warnings: leftToOtherFiles(pack),
  };
}
