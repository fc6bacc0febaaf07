/** Reads a `shelf.json`, which lists a site's packs and says more of each. docs/publishing.md has its keys. */
import { basename, dirname, isAbsolute, join } from "node:path";
import * as v from "valibot";
import { readJson } from "../../io/source-files.ts";
import { anyOf } from "../../io/wording.ts";
import type { ColourScheme } from "../../media/art/recolour.ts";
import { readFile } from "../../node/files.ts";
import { describeIssue, objectOf, TEXT } from "../../node/game-manifest.ts";
import { CARRIED, PLASTICS } from "../../packs/listing.ts";

const LIST = "must be a list";
const COLOUR = v.pipe(TEXT, v.regex(/^#[\da-f]{6}$/i, "must be a colour such as #25b0a6"));
const SCHEME = objectOf({
  backdrop: v.optional(COLOUR),
  ramps: v.array(
    objectOf({ pictures: v.array(TEXT, LIST), replace: v.record(COLOUR, COLOUR, "must be an object") }),
    LIST,
  ),
});
const ID = v.pipe(
  TEXT,
  v.regex(/^[a-z\d][a-z\d-]{0,59}$/, "must be at most 60 small letters, digits and hyphens"),
  v.notValue(CARRIED, `must not be "${CARRIED}", which addresses use for a served pack`),
);
const LINK = v.pipe(
  objectOf({
    text: TEXT,
    url: v.optional(v.pipe(TEXT, v.regex(/^(https?:\/\/|\.{0,2}\/)/, "must begin with https://, ./ or /"))),
    file: v.optional(TEXT),
  }),
  v.check(({ url, file }) => !url !== !file, 'must have either a "url" or a "file"'),
);
const ENTRY = objectOf({
  path: TEXT,
  with: v.optional(v.array(TEXT, LIST)),
  id: v.optional(ID),
  title: v.optional(TEXT),
  author: v.optional(TEXT),
  about: v.optional(TEXT),
  difficulty: v.optional(TEXT),
  colour: v.optional(v.picklist(PLASTICS, `must be ${anyOf([...PLASTICS])}`)),
  link: v.optional(LINK),
  recolour: v.optional(TEXT),
});
const SHELF = objectOf({
  title: v.optional(TEXT),
  tagline: v.optional(TEXT),
  sharedStorage: v.optional(v.boolean("must be true or false")),
  packs: v.array(
    v.pipe(
      v.unknown(),
      v.transform((entry) => (typeof entry === "string" ? { path: entry } : entry)),
      ENTRY,
    ),
    LIST,
  ),
});

export type ShelfEntry = v.InferOutput<typeof ENTRY>;
export type ShelfFile = v.InferOutput<typeof SHELF>;

export function isShelfFile(path: string): boolean {
  return /(^|\.)shelf\.json$/.test(basename(path));
}

/** Its paths, which start from its own folder, are given as from the working one. */
export function readShelfFile(path: string): ShelfFile {
  const shelf = readJson(readFile(path), SHELF, describeIssue);
  const beside = (name: string): string => (isAbsolute(name) ? name : join(dirname(path), name));
  const packs = shelf.packs.map((entry) => ({
    ...entry,
    path: beside(entry.path),
    with: entry.with?.map(beside),
    recolour: entry.recolour && beside(entry.recolour),
    link: entry.link && { ...entry.link, file: entry.link.file && beside(entry.link.file) },
  }));
  return { ...shelf, packs };
}

export function readColourScheme(path: string): ColourScheme {
  return readJson(readFile(path), SCHEME, describeIssue);
}
