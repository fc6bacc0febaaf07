import { describe, expect, it } from "vitest";
import { Direction } from "../../roms/chips/layout.ts";
import { Tile } from "../../roms/chips/tiles.ts";
import { Square } from "../../roms/sokoban/layout.ts";
import { hasFacing } from "../../tools/games/chips/editing/brush.ts";
import { setTurn } from "../../tools/games/chips/editing/places.ts";
import { FIELDS, MACHINES, MONSTERS } from "../../tools/games/chips/formats/text/codes.ts";
import { CHIPS_GROUPS } from "../../web/games/chips/swatches.ts";
import { at, board, chips, datChips } from "./documents.ts";

const ROOM = ["#######", "#@    #", "#     #", "#     #", "#######"];
const { North, East, South } = Direction;

describe("the drawing tools", () => {
  it("joins up a quick pencil stroke, and undoes it in one step", () => {
    const { use, rows, doc } = board(...ROOM);
    use("pencil", Square.Box, [2, 1], [5, 1], [5, 3]);
    expect(rows()).toEqual(["#######", "#@$$$$#", "#    $#", "#    $#", "#######"]);
    doc.undo();
    expect([rows(), doc.canUndo]).toEqual([ROOM, false]);
    doc.redo();
    expect(rows()[1]).toBe("#@$$$$#");
  });

  it("draws a line and a rectangle from where the drag began to where it ended", () => {
    const { use, rows, tools, doc } = board(...ROOM);
    use("line", Square.Goal, [2, 1], [5, 1], [4, 3]);
    expect(rows().slice(1, 4)).toEqual(["#@.   #", "#  .  #", "#   . #"]);
    doc.undo();
    use("rectangle", Square.Box, [5, 3], [3, 1]);
    expect(rows().slice(1, 4)).toEqual(["#@ $$$#", "#  $ $#", "#  $$$#"]);
    tools.filled.value = true;
    use("rectangle", Square.Wall, [3, 2], [99, 99]);
    expect(rows().slice(1, 4)).toEqual(["#@ $$$#", "#  ####", "#  ####"]);
  });

  it("fills only what is joined and alike", () => {
    const { use, rows } = board("#######", "#@ #  #", "#   # #", "#######");
    use("fill", Square.Goal, [2, 2]);
    expect(rows()).toEqual(["#######", "#@.#  #", "#...# #", "#######"]);
  });

  it("leaves no trace of a cancelled stroke, one off the map, or one that changes nothing", () => {
    const { use, tools, doc } = board(...ROOM);
    tools.press(at(3, 2));
    expect(tools.shown).not.toEqual(doc.level);
    tools.cancelStroke();
    use("rectangle", Square.Box, [-3, -3], [-1, 2]);
    use("pencil", Square.Wall, [0, 0]);
    expect([tools.shown, doc.canUndo]).toEqual([doc.level, false]);
  });

  it("picks a tile, and goes back to the tool from before", () => {
    const { use, tools } = chips(["FOPL CI"], { links: ["CI1/0,0/0"] });
    tools.setTool("line");
    use("pick", null, [1, 0]);
    expect([tools.tool.value, tools.brush.value]).toEqual([
      "line",
      { tile: Tile.Ball + Direction.West, machine: true },
    ]);
  });
});

describe("Sokoban's brushes", () => {
  it("put boxes and the one player on goals, and erase from the top", () => {
    const { use, rows } = board("#######", "#@$ . #", "#######");
    use("pencil", Square.Goal, [1, 1], [2, 1]);
    expect(rows()[1]).toBe("#+* . #");
    use("pencil", Square.Player, [3, 1], [4, 1]);
    expect(rows()[1]).toBe("#.* + #");
    use("eraser", null, [1, 1], [4, 1]);
    expect(rows()[1]).toBe("# . . #");
  });
});

