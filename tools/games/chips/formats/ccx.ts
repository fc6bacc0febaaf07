/** CCX: credits and story for a DAT pack, in XML. */
import { XmlElement } from "@rgrove/parse-xml";
import type { RulesMarks, StoryPage } from "../../../../vm/types.ts";
import { tryOrReport, type Reading } from "../../../game/reading.ts";
import { spendAuthor } from "../../../game/sources.ts";
import { InputError } from "../../../io/problem.ts";
import { occursMoreThan, oneLine, tidyNotes } from "../../../io/text.ts";
import { attribute, childrenNamed, escapeAttribute, parseRoot } from "../../../io/xml.ts";
import { CHIPS } from "../info.ts";
import type { ChipsLevel, ChipsPack } from "../level.ts";
import { applyStory } from "./ccx-story.ts";
import { writeHtmlPage } from "./story-text.ts";

const MAX_TITLE = 80;
const MAX_CHARACTERS = 20_000_000;
const MAX_MARKUP = 1_000_000;
const PARTS = ["prologue", "epilogue"];
/** The attributes that say whether a level works under some rules. Pedantic is Tile World's strictest Lynx. */
const MARKS = [...CHIPS.rulesets.map(({ id }) => id), "pedantic"];

/** An element's own marks over those that it inherits. Any value but "yes" and "no" means unknown. */
function marksOf(element: XmlElement, inherited: RulesMarks = {}): RulesMarks {
  const marks = { ...inherited };
  for (const rules of MARKS) {
    const value = attribute(element, rules).trim().toLowerCase();
    if (value === "yes" || value === "no") marks[rules] = value === "yes";
    else if (value) delete marks[rules];
  }
  return marks;
}

function applyMarks({ levels }: ChipsPack, root: XmlElement): void {
  const defaults = marksOf(root);
  const byNumber = new Map<number, RulesMarks>();
  for (const element of childrenNamed(root, "level")) {
    const number = Number(attribute(element, "number"));
    byNumber.set(number, marksOf(element, byNumber.get(number) ?? defaults));
  }
  for (const level of levels) {
    const marks = { ...level.worksUnder, ...(byNumber.get(level.number) ?? defaults) };
    if (Object.keys(marks).length > 0) level.worksUnder = marks;
  }
}

function applyAuthors(pack: ChipsPack, root: XmlElement, reading: Reading): void {
  const author = oneLine(attribute(root, "author"));
  const byNumber = new Map<number, string>();
  for (const element of childrenNamed(root, "level")) {
    const own = oneLine(attribute(element, "author"));
    if (own) byNumber.set(Number(attribute(element, "number")), own);
  }
  const authors = pack.levels.map(({ number }) => byNumber.get(number) ?? author);
  for (const each of authors) spendAuthor(reading, each, 1);
  pack.author ||= author;
  pack.levels.forEach((level, index) => (level.author ||= authors[index]));
}

/** Adds the credits that the pack lacks, the marks and the story. A short description serves as the pack's title. */
export function applyCcx(pack: ChipsPack, text: string, reading: Reading): void {
  const { file, problems } = reading;
  if (text.length > MAX_CHARACTERS || occursMoreThan(text, /[<=]/g, MAX_MARKUP)) {
    const message = `a CCX can have at most ${MAX_CHARACTERS} characters, and ${MAX_MARKUP} tags and attributes`;
    throw new InputError({ file, message });
  }
  const root = parseRoot(text);
  if (!(root instanceof XmlElement)) throw new InputError({ file, ...root });
  const description = oneLine(attribute(root, "description"));
  if (description.length <= MAX_TITLE) pack.title ||= description;
  const notes = [description, attribute(root, "copyright").split("\n").map(oneLine).join("\n")];
  pack.notes ||= tidyNotes(notes.filter((note) => note !== pack.title).join("\n"));
  applyMarks(pack, root);
  tryOrReport(problems, () => applyAuthors(pack, root, reading));
  for (const warning of applyStory(pack.levels, root, text, file)) problems.push(warning);
}

function attributes(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, value]) => value && ` ${name}="${escapeAttribute(value)}"`)
    .join("");
}

function pageLines({ paragraphs }: StoryPage): string[] {
  return ["<page><![CDATA[", writeHtmlPage(paragraphs), "]]></page>"];
}

function levelLines({ number, author, story = [], worksUnder = {} }: ChipsLevel): string[] {
  const parts = PARTS.flatMap((part) => {
    const pages = story.filter(({ isEpilogue }) => isEpilogue === (part === "epilogue"));
    return pages.length > 0 ? [`<${part}>`, ...pages.flatMap(pageLines), `</${part}>`] : [];
  });
  const marks = MARKS.filter((rules) => rules in worksUnder).map((rules) => [
    rules,
    worksUnder[rules] ? "yes" : "no",
  ]);
  const start = `<level${attributes({ number: String(number), author, ...Object.fromEntries(marks) })}`;
  return parts.length > 0 ? [`${start}>`, ...parts, "</level>"] : [`${start}/>`];
}

export function writeCcx({ title, author, notes, levels }: ChipsPack): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<levelset${attributes({ description: title, copyright: notes, author, format: "html" })}>`,
    ...levels.flatMap(levelLines),
    "</levelset>\n",
  ].join("\n");
}
