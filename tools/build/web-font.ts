/** The Vite plugin that makes the console's lettering into a web font, which `lettering:font` gives in base64. */
import svg2ttf from "svg2ttf";
import type { Plugin } from "vite";
import { compress } from "wawoff2";
import { toBase64 } from "../io/base64.ts";
import { GLYPHS } from "../media/art/capitals.ts";

/** In the font's units. An em is eight dots, so at 16 px a dot is two pixels. */
const DOT = 128;
/** Each dot is half as wide again as its cell, which makes the uprights bold. */
const BOLD = 0.5;
const SPACE = ["..."];

/** A rectangle for each run of dots, as tall as the rows that repeat it. */
function outline(rows: string[]): string {
  const runs = rows.map((row) => [...row.matchAll(/#+/g)].map((run) => [run.index, run[0].length]));
  const has = (y: number, run: number[]): boolean => runs[y]?.some((other) => `${other}` === `${run}`);
  let path = "";
  for (const [y, row] of runs.entries()) {
    for (const run of row.filter((one) => !has(y - 1, one))) {
      let height = 1;
      while (has(y + height, run)) height++;
      const [left, top, across, down] = [run[0], rows.length - y, run[1] + BOLD, height].map(
        (dots) => dots * DOT,
      );
      path += `M${left} ${top}h${across}v${-down}h${-across}z`;
    }
  }
  return path;
}

function glyph(character: string, rows: string[]): string {
  const advance = (rows[0].length + BOLD + 1) * DOT;
  // svg2ttf stores equal outlines once.
  return [...new Set([character, character.toLowerCase()])]
    .map((one) => `<glyph unicode="&#${one.codePointAt(0)};" horiz-adv-x="${advance}" d="${outline(rows)}"/>`)
    .join("");
}

async function makeFont(): Promise<Uint8Array> {
  const face = `<font-face font-family="Tilecart" units-per-em="${8 * DOT}" ascent="${8 * DOT}" descent="${-DOT}"/>`;
  const glyphs = [glyph(" ", SPACE), ...[...GLYPHS].map(([character, rows]) => glyph(character, rows))];
  const svg = `<svg><font id="Tilecart" horiz-adv-x="${DOT}">${face}${glyphs.join("")}</font></svg>`;
  // With no date in it, each build gives the same bytes.
  return compress(svg2ttf(svg, { ts: 0, description: " ", url: " " }).buffer);
}

export function webFont(): Plugin {
  return {
    name: "tilecart-web-font",
    resolveId: (id: string): string | null => (id === "lettering:font" ? `\0${id}` : null),
    load: async (id: string): Promise<string | null> =>
      id === "\0lettering:font" ? `export default "${toBase64(await makeFont())}";` : null,
  };
}
