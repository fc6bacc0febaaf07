import { describe, expect, it } from "vitest";
import { DOWN, LEFT, RIGHT, Sokoban, SokobanError, UP } from "../../tools/index.ts";

const ROOM = ["######", "#@$ .#", "# $$ #", "#.  .#", "######"];

describe("Sokoban", () => {
  it("numbers the directions clockwise from up", () => {
    expect([UP, RIGHT, DOWN, LEFT, Sokoban.UP, Sokoban.LEFT]).toEqual([0, 1, 2, 3, 0, 3]);
  });

  it("gives back the rows that it was given", () => {
    const rows = ["###", "#.###", "#*$ #", "# + # ", "#####"];
    const game = new Sokoban(rows);
    expect([game.toString(), game.width, game.height, game.getWidth(), game.getHeight()]).toEqual([
      rows.join("\n"),
      6,
      5,
      6,
      5,
    ]);
  });

  it("says which moves are legal without making them", () => {
    const game = new Sokoban(ROOM);
    expect([UP, RIGHT, DOWN, LEFT, 4, -1, 1.5].map((direction) => game.canMove(direction))).toEqual([
      false,
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(game.toString()).toBe(ROOM.join("\n"));
  });

  it.each([
    ["a wall", ["#@ "], LEFT],
    ["the edge", ["@ "], UP],
    ["a box against a wall", ["@$#"], RIGHT],
    ["a box against the edge", ["@$"], RIGHT],
    ["two boxes", ["@$$ "], RIGHT],
    ["no direction", [" @ "], 7],
  ])("throws at %s, and changes nothing", (_, rows, direction) => {
    const game = new Sokoban(rows);
    expect(() => game.doMove(direction)).toThrow(/^Illegal move/);
    expect(game.toString()).toBe(rows.join("\n"));
  });

  it("is won while every goal has a box, and can be played on", () => {
    const game = new Sokoban(["@$. $"]);
    const after = (direction) => (game.doMove(direction), [game.toString(), game.hasWon()]);
    expect([game.hasWon(), after(RIGHT), after(RIGHT)]).toEqual([false, [" @* $", true], ["  +$$", false]]);
    expect([new Sokoban(["@*"]).hasWon(), new Sokoban(["@$ "]).hasWon()]).toEqual([true, false]);
  });

  it("walks on a board with nothing but the player", () => {
    const game = new Sokoban(["", "@  "]);
    [UP, RIGHT].forEach((direction) => game.doMove(direction));
    expect(game.toString()).toBe(" @\n   ");
  });

  it.each([
    [["@x"], '"x" at 1/0'],
    [["@@"], "more than one player"],
    [[], "empty"],
  ])("refuses the rows %j", (rows, message) => {
    expect(() => new Sokoban(rows)).toThrow(message);
  });
});

describe("Cell", () => {
  const facts = (cell) => [
    cell.toString(),
    cell.isFree(),
    cell.isTarget(),
    cell.containsPlayer(),
    cell.containsBox(),
  ];

  it("describes its square", () => {
    const game = new Sokoban(["# .$*+"]);
    expect([0, 1, 2, 3, 4, 5].map((x) => facts(game.getCell(x, 0)))).toEqual([
      ["#", false, false, false, false],
      [" ", true, false, false, false],
      [".", true, true, false, false],
      ["$", false, false, false, true],
      ["*", false, true, false, true],
      ["+", false, true, true, false],
    ]);
    expect(() => game.getCell(6, 0)).toThrow("6/0 is not on the 6 × 1 board");
  });

  it("follows the game", () => {
    const game = new Sokoban(ROOM);
    const cell = game.getCell(3, 1);
    game.doMove(RIGHT);
    expect([cell.getX(), cell.getY(), cell.containsBox()]).toEqual([3, 1, true]);
  });

  it("changes the game", () => {
    const game = new Sokoban(["@$#  ."]);
    game.getCell(1, 0).removeBox();
    game.getCell(0, 0).removePlayer();
    expect(game.canMove(RIGHT)).toBe(false);
    game.getCell(1, 0).addPlayer();
    game.getCell(3, 0).addPlayer();
    game.getCell(4, 0).addBox();
    game.doMove(RIGHT);
    expect([game.toString(), game.hasWon()]).toEqual(["  # @*", true]);
  });

  it.each([
    ["addPlayer", 0],
    ["addPlayer", 1],
    ["addPlayer", 2],
    ["addBox", 0],
    ["addBox", 1],
    ["addBox", 2],
    ["removePlayer", 2],
    ["removePlayer", 3],
    ["removeBox", 1],
    ["removeBox", 3],
  ])("throws on %s at column %i of #@$.", (change, x) => {
    const game = new Sokoban(["#@$."]);
    expect(() => game.getCell(x, 0)[change]()).toThrow(SokobanError);
    expect(game.toString()).toBe("#@$.");
  });
});
