/** A workbench on a pack given as text, used in a designer's verbs. */
import { builtInCartridge } from "../../tools/core/built-in-roms.ts";
import { openPack } from "../../tools/core/open.ts";
import { writePack } from "../../tools/core/write.ts";
import { Referee } from "../../tools/editor/level-runner.ts";
import { Workbench } from "../../tools/editor/pack-document.ts";
import { Hand } from "../../tools/editor/tool-controller.ts";
import { arrowsOf } from "../../tools/games/chips/editing/wires.ts";
import { paddedRows } from "../../tools/games/sokoban/formats/board.ts";
import { chipText, textFile } from "../harness.ts";

export const ROMS = Object.fromEntries(
  ["sokoban", "ms", "lynx"].map((rules) => [rules, builtInCartridge(rules).rom]),
);
const referee = new Referee(ROMS);
export const at = (x, y) => ({ x, y });

export function editing(pack) {
  const bench = new Workbench(referee, pack);
  const hand = new Hand(bench);
  return {
    bench,
    hand,
    /** Presses on the first cell, drags through the rest and lets go. A brush may be given as its tile. */
    use(tool, brush, ...cells) {
      if (hand.tool !== tool) hand.setTool(tool);
      if (brush !== null) hand.brush = typeof brush === "number" ? { tile: brush } : brush;
      hand.press(at(...cells[0]));
      for (const cell of cells.slice(1)) hand.drag(at(...cell));
      hand.release(at(...cells.at(-1)));
    },
    /** In the notation that `board` and `chips` take. */
    rows() {
      const { level, pack: now } = bench;
      if (now.game === "sokoban") return paddedRows(level);
      const [{ bytes }] = writePack({ ...now, levels: [level] }, "lvl", { lossy: true }).files;
      const rows = new TextDecoder()
        .decode(bytes)
        .split("\n")
        .slice(3, 3 + level.height);
      return rows.map((row) =>
        row.replaceAll("FO,", "..,").replaceAll("WL", "##").replaceAll(",", " ").trim(),
      );
    },
    arrows: () =>
      arrowsOf(bench.level).map(
        ({ from, to, slot }) => `${from.x}/${from.y}${"<".repeat(slot)}>${to.x}/${to.y}`,
      ),
  };
}

export const board = (...rows) => editing(openPack([textFile(rows.join("\n"))]).pack);
export const chips = (rows, options) => editing(openPack([textFile(chipText(rows, options))]).pack);

/** The same map with a DAT's behaviour. */
export function datChips(rows, options) {
  const { pack } = chips(rows, options).bench;
  return editing({ ...pack, levels: [{ ...pack.levels[0], textRules: false }] });
}
