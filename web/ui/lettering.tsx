/** Tilecart's pixel capitals, for its own few headings. Text from a pack is never set in them. */
import type { JSX } from "preact";
import { LETTERS, ROWS } from "../../tools/media/art/capitals.ts";

/** The picture, and the same words for screen readers. */
export function Lettering({ text }: { text: string }): JSX.Element {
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
  return (
    <span>
      <svg class="lettering" viewBox={`0 0 ${left - 1} ${ROWS.length}`} aria-hidden="true">
        <path d={path} />
      </svg>
      <span class="visually-hidden">{text}</span>
    </span>
  );
}
