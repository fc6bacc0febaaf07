/** The comments of a `levels.txt` that belong to no level, such as its header. A file that replaces it keeps them. */
import { decodeText } from "../../io/encodings.ts";
import type { NamedFile } from "../../io/files.ts";
import { encodeUtf8 } from "../../io/text.ts";

/** Each paragraph as its lines. */
function paragraphsOf(text: string): string[][] {
  const lines = text.split("\n").map((line) => line.trimEnd());
  return lines
    .join("\n")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.split("\n").filter(Boolean))
    .filter((paragraph) => paragraph.length > 0);
}

const isComment = (line: string): boolean => line.startsWith(";");
const gridOf = (paragraph: string[]): string => paragraph.filter((line) => !isComment(line)).join("\n");

/** A comment stays above the level that it was above: the one with its map, or else its title, or else its place. */
export function withLooseComments(written: Uint8Array, earlier: NamedFile, encoding?: string): Uint8Array {
  const levels = paragraphsOf(new TextDecoder().decode(written));
  const grids = levels.map(gridOf);
  const old = paragraphsOf(decodeText(earlier, encoding));
  const above = Array.from({ length: levels.length + 1 }, (): string[][] => []);
  let waiting: string[][] = [];
  let passed = 0;
  old.forEach((paragraph, at) => {
    const grid = gridOf(paragraph);
    // The last paragraph above a bare grid is that level's own, and is written with it.
    if (!grid && isComment(old[at + 1]?.[0] ?? ";")) waiting.push(paragraph);
    if (!grid) return;
    if (waiting.length > 0) {
      const places = [grids.indexOf(grid), levels.findIndex(([title]) => title === paragraph[0]), passed];
      above[
        passed === 0
          ? 0
          : Math.min(
              places.find((place) => place >= 0)!,
              levels.length,
            )
      ].push(...waiting);
    }
    waiting = [];
    passed++;
  });
  above[levels.length].push(...waiting);
  const all = above.flatMap((comments, at) => [...comments, ...levels.slice(at, at + 1)]);
  return encodeUtf8(all.map((lines) => `${lines.join("\n")}\n`).join("\n"));
}
