/** What a DAT, DAC or CCX holds that the file in its place could lack. */
import { dequal } from "dequal";
import type { Replacement } from "../../../game/game.ts";
import { startReading } from "../../../game/reading.ts";
import { decodeText } from "../../../io/encodings.ts";
import type { NamedFile } from "../../../io/files.ts";
import { InputError } from "../../../io/problem.ts";
import { unknownMarkup } from "../../../io/unknown-markup.ts";
import { quoted } from "../../../io/wording.ts";
import { rootName } from "../../../io/xml.ts";
import { blankChipsLevel, type ChipsPack, chipsPackOf } from "../level.ts";
import { applyCcx, writeCcx } from "./ccx.ts";
import { looksLikeDac, readDac } from "./dac.ts";
import { isDat, readDat } from "./dat.ts";

export function datExtras(file: NamedFile): Map<string, string> {
  if (!isDat(file.bytes)) return new Map();
  const { pack, end } = readDat(file, []);
  const fields = pack.levels.flatMap(({ otherFields = [] }) => otherFields);
  const extras = new Map(fields.map(([type]) => [`${type}`, `its fields of type ${type}`]));
  if (end < file.bytes.length) extras.set("end", "the bytes after its last level");
  return extras;
}

const DAC_SETTINGS = /^(file|ruleset|lastlevel|usepasswords)\s*=/i;

export function lostFromDac(
  earlier: NamedFile,
  written: NamedFile,
  _: ChipsPack,
  { encoding, isRulesetStated, areSettingsStated, isInPlace }: Replacement,
): string[] {
  const text = decodeText(earlier, encoding);
  if (!looksLikeDac(text)) throw new InputError({ message: "it is no DAC" });
  const before = readDac(text, startReading(earlier.name, []));
  const after = readDac(decodeText(written), startReading(written.name, []));
  const isEdited = areSettingsStated && !isInPlace;
  const lines = text.split("\n").map((line) => line.trim());
  return [
    before.packName.toLowerCase() !== after.packName.toLowerCase() &&
      `its settings for ${quoted(before.packName)}`,
    !isEdited && !isRulesetStated && before.rules && before.rules !== after.rules && "its ruleset",
    !isEdited && before.lastLevel > 0 && before.lastLevel !== after.lastLevel && "its last level",
    !isEdited && !before.usePasswords && after.usePasswords && "its setting that turns passwords off",
    ...lines.map((line) => line && !DAC_SETTINGS.test(line) && `its line ${quoted(line)}`),
  ].filter((loss): loss is string => !!loss);
}

const CCX_ELEMENTS = [
  "levelset",
  "level",
  "prologue",
  "epilogue",
  "page",
  "p",
  "br",
  "i",
  "em",
  "b",
  "strong",
];
const CCX_ATTRIBUTES = ["description", "copyright", "author", "format", "number", "ms", "lynx", "pedantic"];
const TITLE = "its title";

/** Blank levels with these numbers, and what the CCX says of them. */
function packOfCcx(text: string, file: string, numbers: number[]): ChipsPack {
  const pack = chipsPackOf(numbers.map((number) => ({ ...blankChipsLevel(1, 1), number })));
  applyCcx(pack, text, startReading(file, []));
  return pack;
}

/** All that a CCX says, by the words for each part. */
function partsOfCcx(pack: ChipsPack): Map<string, unknown> {
  const parts: [string, unknown][] = [
    [TITLE, pack.title],
    ["its author", pack.author],
    ["its copyright", pack.notes],
    ...pack.levels.flatMap(({ number, author, story = [], worksUnder }): [string, unknown][] => {
      const pages = (isEpilogue: boolean): unknown => {
        const own = story.filter((page) => page.isEpilogue === isEpilogue);
        return own.length > 0 && own;
      };
      return [
        [`the author of level ${number}`, author !== pack.author && author],
        [`the prologue of level ${number}`, pages(false)],
        [`the epilogue of level ${number}`, pages(true)],
        [`the marks of level ${number}`, worksUnder],
      ];
    }),
  ];
  return new Map(parts.filter(([, value]) => value));
}

export function lostFromCcx(
  earlier: NamedFile,
  written: NamedFile,
  { levels }: ChipsPack,
  { encoding, isInPlace, isTitleStated }: Replacement,
): string[] {
  const text = decodeText(earlier, encoding);
  if (rootName(text) !== "levelset") throw new InputError({ message: "it is no CCX" });
  const named = Array.from(text.matchAll(/\snumber\s*=\s*["']\s*(\d+)/gi), ([, number]) => Number(number));
  const numbers = [...new Set([...levels.map(({ number }) => number), ...named])];
  const before = partsOfCcx(packOfCcx(text, earlier.name, numbers));
  const after = partsOfCcx(packOfCcx(decodeText(written), written.name, numbers));
  const changed = [...before.keys()].filter((part) => !dequal(before.get(part), after.get(part)));
  // An edit changes a few parts. Another pack's file has another title, and differs in most.
  const isOtherPack = changed.includes(TITLE) && changed.length > Math.max(1, before.size / 2);
  // Only an output has a source that can have been edited. Someone's own file is the only copy of its story.
  const isOutput = writeCcx(packOfCcx(text, earlier.name, [...new Set(named)])) === text;
  const isEdited = isOutput && !isInPlace && !isOtherPack;
  const lost = changed.filter((part) => !isEdited || !after.has(part) || (part === TITLE && !isTitleStated));
  return [...lost, ...unknownMarkup(text, CCX_ELEMENTS, CCX_ATTRIBUTES)];
}
