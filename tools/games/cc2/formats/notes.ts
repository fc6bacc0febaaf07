/** The notes of a `.c2m`, in which markers such as `[CLUE]` bring hints and settings. */
import { tidyNotes } from "../../../io/text.ts";
import type { Cc2Level } from "../level.ts";

export type Notes = Pick<Cc2Level, "notes" | "moreHints" | "jetPeriod">;

/** A hint starts on the line after its marker, and needs a `[` to end it. */
const HINT = /^\[CLUE\][^\n]*\n([^[]*)(?=\[)/;
const JET_LIFE = /^\[JETLIFE\]\s*(\d*)/;
export const CODE_MARKER = "[COM]";

export function readNotes(text: string): Notes {
  const read: Notes = { notes: "", moreHints: [], jetPeriod: 0 };
  let rest = text;
  for (let start; (start = rest.search(/\[(CLUE|JETLIFE)\]/)) >= 0;) {
    read.notes += rest.slice(0, start);
    rest = rest.slice(start);
    const hint = HINT.exec(rest);
    const jetLife = JET_LIFE.exec(rest);
    if (hint) read.moreHints.push(hint[1].trim());
    if (jetLife) read.jetPeriod = Number(jetLife[1]);
    rest = rest.slice((hint ?? jetLife ?? /^.*/.exec(rest)!)[0].length);
  }
  return { ...read, notes: tidyNotes(read.notes + rest) };
}

export function writeNotes({ notes, moreHints, jetPeriod }: Notes): string {
  const hints = moreHints.length > 0 ? [...moreHints.map((hint) => `[CLUE]\n${hint}`), "[CLUE]"] : [];
  return [jetPeriod > 0 && `[JETLIFE]${jetPeriod}`, ...hints, notes].filter(Boolean).join("\n");
}
