/** Tilecart's pixel capitals, for its own few headings. Text from a pack is never set in them. */
import { h } from "../dom.ts";
import { svgPath } from "./icons.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!";
const ROWS = [
  ".###. ####. .###. ####. ##### ##### .###. #...# ### ....# #...# #.... #...# #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# ##### #",
  "#...# #...# #...# #...# #.... #.... #...# #...# .#. ....# #..#. #.... ##.## ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....# #",
  "#...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #.#.. #.... #.#.# #.#.# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. #...# ...#. #",
  "##### ####. #.... #...# ####. ####. #..## ##### .#. ....# ##... #.... #.#.# #..## #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. .###. ..#.. #",
  "#...# #...# #.... #...# #.... #.... #...# #...# .#. #...# #.#.. #.... #...# #...# #...# #.... #.#.# #.#.. ....# ..#.. #...# #...# #.#.# .#.#. ..#.. .#... #",
  "#...# #...# #...# #...# #.... #.... #...# #...# .#. #...# #..#. #.... #...# #...# #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## #...# ..#.. #.... .",
  "#...# ####. .###. ####. ##### #.... .#### #...# ### .###. #...# ##### #...# #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### #",
].map((row) => row.split(" "));

/** The picture, and the same words for screen readers. */
export function lettering(text: string): HTMLElement {
  let [path, left] = ["", 0];
  for (const letter of text.toUpperCase()) {
    const glyph = ROWS.map(
      (row, y) => row[LETTERS.indexOf(letter)] ?? (letter === "-" && y === 3 ? "###" : "..."),
    );
    // Each dot is half as wide again as its cell, which makes the uprights bold.
    glyph.forEach((row, y) =>
      [...row].forEach((dot, x) => (path += dot === "#" ? `M${left + x} ${y}h1.5v1h-1.5z` : "")),
    );
    left += glyph[0].length + 1.5;
  }
  const picture = svgPath("lettering", `0 0 ${left - 1} ${ROWS.length}`, path);
  return h("span", {}, picture, h("span", { class: "visually-hidden" }, text));
}
