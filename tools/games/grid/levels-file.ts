/** The levels of a game of one's own: grids of characters between blank lines. docs/own-game.md shows them. */
import type { CartridgeLevel } from "../../../vm/types.ts";
import { MAX_SIDE } from "../../core/limits.ts";
import type { NamedFile } from "../../core/pack.ts";
import { InputError } from "../../core/problem.ts";
import { decodeText, encodeUtf8, quoted } from "../../core/text.ts";

/** The width and height, then each cell's character. Short rows are padded with spaces. */
function gridData(rows: string[]): Uint8Array {
  const width = Math.max(...rows.map((row) => row.length));
  return Uint8Array.from([width, rows.length, ...encodeUtf8(rows.map((row) => row.padEnd(width)).join(""))]);
}

function levelOf(comments: string[], rows: string[]): CartridgeLevel {
  const field = /^(hint|solution|author|password)\s*:\s*(.*)/i;
  const valueOf = (key: string): string =>
    comments.map((comment) => field.exec(comment)).find((match) => match?.[1].toLowerCase() === key)?.[2] ??
    "";
  const [title = "", ...notes] = comments.filter((comment) => !field.test(comment));
  const solution = valueOf("solution");
  return {
    title,
    author: valueOf("author"),
    notes: notes.join("\n"),
    password: valueOf("password"),
    hint: valueOf("hint"),
    data: gridData(rows),
    solutions: solution ? [{ title: "Solution", notes: "", data: encodeUtf8(solution) }] : [],
  };
}

export function readGridLevels({ name: file, bytes }: NamedFile): CartridgeLevel[] {
  const levels: CartridgeLevel[] = [];
  let comments: string[] = [];
  let rows: string[] = [];
  const lines = [...decodeText(bytes).split("\n"), ""];
  for (const [index, text] of lines.entries()) {
    const row = text.trimEnd();
    const fail = (column: number, message: string): never => {
      throw new InputError({ file, line: index + 1, column, message });
    };
    if (row.startsWith(";")) {
      const stray = /^;\s*solution\s*:[lurd.\s]*([^lurd.\s])/iu.exec(row);
      if (stray) fail(stray[0].length, `${quoted(stray[1])} is not a move; use l, u, r, d and .`);
      // Only the last paragraph above a grid is the level's: the file may have a header.
      if (rows.length === 0 && lines[index - 1]?.trim() === "") comments = [];
      comments.push(row.slice(1).trim());
    } else if (row !== "") {
      if (/[^ -~]/.test(row)) fail(row.search(/[^ -~]/) + 1, "a cell must be a printable ASCII character");
      if (row.length > MAX_SIDE || rows.push(row) > MAX_SIDE)
        fail(1, `a map is at most ${MAX_SIDE} cells a side`);
    } else if (rows.length > 0) {
      levels.push(levelOf(comments, rows));
      [comments, rows] = [[], []];
    }
  }
  if (levels.length === 0) throw new InputError({ file, message: "there are no levels" });
  return levels;
}
