/** The story in a CCX: which pages there are, and which level each is for. */
import { XmlCdata, XmlElement, XmlText } from "@rgrove/parse-xml";
import type { StoryPage } from "../../../../vm/types.ts";
import { InputError, type Problem } from "../../../io/problem.ts";
import { lineCounter } from "../../../io/text.ts";
import { quoted } from "../../../io/wording.ts";
import { attribute, childrenNamed, escapeText } from "../../../io/xml.ts";
import type { ChipsLevel } from "../level.ts";
import { readHtmlPage, readPlainPage } from "./story-text.ts";

const MAX_STORY_PAGES = 10_000;
const MAX_STORY_CHARACTERS = 1_000_000;
/** HTML that was escaped as a whole has such a tag. Without one, as in "press <left>", a bracket is text. */
const SURE_TAG = /<(\/[a-z]|(br|p|hr|img)\b)/i;

type Content = XmlElement["children"];

/** A page as the XML has it. */
interface Passage {
  content: Content;
  format: string;
  isEpilogue: boolean;
}

const isElement = (node: Content[number]): node is XmlElement => node instanceof XmlElement;
const textOf = (content: Content): string =>
  content.map((node) => (node instanceof XmlText ? node.text : "")).join("");

/** HTML that is written as elements of the XML, whose parser has already read the references in its text. */
function markupOf(content: Content): string {
  const parts = content.map((node) => {
    if (isElement(node))
      return `<${node.name}>${markupOf(node.children)}${node.name.toLowerCase() === "br" ? "" : `</${node.name}>`}`;
    return node instanceof XmlCdata ? node.text : escapeText(textOf([node]));
  });
  return parts.join("");
}

/** Nothing for a page of plain text. */
function htmlOf({ content, format }: Passage): string | undefined {
  if (content.some(isElement)) return markupOf(content);
  if (format.trim().toLowerCase() !== "html") return undefined;
  const text = textOf(content);
  const isMarkup = content.some((node) => node instanceof XmlCdata) || SURE_TAG.test(text);
  return isMarkup ? text : text.replaceAll("<", "&lt;");
}

/** The pages inside an element. In a prologue or an epilogue, what is outside any `page` makes a page too. */
function passagesIn(element: XmlElement, outer: Omit<Passage, "content">): Passage[] {
  const name = element.name.toLowerCase();
  const setting = {
    format: attribute(element, "format") || outer.format,
    isEpilogue: outer.isEpilogue || name === "epilogue",
  };
  if (name === "page") return [{ ...setting, content: element.children }];
  const holdsText = name === "prologue" || name === "epilogue";
  const passages: Passage[] = [];
  let loose: Content | undefined;
  for (const node of element.children) {
    if (isElement(node) && /^(prologue|epilogue|page)$/i.test(node.name)) {
      for (const passage of passagesIn(node, setting)) passages.push(passage);
      loose = undefined;
    } else if (loose) loose.push(node);
    else if (holdsText && (isElement(node) || textOf([node]).trim()))
      passages.push({ ...setting, content: (loose = [node]) });
  }
  return passages;
}

/** Gives the levels their pages, and warns of pages for no level. Throws InputError past the limits. */
export function applyStory(levels: ChipsLevel[], root: XmlElement, text: string, file: string): Problem[] {
  let pageCount = 0;
  let characters = 0;
  function readPage(passage: Passage): StoryPage | [] {
    const html = htmlOf(passage);
    const source = html ?? textOf(passage.content);
    characters += source.length;
    if (++pageCount > MAX_STORY_PAGES || characters > MAX_STORY_CHARACTERS) {
      const message = `the story is left out: it has more than ${MAX_STORY_PAGES} pages or ${MAX_STORY_CHARACTERS} characters`;
      throw new InputError({ file, message });
    }
    const paragraphs = html === undefined ? readPlainPage(source) : readHtmlPage(source);
    return paragraphs.length > 0 ? { isEpilogue: passage.isEpilogue, paragraphs } : [];
  }

  // Of levels that share a number the first gets the story, so that they do not multiply it.
  const byNumber = new Map(levels.toReversed().map((level) => [level.number, level]));
  const stories = new Map<ChipsLevel, StoryPage[]>();
  const warnings: Problem[] = [];
  const lineAt = lineCounter(text);
  const outer = { format: attribute(root, "format"), isEpilogue: false };
  const levelElements = new Set(childrenNamed(root, "level"));
  for (const element of root.children.filter(isElement)) {
    const pages = passagesIn(element, outer).flatMap(readPage);
    if (pages.length === 0) continue;
    const number = levelElements.has(element) ? attribute(element, "number") : "";
    const level = number ? byNumber.get(Number(number)) : undefined;
    if (level) stories.set(level, [...(stories.get(level) ?? []), ...pages]);
    else {
      const cause = number ? `the pack has no level ${quoted(number)}` : "it names no level";
      const message = `this story is left out, because ${cause}`;
      warnings.push({ severity: "warning", file, line: lineAt(element.start), message });
    }
  }
  for (const [level, pages] of stories)
    level.story = pages.sort((first, second) => Number(first.isEpilogue) - Number(second.isEpilogue));
  return warnings;
}
