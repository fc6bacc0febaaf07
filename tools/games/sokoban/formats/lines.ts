/** Splits Sokoban text into lines, without mail quotes and hidden comments. */
import { BLOCK_END, BLOCK_START } from "./notes.ts";
import { type Line, mayBeRow } from "./rows.ts";

const QUOTE = /^ ?>(?: ?>)*/;

/** What the line says, without the ";" that marks it as text. */
export function content({ text }: Line): string {
  return text.replace(/^\s*; ?/, "");
}

export function isBlank(line: Line): boolean {
  return !line.sheltered && content(line) === "";
}

export function asTitle({ text }: Line): string {
  return text.replace(/^[;\s]+/, "");
}

/** Marks each `Comment:` block, if it is closed before another opens. */
function shelterComments(lines: Line[]): void {
  let open = -1;
  lines.forEach(({ text }, index) => {
    if (open >= 0 && BLOCK_END.test(text)) {
      for (let inside = open; inside <= index; inside++) lines[inside].sheltered = true;
      lines[open].text = lines[open].text.replace(BLOCK_START, "");
      lines[index].text = "";
      open = -1;
    } else if (BLOCK_START.test(text)) open = index;
  });
}

/** Takes the quote marks off a passage if it holds a board. Other quotations stay as notes. */
function unquote(passage: Line[]): void {
  const bare = passage.map(({ text }) => text.replace(QUOTE, ""));
  if (!bare.some((text) => /[#@]/.test(text) && mayBeRow(text))) return;
  const spaced = bare.every((text) => text === "" || text.startsWith(" "));
  passage.forEach((line, index) => (line.text = bare[index].slice(spaced ? 1 : 0)));
  shelterComments(passage);
}

export function splitLines(text: string): Line[] {
  const lines = text
    .split("\n")
    .map((line, index) => ({ text: line.trimEnd(), number: index + 1, sheltered: false }));
  shelterComments(lines);
  for (let start = 0; start < lines.length; start++) {
    if (lines[start].sheltered || !QUOTE.test(lines[start].text)) continue;
    let end = start;
    while (
      end < lines.length &&
      !lines[end].sheltered &&
      (lines[end].text === "" || QUOTE.test(lines[end].text))
    )
      end++;
    unquote(lines.slice(start, end));
    start = end;
  }
  return lines.filter((line) => line.sheltered || !/^\s*::/.test(line.text));
}
