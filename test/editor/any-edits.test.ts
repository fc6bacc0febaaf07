import fc from "fast-check";
import { expect, it } from "vitest";
import { Square } from "../../roms/sokoban/layout.ts";
import { decodeDraft, encodeDraft } from "../../tools/editor/draft.ts";
import { resize } from "../../tools/editor/region.ts";
import { gameOf } from "../../tools/games/index.ts";
import { boardRows } from "../../tools/games/sokoban/formats/board.ts";
import { openPack } from "../../tools/packs/open.ts";
import { CHIPS_GROUPS } from "../../web/games/chips/swatches.ts";
import { at, board, chips, listed, ROMS, saved } from "./documents.ts";

const { Wall, Goal, Box, Player } = Square;
const cell = fc.tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: -1, max: 4 }));
const SOKOBAN_GROUPS = {
  Squares: [Wall, 0, Box, Goal, Player, Box | Goal, Player | Goal].map((tile) => ({ tile })),
};
const ACTS = ["pencil", "line", "rectangle", "fill", "eraser", "select", "select", "game", "game"];

function anyEdits(groups) {
  const act = fc.constantFrom(...ACTS, "paste", "turn", "mirror", "clear", "resize");
  return fc.array(fc.tuple(act, fc.constantFrom(...Object.values(groups).flat()), cell, cell), {
    maxLength: 25,
    size: "max",
  });
}

function perform({ use, tools, doc }, [act, brush, from, to]) {
  const { selection } = tools;
  if (ACTS.includes(act)) use(act, brush, from, to);
  else if (act === "clear") selection.clear();
  else if (act === "paste" && selection.area) selection.paste(selection.copy(), at(...to));
  else if (act === "resize") {
    doc.setLevel(
      resize(doc.model, doc.level, { x: -1, y: from[1] % 2, width: to[0] + 3, height: to[1] + 3 }),
    );
    tools.reset();
  } else if (act !== "paste") selection.turn(act);
}

const WORKS = ["FOPL BE CI .. TE", "BW TP BO FOTD GR1/1/0/0", "TE FOBD .. BK TA"];
const LINKS = ["BE1/0,2/0", "CI2/0,3/0", "BW0/1,1/1", "BO2/1,3/1", "TE0/2,4/0,2/2"];

it.each([
  ["lvl", CHIPS_GROUPS, () => chips(WORKS, { links: LINKS })],
  ["sok", SOKOBAN_GROUPS, () => board("#####", "#@$.#", "#   #", "#####")],
])(
  "any edits leave no loose link, keep in a draft, save as %s, and can be undone",
  (format, groups, start) => {
    const holds = (edits) => {
      const session = start();
      const { doc } = session;
      const original = doc.pack;
      for (const edit of edits) perform(session, edit);
      const { pack, level } = doc;
      expect(
        gameOf(pack)
          .check(level)
          .filter(({ message }) => /^the link|second player/.test(message)),
      ).toEqual([]);
      expect(decodeDraft(encodeDraft(pack), ROMS)).toEqual(pack);
      const { file, losses } = saved(pack, format);
      if (losses.length === 0 && listed(doc, format).every(({ severity }) => severity !== "error")) {
        const [read] = openPack([file]).pack.levels;
        if (format === "lvl") expect(read.monsterOrder).toEqual(level.monsterOrder);
        else
          expect(boardRows(read).join("").replace(/[ _-]/g, "")).toBe(
            boardRows(level).join("").replace(/[ _-]/g, ""),
          );
      }
      while (doc.canUndo) doc.undo();
      expect(doc.pack).toBe(original);
    };
    fc.assert(fc.property(anyEdits(groups), holds), { seed: 1, numRuns: 150 });
  },
);
