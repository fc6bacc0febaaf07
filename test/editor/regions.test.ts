import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Tile } from "../../roms/chips/tiles.ts";
import { resize, turnLevel, usedArea } from "../../tools/editor/region.ts";
import { blankChipsLevel } from "../../tools/games/chips/level.ts";
import { chipsEditing } from "../../tools/games/chips/editing/model.ts";
import { sokobanEditing } from "../../tools/games/sokoban/editing.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { at, board, chips, datChips } from "./documents.ts";

const WORKS = ["BW TP .. .. ..", "FOBU FO2/0/0/0 .. .. WT", "FOPL .. .. BW FOBD"];
const LINKS = { links: ["BW0/0,1/0", "BW3/2,1/0"] };

describe("a selection", () => {
  it("moves with its links, keys and monsters' turns", () => {
    const { use, rows, arrows, doc } = datChips(WORKS, LINKS);
    use("select", null, [0, 0], [1, 1]);
    use("select", null, [0, 0], [2, 0]);
    expect(rows()).toEqual([".. .. BW TP ..", ".. .. FOBU FO2/0/0/0 WT", "FOPL .. .. BW FOBD"]);
    expect(arrows()).toEqual(["2/0>3/0", "3/2>3/0"]);
    expect(doc.level.monsterOrder).toEqual([at(2, 1), at(4, 2)]);
  });

  it("stops at the edge, and gives back what it covered when it moves on", () => {
    const { use, rows, arrows } = chips(WORKS, LINKS);
    use("select", null, [0, 0], [1, 1]);
    use("select", null, [0, 0], [50, 50]);
    expect([rows()[2], arrows()]).toEqual(["FOPL .. .. FOBU FO2/0/0/0", ["3/1>4/1"]]);
    use("select", null, [3, 1], [0, 0]);
    expect([rows(), arrows()]).toEqual([WORKS, ["0/0>1/0", "3/2>1/0"]]);
  });

  it("is copied with the links inside it, and without a second player", () => {
    const { use, rows, arrows, tools } = chips(WORKS, LINKS);
    use("select", null, [0, 0], [1, 2]);
    tools.selection.paste(tools.selection.copy(), at(2, 0));
    expect(rows()).toEqual(["BW TP BW TP ..", "FOBU FO2/0/0/0 FOBU FO2/0/0/0 WT", "FOPL .. .. .. FOBD"]);
    expect(arrows()).toEqual(["0/0>1/0", "2/0>3/0"]);
  });

  it("is cut with its player, and pasted as far as it fits", () => {
    const { use, rows, tools } = board("#######", "#@$. ##", "#######");
    use("select", null, [1, 1], [3, 1]);
    const piece = tools.selection.copy();
    tools.selection.clear();
    tools.selection.paste(piece, at(2, 1));
    expect(rows()[1]).toBe("# @$.##");
    const small = board("####", "#@.#", "####");
    tools.selection.selectAll();
    small.tools.selection.paste(tools.selection.copy(), at(3, 2));
    expect(small.rows()).toEqual(["####", "# @$", "####"]);
  });

  it("turns with what has a direction, if there is room", () => {
    const { use, rows, tools, arrows } = chips(["FH FOBR TE ..", ".. .. .. ..", ".. .. .. FOPL"], {
      links: ["TE2/0,3/1"],
    });
    use("select", null, [0, 0], [2, 0]);
    expect(tools.selection.turn("turn")).toBe(true);
    expect([rows(), arrows()]).toEqual([["FW .. .. ..", "FOBD .. .. ..", "TE .. .. FOPL"], ["0/2<>3/1"]]);
    use("select", null, [3, 1], [0, 1]);
    expect(tools.selection.turn("turn")).toBe(false);
  });
});

describe("a whole map", () => {
  const anyLevel = fc
    .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
    .chain(([width, height]) => {
      const layer = fc.uint8Array({ minLength: width * height, maxLength: width * height, max: Tile.Count });
      const point = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }, { noNullPrototype: true });
      const links = fc.array(
        fc.tuple(point, point).map(([from, to]) => ({ from, to })),
        { maxLength: 3 },
      );
      const teleport = fc
        .tuple(point, point)
        .map(([from, to]) => ({ from, targets: [to, null, from, null] }));
      return fc
        .record({
          upper: layer,
          lower: layer,
          monsterOrder: fc.array(point),
          trapLinks: links,
          teleportLinks: fc.array(teleport),
        })
        .map((parts) => ({ ...blankChipsLevel(width, height), ...parts }));
    });

  it("comes back after four turns, two mirrorings, or growing and shrinking", () => {
    const holds = (level, left, top) => {
      const { width, height } = level;
      expect(
        turnLevel(chipsEditing, turnLevel(chipsEditing, level, ["turn"]), ["turn", "turn", "turn"]),
      ).toEqual(level);
      expect(
        turnLevel(chipsEditing, turnLevel(chipsEditing, level, ["turn", "mirror"]), ["turn", "mirror"]),
      ).toEqual(level);
      const grown = resize(chipsEditing, level, { x: -left, y: -top, width: width + 5, height: height + 5 });
      expect(resize(chipsEditing, grown, { x: left, y: top, width, height })).toEqual(level);
    };
    fc.assert(fc.property(anyLevel, fc.nat(5), fc.nat(5), holds), { seed: 1, numRuns: 60 });
  });

  it.each([
    [["turn"], "d"],
    [["mirror"], "l"],
    [["turn", "turn", "turn", "mirror"], "u"],
  ])("plays the same after %s", (turns, move) => {
    const rows = ["FOPL IC ID ##", "## ## TE ..", "TA FE .. FI"];
    const { doc } = chips(rows, { links: ["TE2/1,1/2,3/2,3/2,3/2"] });
    doc.setLevel(turnLevel(chipsEditing, doc.level, turns));
    expect(doc.storeWin(stepsReplay(`${move}.....`))).toBe("stored");
  });

  it("loses the links and monsters that are cut off, but keeps a link that left the map", () => {
    const { level } = datChips(WORKS, LINKS).doc;
    const astray = { from: at(0, 0), to: at(200, 9) };
    const cut = resize(chipsEditing, { ...level, cloneLinks: [astray] }, { x: 0, y: 0, width: 3, height: 3 });
    expect([cut.trapLinks.length, cut.monsterOrder, cut.cloneLinks]).toEqual([1, [at(0, 1)], [astray]]);
  });

  it("is trimmed to what is drawn", () => {
    const { level } = board("#####", "#@$.#", "#####").doc;
    const grown = resize(sokobanEditing, level, { x: -2, y: -1, width: 12, height: 9 });
    expect(resize(sokobanEditing, grown, usedArea(sokobanEditing, grown))).toEqual(level);
  });
});
