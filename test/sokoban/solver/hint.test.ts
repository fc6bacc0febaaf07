import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../../tools/game/built-in-roms.ts";
import { readBoard } from "../../../tools/games/sokoban/formats/board.ts";
import { hint } from "../../../tools/games/sokoban/solver/hint.ts";
import { solveLevel } from "../../../tools/games/sokoban/solver/verified-solve.ts";
import { Entry } from "../../../vm/program.ts";
import { isSolvable, smallBoards, startOf, successors, winsAtLastMove } from "./oracle.ts";

const { rom } = builtInCartridge("sokoban");
const AMPLE = { seconds: 600 };
const NO_TIME = { seconds: 0 };
const ROOM = readBoard(["      ", "@ $ . ", "      "]);

describe("solveLevel", () => {
  it("reports a solution that has won on the machine", () => {
    expect(solveLevel(ROOM, rom, AMPLE)).toEqual({ outcome: "solved", moves: "rRR" });
  });

  it("reports none that the ROM does not accept", () => {
    const idle = { name: "frame", parameters: 0, locals: 0, code: new Uint8Array() };
    const functions = rom.program.functions.with(Entry.Frame, idle);
    const deaf = { ...rom, program: { ...rom.program, functions } };
    expect(() => solveLevel(ROOM, deaf, AMPLE)).toThrow("does not win");
  });

  it("says why the machine refuses a level", () => {
    expect(solveLevel(readBoard(["@$.@"]), rom, AMPLE)).toEqual({
      outcome: "unsolvable",
      moves: "",
      reason: "the board has more than one player",
    });
  });
});

describe("hint", () => {
  it("names the next push and the walk to it", () => {
    expect(hint(ROOM, rom, "u", AMPLE)).toEqual({
      outcome: "push",
      box: { x: 2, y: 1 },
      direction: 1,
      moves: "rdR",
      solution: "urdRR",
    });
  });

  it("counts the moves back to just before the push that lost the game", () => {
    expect(hint(ROOM, rom, "rRdrUluR", AMPLE)).toEqual({ outcome: "lost", undo: 4, solvable: true });
  });

  it("says so when it had no time to solve the position that it leads back to", () => {
    expect(hint(ROOM, rom, "rRdrUl", NO_TIME)).toEqual({ outcome: "lost", undo: 2, solvable: false });
  });

  it("tells a won game, a hopeless level and a lack of time apart", () => {
    expect(hint(ROOM, rom, "rRR", AMPLE)).toEqual({ outcome: "won" });
    expect(hint(readBoard([".@$  "]), rom, "R", AMPLE)).toEqual({ outcome: "unsolvable" });
    expect(hint(ROOM, rom, "", NO_TIME)).toEqual({ outcome: "timeout" });
  });

  it("follows a known solution without a search, and ignores records that do not win", () => {
    const records = ["[]rR", "rR", "RRR"].map((moves) => ({ title: "", notes: "", moves }));
    expect(hint({ ...ROOM, records }, rom, "rRl", NO_TIME)).toMatchObject({ moves: "rR", solution: "rRlrR" });
    expect(hint(ROOM, rom, "", { ...NO_TIME, known: ["rRR"] })).toMatchObject({ moves: "rR" });
  });

  it("leads from any game to a win, undoing no more than it must", () => {
    let undos = 0;
    const leads = (level, choices) => {
      fc.pre(isSolvable(level) && successors(level, startOf(level)).length > 0);
      const states = [startOf(level)];
      for (const choice of choices) {
        const options = successors(level, states.at(-1));
        if (options.length > 0 && !winsAtLastMove(level, states.at(-1).moves))
          states.push(options[choice % options.length]);
      }
      let { moves } = states.at(-1);
      let advice = hint(level, rom, moves, AMPLE);
      if (advice.outcome === "lost") {
        undos++;
        expect(isSolvable(level, states.at(-advice.undo))).toBe(false);
        moves = moves.slice(0, -advice.undo);
        advice = hint(level, rom, moves, AMPLE);
      }
      while (advice.outcome === "push") {
        moves += advice.moves;
        advice = hint(level, rom, moves, { ...NO_TIME, known: [advice.solution] });
      }
      expect([advice.outcome, winsAtLastMove(level, moves)]).toEqual(["won", true]);
    };
    const choices = fc.array(fc.nat(11), { minLength: 12, maxLength: 12 });
    fc.assert(fc.property(smallBoards, choices, leads), { seed: 1982, numRuns: 30 });
    expect(undos).toBeGreaterThan(5);
  });
});
