/** The tables that roms/console/font.ts declares. Only those that a game reaches are filled, and cost tiles. */
import type { ArrayType } from "../../vm/program.ts";
import type { ArrayVariable } from "./ir.ts";
import type { Assets } from "./scope.ts";

/** An accent is no character of its own, as the font has none. */
const charactersOf = (text: string): string[] => [...text.normalize("NFD").replace(/\p{M}/gu, "")];

function textStarts({ texts }: Assets): number[] {
  let end = 0;
  return [0, ...texts.map((text) => (end += charactersOf(text).length))];
}

function tilesOf(texts: string[], { art }: Assets): number[] {
  return texts.flatMap(charactersOf).map((character) => art.glyph(character));
}

export const FONT_TABLES = new Map<string, { type: ArrayType; content: (assets: Assets) => number[] }>([
  ["fontTextStarts", { type: "Int32Array", content: textStarts }],
  ["fontTextTiles", { type: "Uint8Array", content: (assets) => tilesOf(assets.texts, assets) }],
  ["fontDigitTiles", { type: "Uint8Array", content: (assets) => tilesOf(["0123456789-"], assets) }],
]);

export function fillFontTables(arrays: ArrayVariable[], assets: Assets): void {
  for (const array of arrays.filter(({ isFontTable }) => isFontTable)) {
    array.initial = FONT_TABLES.get(array.name)!.content(assets);
    array.length = array.initial.length;
  }
}
