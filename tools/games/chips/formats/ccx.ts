/** CCX: credits for a DAT pack, in XML. Its story pages are not read. */
import { XmlElement } from "@rgrove/parse-xml";
import { InputError } from "../../../core/problem.ts";
import { oneLine, tidyNotes } from "../../../core/text.ts";
import { attribute, childrenNamed, parseRoot } from "../../../core/xml.ts";
import type { ChipsPack } from "../level.ts";

const MAX_TITLE = 80;

/** Adds the credits that the pack lacks. A short description serves as its title. */
export function applyCcx(pack: ChipsPack, text: string, file: string): void {
  const root = parseRoot(text);
  if (!(root instanceof XmlElement)) throw new InputError({ file, ...root });
  const description = oneLine(attribute(root, "description"));
  if (description.length <= MAX_TITLE) pack.title ||= description;
  const notes = [description, oneLine(attribute(root, "copyright"))];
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
}
