/** The tables that roms/console/font.ts declares. Only those that a game reaches are filled, and cost tiles. */
import { Op } from "../../vm/opcodes.ts";
import type { ArrayType } from "../../vm/program.ts";
import { BYTE_TILES } from "../../vm/types.ts";
import { isInFont } from "../media/art/font.ts";
import { CompileError, type Errors } from "./errors.ts";
import { type ArrayVariable, type Expression, reachedFrom, type Routine } from "./ir.ts";
import type { Assets, TextUse } from "./scope.ts";

/** A letter and its accent are one character, however the file spells them. */
const charactersOf = (text: string): string[] => [...text.normalize("NFC")];

/** The constants among which the value is, or NaN where that cannot be seen. */
function possibleValues({ op, operand, inputs, isUnknown }: Expression): number[] {
  if (isUnknown) return [];
  if (op === Op.Choose) return inputs.slice(1).flatMap(possibleValues);
  return [op === Op.Const ? operand : NaN];
}

/** Gives the numbers of the texts that `drawText` may be given, and notes each that the font cannot draw. */
export function checkDrawnTexts(
  draw: Routine | undefined,
  { texts, textUses }: Assets,
  errors: Errors,
): Set<number> {
  const given = [...(draw ? reachedFrom(draw, () => true).values() : [])]
    .flat()
    .filter(
      ({ target, inputs }) => target?.name === "drawText" && target.source.isConsole && inputs.length === 3,
    )
    .flatMap(({ inputs }) => possibleValues(inputs[2]));
  const known = new Set(given);
  const isDrawn = ({ number, isForPanel }: TextUse): boolean =>
    !isForPanel && (known.has(number) || known.has(NaN));
  const uses = [...textUses].filter(([, use]) => isDrawn(use));
  for (const [node, { number, source }] of uses) {
    const stray = charactersOf(texts[number]).find((character) => !isInFont(character));
    if (stray === undefined) continue;
    const code = stray.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
    const advice = known.has(number)
      ? "write it in Latin-1, or draw a picture"
      : "write it in Latin-1, or if it is only for the panel, inside the call that shows it";
    errors.add(
      new CompileError(source, node.start, `drawText cannot draw "${stray}" (U+${code}); ${advice}`),
    );
  }
  // A text for the panel may be drawn too, by a number that the game has worked out.
  const numbers = known.has(NaN) ? texts.keys() : known;
  return new Set(
    [...numbers].filter((number) => number in texts && charactersOf(texts[number]).every(isInFont)),
  );
}

function drawnCharacters({ texts, drawnTexts }: Assets): string[][] {
  return texts.map((text, number) => (drawnTexts.has(number) ? charactersOf(text) : []));
}

function textStarts(assets: Assets): number[] {
  let end = 0;
  return [0, ...drawnCharacters(assets).map(({ length }) => (end += length))];
}

function tilesOf(characters: string[], { art }: Assets): number[] {
  return characters.map((character) => art.glyph(character));
}

export const FONT_TABLES = new Map<string, { type: ArrayType; content: (assets: Assets) => number[] }>([
  ["fontTextStarts", { type: "Int32Array", content: textStarts }],
  [
    "fontTextTiles",
    { type: "Uint8Array", content: (assets) => tilesOf(drawnCharacters(assets).flat(), assets) },
  ],
  ["fontDigitTiles", { type: "Uint8Array", content: (assets) => tilesOf([..."0123456789-"], assets) }],
]);

export function fillFontTables(arrays: ArrayVariable[], assets: Assets): void {
  for (const array of arrays.filter(({ isFontTable }) => isFontTable)) {
    array.initial = FONT_TABLES.get(array.name)!.content(assets);
    array.length = array.initial.length;
    if (array.type === "Uint8Array" && array.initial.some((tile) => tile >= BYTE_TILES))
      array.type = "Uint16Array";
  }
}
