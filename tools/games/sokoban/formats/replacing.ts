/** What a Sokoban file holds beyond its pack, and how a file in its place keeps that. */
import { decodeText } from "../../../io/encodings.ts";
import type { NamedFile } from "../../../io/files.ts";
import { encodeUtf8 } from "../../../io/text.ts";
import { unknownMarkup } from "../../../io/unknown-markup.ts";
import { rootName } from "../../../io/xml.ts";
import { splitLines } from "./lines.ts";

const SLC_ELEMENTS = [
  "sokobanlevels",
  "title",
  "description",
  "email",
  "url",
  "levelcollection",
  "level",
  "l",
];
const SLC_ATTRIBUTES = ["copyright", "maxwidth", "maxheight", "id", "width", "height", "notes"];
/** How many lines on a line is looked for in the new text. */
const REACH = 200;

/** Each line, and whether it is a `::` comment, which the reader drops. */
function linesOf(text: string): { text: string; isComment: boolean }[] {
  const read = new Set(splitLines(text).map(({ number }) => number));
  return text.split("\n").map((line, index) => ({ text: line.trimEnd(), isComment: !read.has(index + 1) }));
}

export function sokobanExtras(file: NamedFile, encoding?: string): Map<string, string> {
  const text = decodeText(file, encoding);
  if (rootName(text) === "sokobanlevels")
    return new Map(unknownMarkup(text, SLC_ELEMENTS, SLC_ATTRIBUTES).map((words) => [words, words]));
  const comments = linesOf(text).filter(({ isComment }) => isComment);
  return new Map(comments.map((comment) => [comment.text, "its :: comments"]));
}

/** Puts each `::` comment of the earlier file after the last line before it that the new text has too. */
export function withComments(written: Uint8Array, earlier: NamedFile, encoding?: string): Uint8Array {
  const old = linesOf(decodeText(earlier, encoding));
  if (!old.some(({ isComment }) => isComment)) return written;
  const text = new TextDecoder().decode(written);
  const lines = text.split("\n");
  // A comment inside a `Comment:` block would become a note.
  const sheltered = new Set(
    splitLines(text).flatMap(({ number, sheltered }) => (sheltered ? number - 1 : [])),
  );
  const above = new Map<number, string[]>();
  let next = 0;
  for (const line of old) {
    if (line.isComment) {
      while (sheltered.has(next)) next++;
      if (!above.has(next)) above.set(next, []);
      above.get(next)!.push(line.text);
    } else {
      const reach = line.text === "" ? 1 : REACH;
      next = Math.min(next + lines.slice(next, next + reach).indexOf(line.text) + 1, lines.length - 1);
    }
  }
  return encodeUtf8(lines.flatMap((line, index) => [...(above.get(index) ?? []), line]).join("\n"));
}
