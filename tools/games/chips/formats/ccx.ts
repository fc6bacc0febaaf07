/** CCX: credits and story for a DAT pack, in XML. */
import { XmlElement, XmlText } from "@rgrove/parse-xml";
import type { RulesMarks, StoryPage } from "../../../../vm/types.ts";
import { InputError } from "../../../io/problem.ts";
import { oneLine, tidyNotes } from "../../../io/text.ts";
import { attribute, childrenNamed, escapeAttribute, parseRoot } from "../../../io/xml.ts";
import { CHIPS } from "../info.ts";
import type { ChipsLevel, ChipsPack } from "../level.ts";
import { readHtmlPage, readPlainPage, writeHtmlPage } from "./story-text.ts";

const MAX_TITLE = 80;
const MAX_STORY_PAGES = 10_000;
const MAX_STORY_CHARACTERS = 1_000_000;
const PARTS = ["prologue", "epilogue"];
/** The attributes that say whether a level works under some rules. Pedantic is Tile World's strictest Lynx. */
const MARKS = [...CHIPS.rulesets.map(({ id }) => id), "pedantic"];

/** HTML is usually in CDATA, but may be written as elements of the XML. */
function markupOf({ children }: XmlElement): string {
  const parts = children.map((child) => {
    if (child instanceof XmlElement)
      return `<${child.name}>${markupOf(child)}${child.name.toLowerCase() === "br" ? "" : `</${child.name}>`}`;
    return child instanceof XmlText ? child.text : "";
  });
  return parts.join("");
}

/** By level number. Throws InputError past the limits. */
function readStories(root: XmlElement, file: string): Map<number, StoryPage[]> {
  const stories = new Map<number, StoryPage[]>();
  const defaultFormat = attribute(root, "format");
  let [pages, characters] = [0, 0];
  function readPage(page: XmlElement, part: string): StoryPage {
    const isHtml = (attribute(page, "format") || defaultFormat).toLowerCase() === "html";
    const text = isHtml ? markupOf(page) : page.text;
    characters += text.length;
    if (++pages > MAX_STORY_PAGES || characters > MAX_STORY_CHARACTERS) {
      const message = `the story is left out: it has more than ${MAX_STORY_PAGES} pages or ${MAX_STORY_CHARACTERS} characters`;
      throw new InputError({ file, message });
    }
    return {
      isEpilogue: part === "epilogue",
      paragraphs: isHtml ? readHtmlPage(text) : readPlainPage(text),
    };
  }
  for (const level of childrenNamed(root, "level")) {
    const story = PARTS.flatMap((part) =>
      childrenNamed(level, part)
        .flatMap((element) => childrenNamed(element, "page"))
        .map((page) => readPage(page, part)),
    ).filter(({ paragraphs }) => paragraphs.length > 0);
    if (story.length > 0) stories.set(Number(attribute(level, "number")), story);
  }
  return stories;
}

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

/** Adds the credits that the pack lacks, the marks and the story. A short description serves as the pack's title. */
export function applyCcx(pack: ChipsPack, text: string, file: string): void {
  const root = parseRoot(text);
  if (!(root instanceof XmlElement)) throw new InputError({ file, ...root });
  const description = oneLine(attribute(root, "description"));
  if (description.length <= MAX_TITLE) pack.title ||= description;
  const notes = [description, attribute(root, "copyright").split("\n").map(oneLine).join("\n")];
  pack.notes ||= tidyNotes(notes.filter((note) => note !== pack.title).join("\n"));
  const author = oneLine(attribute(root, "author"));
  pack.author ||= author;
  const authors = new Map(
    childrenNamed(root, "level").map((level) => [
      Number(attribute(level, "number")),
      attribute(level, "author"),
    ]),
  );
  for (const level of pack.levels) level.author ||= oneLine(authors.get(level.number) ?? "") || author;
  applyMarks(pack, root);
  const stories = readStories(root, file);
  for (const level of pack.levels) {
    if (stories.has(level.number)) level.story = stories.get(level.number);
    // Levels that share a number do not multiply the story.
    stories.delete(level.number);
  }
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
