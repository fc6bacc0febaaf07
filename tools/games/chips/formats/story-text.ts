/** The text of a CCX page to paragraphs and back. Of HTML, only breaks and emphasis are kept. */
import { decodeHTML } from "entities/decode";
import type { StorySpan } from "../../../../vm/types.ts";
import { escapeText } from "../../../io/xml.ts";

/** Each alternative reads on to a mark or the end and then matches, so the time is linear. */
const TOKEN = /<!--[^]*?(?:-->|$)|<[!?][^>]*>?|<(\/?)([a-z][a-z\d]*)[^>]*>?|([^<]+|<)/gi;
const BLOCKS = /^(p|div|h[1-6]|li|tr|hr|center|blockquote|pre|dt|dd)$/;
const UNSEEN = /^(script|style|title)$/;
const ITALIC = /^(i|em|cite)$/;
const BOLD = /^(b|strong|h[1-6])$/;

function tidy(text: string): string {
  return text.replace(/[ \t\r\n]+/g, " ").replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "");
}

export function readHtmlPage(html: string): StorySpan[][] {
  const paragraphs: StorySpan[][] = [[]];
  const open = { italic: 0, bold: 0 };
  let unseen = "";
  // White space is added only when more text follows it in its paragraph.
  let gap = "";
  function add(text: string): void {
    const spans = paragraphs[paragraphs.length - 1];
    const words = text.replace(/^ | $/g, "");
    if (text.startsWith(" ")) gap ||= " ";
    if (words === "") return;
    const [italic, bold, last] = [open.italic > 0, open.bold > 0, spans.at(-1)];
    if (last) last.text += gap;
    if (last?.italic === italic && last.bold === bold) last.text += words;
    else spans.push({ text: words, italic, bold });
    gap = text.endsWith(" ") ? " " : "";
  }
  for (const [, closing, tag = "", text] of html.matchAll(TOKEN)) {
    const name = tag.toLowerCase();
    if (unseen) unseen = closing && name === unseen ? "" : unseen;
    else if (text) add(tidy(decodeHTML(text)));
    else if (UNSEEN.test(name)) unseen = closing ? "" : name;
    else if (name === "br") gap = gap === " " ? "\n" : `${gap}\n`;
    else {
      if (BLOCKS.test(name)) paragraphs.push([]);
      if (ITALIC.test(name)) open.italic = Math.max(0, open.italic + (closing ? -1 : 1));
      if (BOLD.test(name)) open.bold = Math.max(0, open.bold + (closing ? -1 : 1));
    }
  }
  return paragraphs.filter((spans) => spans.length > 0);
}

/** A blank line ends a paragraph. */
export function readPlainPage(text: string): StorySpan[][] {
  const lines = text.split("\n").map((line) => tidy(line).trim());
  const paragraphs = lines.join("\n").trim().split(/\n\n+/).filter(Boolean);
  return paragraphs.map((paragraph) => [{ text: paragraph, italic: false, bold: false }]);
}

export function writeHtmlPage(paragraphs: StorySpan[][]): string {
  const spell = ({ text, italic, bold }: StorySpan): string => {
    const plain = escapeText(text).replaceAll("\n", "<br>");
    const slanted = italic ? `<i>${plain}</i>` : plain;
    return bold ? `<b>${slanted}</b>` : slanted;
  };
  return paragraphs.map((spans) => `<p>${spans.map(spell).join("")}</p>`).join("\n");
}