describe("Chip's Challenge brushes", () => {
  it("stand creatures on the ground, in place of a wall, and move the player", () => {
    const { use, rows } = chips(["GRPL WT ## IC FOBD"]);
    use("pencil", Tile.Glider + North, [1, 0], [2, 0]);
    use("pencil", Tile.Player + South, [3, 0]);
    use("pencil", Tile.Fire, [4, 0]);
    expect(rows()).toEqual(["GR WTPU FOPU ICPL FI"]);
    use("eraser", null, [1, 0]);
    expect(rows()).toEqual(["GR WT FOPU ICPL FI"]);
  });

  it("keep what a block lies on in a DAT level only", () => {
    const lowerAfter = ({ use, doc }) => {
      use("pencil", Tile.Block, [1, 0]);
      return doc.level.lower[1];
    };
    expect([chips(["FOPL FI"]), datChips(["FOPL FI"])].map(lowerAfter)).toEqual([Tile.Floor, Tile.Fire]);
  });

  it("set one layer alone when asked to", () => {
    const { use, tools, doc } = datChips(["FOPL ## ##"]);
    tools.layer.value = "lower";
    use("pencil", Tile.Exit, [1, 0], [2, 0]);
    use("eraser", null, [2, 0]);
    expect([...doc.level.upper.slice(1), ...doc.level.lower.slice(1)]).toEqual([
      Tile.Wall,
      Tile.Wall,
      Tile.Exit,
      Tile.Floor,
    ]);
  });

  it("lay a key stack on any field, and take it off before the field", () => {
    const { use, rows } = chips(["FOPL GR"]);
    use("pencil", { tile: 0, keys: [3, 1, 0, 0] }, [1, 0]);
    expect(rows()).toEqual(["FOPL GR3/0/1/0"]);
    use("eraser", null, [1, 0]);
    expect(rows()).toEqual(["FOPL GR"]);
  });

  it("load a clone machine, and aim it with a link", () => {
    const { use, rows, arrows } = chips(["FOPL .. ..", ".. .. .."]);
    use("pencil", { tile: Tile.Ball + East, machine: true }, [1, 0]);
    expect([rows()[0], arrows()]).toEqual(["FOPL CI ..", ["1/0>2/0"]]);
    use("pencil", Tile.Block, [1, 0]);
    expect([rows()[0], arrows()]).toEqual(["FOPL CB ..", ["1/0>1/1"]]);
    use("eraser", null, [1, 0]);
    expect([rows()[0], arrows()]).toEqual(["FOPL .. ..", []]);
  });

  it("keep the monsters in reading order under chip text's rules, and in the designer's under a DAT's", () => {
    const order = ({ use, doc }) => {
      use("pencil", Tile.Bug + North, [1, 0]);
      use("pencil", Tile.Tank + North, [2, 0]);
      use("pencil", Tile.Floor, [3, 0]);
      return doc.level.monsterOrder.map(({ x }) => x);
    };
    const rows = ["FOPL .. FOBD FOBD FOBD"];
    const dat = datChips(rows);
    expect([order(chips(rows)), order(dat)]).toEqual([
      [1, 2, 4],
      [2, 4, 1],
    ]);
    expect(setTurn(setTurn(dat.doc.level, at(1, 0), 1), at(4, 0), 0).monsterOrder).toEqual([
      at(1, 0),
      at(2, 0),
    ]);
  });

  it("go on asking for all the chips, but only in a level that did", () => {
    const needed = (count) => {
      const { use, doc } = chips(["FOPL CP CP .."], { chips: count });
      use("pencil", Tile.Chip, [3, 0]);
      return doc.level.chips;
    };
    expect([needed(2), needed(1)]).toEqual([3, 1]);
  });
});

describe("the palette", () => {
  const brushes = Object.values(CHIPS_GROUPS)
    .flat()
    .flatMap((brush) =>
      (hasFacing(brush.tile) ? [0, 1, 2, 3] : [0]).map((facing) => ({ ...brush, tile: brush.tile + facing })),
    );

  it("draws all 92 codes of chip text", () => {
    const drawn = brushes.map((brush) => {
      const { use, rows } = chips(["FOPL .."]);
      use("pencil", brush, [1, 0]);
      return rows()[0].slice(-2).replace("..", "FO").replace("##", "WL");
    });
    const codes = Object.keys({ ...FIELDS, ...MACHINES, ...MONSTERS });
    expect([codes.length, codes.filter((code) => !drawn.includes(code))]).toEqual([92, []]);
  });

  it("has every tile of a DAT but the three spare invisible walls", () => {
    const all = Array.from({ length: Tile.Count }, (_, tile) => tile);
    expect(all.filter((tile) => !brushes.some((brush) => brush.tile === tile))).toEqual([0x36, 0x37, 0x38]);
  });
});

describe("links", () => {
  const WORKS = ["FOPL BE CB CB", "BW TP BO FOTD", "TE .. .. .."];

  it("are made by a drag or by two clicks, and removed by making them again", () => {
    const { use, arrows } = chips(WORKS);
    use("game", null, [1, 0], [2, 0]);
    use("game", null, [0, 1]);
    use("game", null, [1, 1]);
    use("game", null, [2, 1], [3, 1]);
    expect(arrows()).toEqual(["1/0>2/0", "0/1>1/1", "2/1>3/1"]);
    use("game", null, [0, 1], [1, 1]);
    expect(arrows()).toEqual(["1/0>2/0", "2/1>3/1"]);
  });

  it("wait for a target of the right kind", () => {
    const { use, arrows, tools } = chips(WORKS);
    let misses = 0;
    tools.gameTool.onMiss = () => misses++;
    use("game", null, [1, 0], [1, 1]);
    expect([arrows(), misses, tools.gameTool.pending.value.from]).toEqual([[], 1, at(1, 0)]);
  });

  it("add up under chip text's rules, and replace one another under a DAT's", () => {
    const linked = ({ use, arrows }) => {
      use("game", null, [1, 0], [2, 0]);
      use("game", null, [1, 0], [3, 0]);
      return arrows();
    };
    expect([linked(chips(WORKS)), linked(datChips(WORKS))]).toEqual([["1/0>2/0", "1/0>3/0"], ["1/0>3/0"]]);
  });

  it("fill a teleport's four targets in turn", () => {
    const { use, doc } = chips(WORKS);
    const targets = [
      [1, 2],
      [2, 2],
      [3, 2],
      [0, 0],
    ];
    for (const target of targets) use("game", null, [0, 2], target);
    expect(doc.level.teleportLinks).toEqual([
      { from: at(0, 2), targets: targets.map((cell) => at(...cell)) },
    ]);
  });

  it("go with what they join, but not with what stands on it", () => {
    const { use, arrows } = chips(WORKS, { links: ["BE1/0,2/0", "BW0/1,1/1", "BO2/1,2/2"] });
    use("pencil", Tile.Ball + North, [1, 1]);
    use("pencil", Tile.Wall, [2, 0]);
    expect(arrows()).toEqual(["0/1>1/1", "2/1>2/2"]);
  });
});
