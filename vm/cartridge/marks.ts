/** Which rules the levels are said to work under, as bytes. docs/cartridge.md has the layout. */
import type { ByteReader, ByteWriter } from "../bytes.ts";
import { type CartridgeLevel, MAX_LEVELS } from "../types.ts";

type Marked = Pick<CartridgeLevel, "worksUnder">;

const MAX_MARKS = 4 * MAX_LEVELS;

export function writeMarks(out: ByteWriter, levels: Marked[]): void {
  const marks = levels.flatMap(({ worksUnder = {} }, index) =>
    Object.entries(worksUnder).map(([rules, works]) => ({ index, rules, works })),
  );
  out.list(marks, ({ index, rules, works }) => {
    out.unsigned(index);
    out.text(rules);
    out.byte(works ? 1 : 0);
  });
}

export function readMarks(input: ByteReader, levels: Marked[]): void {
  input.list(MAX_MARKS, "marks", () => {
    const level = levels[input.atMost(levels.length - 1, "a mark's level")];
    (level.worksUnder ??= {})[input.text()] = input.byte() !== 0;
  });
}
