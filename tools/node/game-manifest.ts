/** Reads the JSON that describes a game: `game.json` (docs/own-game.md) and `legend.json` (docs/art.md). */
import { basename, join, resolve } from "node:path";
import * as v from "valibot";
import { MAX_LEGEND } from "../../vm/cartridge/sections.ts";
import { MAP_LAYERS, MAX_BUTTONS, MAX_MAP_LAYERS } from "../../vm/registers.ts";
import type { LegendEntry, LevelCharacter } from "../../vm/types.ts";
import { InputError } from "../io/problem.ts";
import { readJson } from "../io/source-files.ts";
import { quoted } from "../io/wording.ts";
import { readFile } from "./files.ts";

/** How an editor shows one character of a level. */
interface Character {
  name: string;
  pictures?: string[];
}

export interface Manifest {
  /** By default the folder's name. */
  rules: string;
  namesRules: boolean;
  name: string;
  help: string;
  title: string;
  author: string;
  realtime: boolean;
  layers: number;
  buttons?: string[];
  assets: string[];
  levels: string;
  characters?: Record<string, Character>;
}

const MAX_PICTURES = 8;
/** What fits a touch button. */
const MAX_BUTTON_NAME = 6;
export const TEXT = v.string("must be a string");

export function objectOf<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, received, input }) => {
    if (expected === "never")
      return `unknown key ${quoted(String(input))}; there are: ${Object.keys(entries).join(", ")}`;
    return received === "undefined" ? `${expected} is missing` : "must be an object";
  });
}

const CHARACTERS = v.pipe(
  v.custom<object>((value) => !Array.isArray(value), "must be an object"),
  v.record(
    v.pipe(v.string(), v.regex(/^[ -~]$/, "must be one printable ASCII character")),
    objectOf({
      name: TEXT,
      pictures: v.optional(
        v.pipe(
          v.array(TEXT, "must be a list of picture names"),
          v.maxLength(MAX_PICTURES, `must have at most ${MAX_PICTURES} pictures`),
        ),
      ),
    }),
    "must be an object",
  ),
);

const LAYERS = v.message(
  v.pipe(v.number(), v.integer(), v.minValue(MAP_LAYERS), v.maxValue(MAX_MAP_LAYERS)),
  `must be a whole number from ${MAP_LAYERS} to ${MAX_MAP_LAYERS}`,
);

const BUTTON = v.message(
  v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_BUTTON_NAME)),
  `must be a name of 1 to ${MAX_BUTTON_NAME} characters`,
);
const BUTTONS = v.message(
  v.pipe(v.array(BUTTON), v.maxLength(MAX_BUTTONS)),
  `must be a list of at most ${MAX_BUTTONS} names`,
);

const FOLDERS = v.message(
  v.pipe(
    v.union([v.string(), v.array(v.string())]),
    v.transform((given) => [given].flat()),
    v.nonEmpty(),
  ),
  "must be a folder, or a list of folders",
);

/** For example `"characters": "#": "name" must be a string`. */
export function describeIssue({ path, type, message }: v.BaseIssue<unknown>): string {
  const keys = (path ?? []).map(({ key }) =>
    typeof key === "number" ? `entry ${key + 1}` : quoted(String(key)),
  );
  const namesItsKey = type === "strict_object" && path?.at(-1)?.origin === "key";
  return namesItsKey ? [...keys.slice(0, -1), message].join(": ") : `${keys.join(": ")} ${message}`;
}

export function readManifest(folder: string): Manifest {
  const folderName = basename(resolve(folder));
  const keys = objectOf({
    rules: v.optional(TEXT),
    name: v.optional(TEXT, folderName),
    help: v.optional(TEXT, ""),
    title: v.optional(TEXT, ""),
    author: v.optional(TEXT, ""),
    realtime: v.optional(v.boolean("must be a boolean"), false),
    layers: v.optional(LAYERS, MAP_LAYERS),
    buttons: v.optional(BUTTONS),
    assets: v.optional(FOLDERS, "."),
    levels: v.optional(TEXT, "levels.txt"),
    characters: v.optional(CHARACTERS),
  });
  const schema = v.pipe(v.unknown(), v.transform(Object), keys);
  const { rules, ...rest } = readJson(readFile(join(folder, "game.json")), schema, describeIssue);
  return { ...rest, rules: rules ?? folderName, namesRules: rules !== undefined };
}

/** In the order of the palette. */
export function levelCharacters(
  folder: string,
  given: Record<string, Character>,
  known: string[],
): LevelCharacter[] {
  return Object.entries(given).map(([character, { name, pictures = [] }]) => {
    const unknown = pictures.find((picture) => !known.includes(picture));
    if (unknown === undefined) return { character, name, pictures };
    const message = `"characters": ${quoted(character)}: the art has no picture ${quoted(unknown)}`;
    throw new InputError({ file: join(folder, "game.json"), message });
  });
}

/** A single entry need not be in a list. */
export function readLegend(file: string, pictures: string[]): LegendEntry[] {
  const spoken = v.pipe(
    v.record(v.picklist(pictures), v.union([TEXT, v.pipe(v.array(TEXT), v.maxLength(MAX_LEGEND))])),
    v.transform((given) =>
      Object.entries(given).map(([picture, names]) => ({ picture, names: [names!].flat() })),
    ),
  );
  const entry = v.object({
    pictures: v.array(v.picklist(pictures)),
    name: TEXT,
    text: TEXT,
    spoken: v.optional(spoken),
  });
  const schema = v.pipe(
    v.unknown(),
    v.transform((value) => [value].flat()),
    v.array(entry),
  );
  const legend = readJson(
    readFile(file),
    schema,
    ({ path }) =>
      `entry ${Number(path?.[0].key) + 1} needs ` +
      (path?.[1]?.key === "spoken"
        ? `a name, or a list of names, for each picture in "spoken"`
        : "a name, a text and a list of the art's pictures"),
  );
  if (legend.length <= MAX_LEGEND && legend.every((one) => one.pictures.length <= MAX_LEGEND)) return legend;
  throw new InputError({
    file,
    message: `a legend has at most ${MAX_LEGEND} entries, and an entry as many pictures`,
  });
}
