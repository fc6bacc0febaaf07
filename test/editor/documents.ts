/** A document with a pack given as text, used in a designer's verbs. */
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writePack } from "../../tools/packs/write.ts";

import { PackDocument } from "../../tools/editor/pack-document.ts";
import { ToolController } from "../../tools/editor/tool-controller.ts";
import { wiresOf } from "../../tools/games/chips/editing/wires.ts";
import { paddedRows } from "../../tools/games/sokoban/formats/board.ts";
import { WireTool } from "../../web/games/chips/wire-tool.ts";
import { fileTypes, levelProblems, savePack } from "../../tools/editor/saving.ts";
import { chipText, textFile } from "../harness.ts";

export const ROMS = Object.fromEntries(
  ["sokoban", "ms", "lynx"].map((rules) => [rules, builtInCartridge(rules).rom]),
);

export const at = (x, y) => ({ x, y });

export function editing(pack) {
  const doc = new PackDocument(pack, ROMS);
  const tools = new ToolController(doc);
  if (pack.game === "chips") tools.gameTool = new WireTool(doc);
  return {
    doc,
    tools,
    /** Presses on the first cell, drags through the rest and lets go. A brush may be given as its tile. */
    use(tool, brush, ...cells) {
      if (tools.tool.value !== tool) tools.setTool(tool);
      if (brush !== null) tools.brush.value = typeof brush === "number" ? { tile: brush } : brush;
      tools.press(at(...cells[0]));
      for (const cell of cells.slice(1)) tools.drag(at(...cell));
      tools.release(at(...cells.at(-1)));
    },
    /** In the notation that `board` and `chips` take. */
    rows() {
      const { level, pack: now } = doc;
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
      wiresOf(doc.level).map(
        ({ from, to, slot }) => `${from.x}/${from.y}${"<".repeat(slot)}>${to.x}/${to.y}`,
      ),
  };
}

const typeOf = (doc, format) => fileTypes(doc).find(({ id }) => id === format);
export const listed = (doc, format) => levelProblems(doc, typeOf(doc, format));

export function saved(pack, format) {
  const doc = new PackDocument(pack, ROMS);
  return savePack(doc, typeOf(doc, format));
}

export const board = (...rows) => editing(openPack([textFile(rows.join("\n"))]).pack);
export const chips = (rows, options) => editing(openPack([textFile(chipText(rows, options))]).pack);

/** The same map with a DAT's behaviour. */
export function datChips(rows, options) {
  const { pack } = chips(rows, options).doc;
  return editing({ ...pack, levels: [{ ...pack.levels[0], textRules: false }] });
}
