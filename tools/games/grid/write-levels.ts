/** Writes `levels.txt`, as levels-file.ts reads it. */
import { cellsWhere } from "../../game/cells.ts";
import type { WrittenPack } from "../../game/game.ts";
import { leftOut, Losses } from "../../game/losses.ts";
import { InputError, type Problem } from "../../io/problem.ts";
import { encodeUtf8, oneLine } from "../../io/text.ts";
import { storedLetters } from "../../replay/solutions.ts";
import { type GridLevel, type GridPack, isGrid, SPACE } from "./level.ts";
import { FIELD, MORE_HINTS } from "./levels-file.ts";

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
  { title, notes, author, password, hint, moreHints = [], solutions }: GridLevel,
  losses: Losses,
): string[] {
  if (solutions.length > 1) losses.add("only a level's first solution has a place");
  if (moreHints.length > MORE_HINTS.length) losses.add(`only ${MORE_HINTS.length + 1} hints have a place`);
  const noteLines = notes ? notes.split("\n") : [];
  const isField = (line: string): boolean => FIELD.test(line.trim());
  if (noteLines.some(isField))
    losses.add('a note that begins like "hint:" would be read as that field, so it would be left out');
  const fields = [
    ["author", author],
    ["password", password],
    ...hint.split("\n").map((line) => ["hint", line]),
    ...MORE_HINTS.flatMap((key, at) => moreHints[at]?.split("\n").map((line) => [key, line]) ?? []),
    ["solution", solutions[0] && storedLetters(solutions[0])],
  ];
  const lines = [
    isField(title) ? `title: ${title}` : title,
    ...noteLines.map((line) => (isField(line) ? "" : line)),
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
