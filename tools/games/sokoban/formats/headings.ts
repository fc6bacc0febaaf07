/** Paragraphs that belong to the board below them. By the rules of .sok they would be notes on the one above. */
import { asTitle, content, isBlank } from "./lines.ts";
import { looksLikeMoves } from "./lurd.ts";
import { isWordsOrMoves } from "./move-words.ts";
import { hasKnownKey, valueOf } from "./notes.ts";
import type { Line } from "./rows.ts";

export interface Heading {
  title: string;
  notes: Line[];
}

/** The last paragraph of the text above a board. */
interface Paragraph {
  start: number;
  lines: Line[];
  touchesBoard: boolean;
  hasTitleKey: boolean;
  /** It is set off from the board above, and holds no moves and no `Comment:` block. */
  isFree: boolean;
}

/** Such as "Level 12" or "; 12". */
const NUMBERED = /^\W*(\p{L}+\W+)?\d+\W*$/u;

function hasKey(lines: Line[], key: string): boolean {
  return lines.some((line) => !line.sheltered && valueOf(content(line), key) !== undefined);
}

function lastParagraph(gap: Line[], index: number): Paragraph {
  const end = gap.findLastIndex((line) => !isBlank(line)) + 1;
  const start = gap.slice(0, end).findLastIndex(isBlank) + 1;
  const lines = gap.slice(start, end);
  const touchesBoard = end === gap.length;
  const isMoves = (text: string, row: number): boolean =>
    looksLikeMoves(text) && !(row === 0 && touchesBoard && isWordsOrMoves(text));
  const isPlain = ({ text, sheltered }: Line, row: number): boolean =>
    !sheltered && !isMoves(text, row) && !/^\W*(solution|moves)/i.test(text);
  return {
    start,
    lines,
    touchesBoard,
    hasTitleKey: hasKey(lines, "title"),
    isFree: lines.length > 0 && (start > 0 || index === 0) && lines.every(isPlain),
  };
}

/** The last line of prose; failing that, the first with a key of its own, such as "Maze: 1". */
function titleLine(lines: Line[]): Line | undefined {
  const named = lines.filter((line) => /[\p{L}\d]/u.test(line.text) && !hasKnownKey(asTitle(line)));
  return named.findLast(({ text }) => !text.includes(": ")) ?? named[0];
}

function chooseHeadings(paragraphs: Paragraph[], end: Line[]): boolean[] {
  const isEverywhere = paragraphs.length > 1 && !hasKey(end, "title");
  if (isEverywhere && paragraphs.every((one) => one.hasTitleKey && (one.touchesBoard || one.isFree)))
    return paragraphs.map(() => true);
  const mayHead = (one: Paragraph): boolean => one.isFree && !one.hasTitleKey && !!titleLine(one.lines);
  const allHead = isEverywhere && !hasKey(end, "author") && paragraphs.every(mayHead);
  const chosen = paragraphs.map(
    (one) =>
      one.lines.length > 1 &&
      mayHead(one) &&
      (allHead || (one.touchesBoard && NUMBERED.test(one.lines[0].text))),
  );
  // The file's own header may run into the first title, so that paragraph must be like another.
  chosen[0] &&= paragraphs.some(
    ({ lines }, index) => index > 0 && chosen[index] && lines.length >= paragraphs[0].lines.length,
  );
  return chosen;
}

/** `gaps` is the text before each board and after the last. Removes each board's heading from it, if it has one. */
export function takeHeadings(gaps: Line[][]): (Heading | null)[] {
  const paragraphs = gaps.slice(0, -1).map(lastParagraph);
  return chooseHeadings(paragraphs, gaps[gaps.length - 1]).map((isChosen, index) => {
    if (!isChosen) return null;
    const { start, lines, hasTitleKey } = paragraphs[index];
    gaps[index].length = start;
    const title = hasTitleKey ? undefined : titleLine(lines);
    return { title: title ? asTitle(title) : "", notes: lines.filter((line) => line !== title) };
  });
}
