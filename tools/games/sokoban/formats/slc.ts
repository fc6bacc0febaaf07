/** SLC: Sokoban packs in XML. */
import { XmlElement } from "@rgrove/parse-xml";
import type { Credits } from "../../../game/pack.ts";
import type { Reading } from "../../../game/reading.ts";
import { spendAuthor } from "../../../game/sources.ts";
import { InputError } from "../../../io/problem.ts";
import { lineCounter, oneLine, tidyNotes } from "../../../io/text.ts";
import {
  attribute,
  childrenNamed,
  escapeAttribute,
  escapeText,
  parseRoot,
  type XmlFault,
} from "../../../io/xml.ts";
import type { SokobanLevel, SokobanPack } from "../level.ts";
import { cropBoard, paddedRows } from "./board.ts";
import { LevelCollector, refuseManyLevels, type SokobanFile } from "./collect.ts";

/** Elements that are kept as `Key: value` lines at the end of the pack's notes. */
const CONTACTS = ["Email", "Url"];
const LEVEL_TAG = /<Level[\s>]/gi;

function addLevel(
  collector: LevelCollector,
  element: XmlElement,
  lineAt: (offset: number) => number,
  author = "",
): void {
  const first = lineAt(element.start);
  const rows = childrenNamed(element, "l");
  const lines = rows.map((row) => lineAt(row.start));
  const level = cropBoard(rows.map((row) => row.text));
  if (!("cells" in level)) return collector.skip(level.message, lines[level.y] ?? first);
  level.title = oneLine(attribute(element, "id"));
  level.author = oneLine(attribute(element, "copyright")) || author;
  level.notes = tidyNotes(attribute(element, "notes"));
  collector.add(level, lines);
}

function readCredits(root: XmlElement | XmlFault): Credits {
  if (!(root instanceof XmlElement)) return { title: "", author: "", notes: "" };
  const text = (name: string): string => childrenNamed(root, name.toLowerCase())[0]?.text ?? "";
  const contacts = CONTACTS.filter((name) => text(name).trim()).map(
    (name) => `${name}: ${oneLine(text(name))}`,
  );
  return {
    title: oneLine(text("title")),
    author: oneLine(attribute(childrenNamed(root, "levelcollection")[0], "copyright")),
    notes: tidyNotes([tidyNotes(text("description")), ...contacts].join("\n")),
  };
}

/** Reads each level of a file that is not well formed as a whole. */
function salvage(text: string, fault: XmlFault, reading: Reading): SokobanFile {
  const starts = Array.from(text.matchAll(LEVEL_TAG), (match) => match.index);
  if (starts.length === 0) throw new InputError({ file: reading.file, ...fault });
  const collector = new LevelCollector(reading);
  const lineAt = lineCounter(text);
  let located = false;
  starts.forEach((start, index) => {
    const source = text.slice(start, starts[index + 1]).replace(/(<\/Level\s*>)[^]*/i, "$1");
    const element = parseRoot(source);
    if (element instanceof XmlElement)
      return addLevel(collector, element, (offset) => lineAt(start + offset));
    collector.skip(element.message, lineAt(start) + (element.line ?? 1) - 1);
    located = true;
  });
  const header = parseRoot(`${text.slice(0, starts[0])}</LevelCollection></SokobanLevels>`);
  const result = collector.finish(readCredits(header));
  if (!located) reading.problems.push({ severity: "error", file: reading.file, ...fault });
  return result;
}

export function readSlc(text: string, reading: Reading): SokobanFile {
  refuseManyLevels(text, LEVEL_TAG, reading);
  const root = parseRoot(text);
  if (!(root instanceof XmlElement)) return salvage(text, root, reading);
  const collector = new LevelCollector(reading);
  const lineAt = lineCounter(text);
  const credits = readCredits(root);
  for (const collection of childrenNamed(root, "levelcollection")) {
    const levels = childrenNamed(collection, "level");
    // The pack's author is the first collection's, so the levels of a later one keep theirs themselves.
    const stated = oneLine(attribute(collection, "copyright"));
    const author = stated === credits.author ? "" : stated;
    spendAuthor(reading, author, levels.length);
    for (const element of levels) addLevel(collector, element, lineAt, author);
  }
  return collector.finish(credits);
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapeAttribute(String(value))}"`))
    .join("");
}

function levelLines(level: SokobanLevel): string[] {
  const padded = paddedRows(level);
  const rows = padded.some((row) => !row.endsWith(" ")) ? padded.map((row) => row.trimEnd()) : padded;
  const head = attributes({
    Id: oneLine(level.title),
    Width: level.width,
    Height: level.height,
    Copyright: oneLine(level.author) || undefined,
    Notes: tidyNotes(level.notes) || undefined,
  });
  return [`    <Level${head}>`, ...rows.map((row) => `      <L>${row}</L>`), "    </Level>"];
}

function creditLines({ title, notes }: Credits): string[] {
  const element = (name: string, text: string): string => `  <${name}>${escapeText(text)}</${name}>`;
  const lines = tidyNotes(notes).split("\n");
  const contacts: string[] = [];
  for (const name of CONTACTS.toReversed()) {
    const value = new RegExp(`^${name}: (\\S.*)$`).exec(lines.at(-1) ?? "")?.[1];
    if (value === undefined || lines.at(-2) === "") continue;
    contacts.unshift(element(name, value));
    lines.pop();
  }
  return [element("Title", oneLine(title)), element("Description", lines.join("\n")), ...contacts];
}

/** Move records are left out: the format has no place for them. */
export function writeSlc(pack: SokobanPack): string {
  const collection = attributes({
    Copyright: oneLine(pack.author),
    MaxWidth: pack.levels.reduce((most, { width }) => Math.max(most, width), 0),
    MaxHeight: pack.levels.reduce((most, { height }) => Math.max(most, height), 0),
  });
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    "<SokobanLevels>",
    ...creditLines(pack),
    `  <LevelCollection${collection}>`,
    ...pack.levels.flatMap(levelLines),
    "  </LevelCollection>",
    "</SokobanLevels>\n",
  ].join("\n");
}
