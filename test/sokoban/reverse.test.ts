/** Reverse mode, on the real machine. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { Square } from "../../roms/sokoban/layout.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { pointAt } from "../../tools/game/cells.ts";
import { readBoard } from "../../tools/games/sokoban/formats/board.ts";
import {
  currentBoard,
  lurdReplay,
  sokobanMoves,
  toLurd,
  winningLurd,
} from "../../tools/games/sokoban/moves.ts";
import { joinEnds } from "../../tools/games/sokoban/play/both-ends.ts";
import { offsetOf, secondaryCounts, turnMoves, withJump } from "../../tools/games/sokoban/play/record.ts";
import { solveLevel, machineFor } from "../../tools/games/sokoban/solver/verified-solve.ts";
import { Machine } from "../../vm/machine.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { cartridgeOf, verify } from "../harness.ts";
import { cellsWith, smallBoards, statesAlong } from "./solver/oracle.ts";

const { rom } = builtInCartridge("sokoban");
const boxesOn = (machine) => cellsWith(currentBoard(machine), Square.Box);
function afterRecord(rows, record) {
  const machine = machineFor(readBoard(rows), rom);
  return { record: toLurd(machine, 1, lurdReplay(record)), boxes: boxesOn(machine), ...machine.panel() };
}

it("passes backwards through each position of a forward solution, and joins it from any of them", () => {
  let solved = 0;
  const agrees = (board, cut) => {
    const { outcome, moves } = solveLevel(board, rom, { seconds: 60, megabytes: 16 });
    const count = (bit) => cellsWith(board, bit).length;
    if (outcome !== "solved" || count(Square.Box) !== count(Square.Goal)) return;
    solved++;
    const machine = machineFor(board, rom);
    const backwards = turnMoves([...moves].reverse().join(""), ["turn", "turn"]);
    const meeting = cut % moves.length;
    const reverse = withJump(offsetOf(moves), backwards.slice(0, moves.length - meeting));
    const { player, boxes } = statesAlong(board, moves)[meeting];
    toLurd(machine, 1, lurdReplay(reverse));
    expect(machine.panel()).toMatchObject({ outcome: "playing", player: pointAt(board, player) });
    expect(boxesOn(machine)).toEqual(boxes.toSorted((a, b) => a - b));
    const joined = joinEnds(board, moves.slice(0, meeting), reverse);
    expect([winningLurd(machine, joined), joined.length <= moves.length]).toEqual([joined, true]);
    expect(winningLurd(machine, withJump(offsetOf(moves), backwards))).toBeDefined();
  };
  fc.assert(fc.property(smallBoards, fc.nat(), agrees), { seed: 22, numRuns: 160 });
  expect(solved).toBeGreaterThan(30);
});

it("joins nothing that does not win, whatever is played from each end", () => {
  const letters = fc.string({ unit: fc.constantFrom(..."lurdLURDLURD"), minLength: 25, maxLength: 40 });
  let joins = 0;
  const isSound = (board, front, back) => {
    const machine = machineFor(board, rom);
    const forward = toLurd(machine, 1, lurdReplay(front));
    if (!machine.playing || cellsWith(board, Square.Box).length !== cellsWith(board, Square.Goal).length)
      return;
    const joined = joinEnds(board, forward, toLurd(machine, 1, lurdReplay(`[]${back}`)));
    if (joined) expect([winningLurd(machine, joined), ++joins > 0]).toEqual([joined, true]);
  };
  fc.assert(fc.property(smallBoards, letters, letters, isSound), { seed: 22, numRuns: 500 });
  expect(joins).toBeGreaterThan(10);
});

it.each([
  ["pulls with a capital, and lets go with a small letter", "[rrr]lRl", "[rrr]l"],
  ["jumps over a box, and then pulls", "[rrrrr]R", "[rrrrr]R"],
  ["does not jump onto a box, a wall or the outdoors", "[rrrr]", "[]"],
])("a reverse game %s", (_, record, made) => {
  expect(afterRecord(["########", "#@ $ .  #", "########"], record).record.slice(0, made.length)).toBe(made);
});

it("moves the box only on a pull, never pushes, and never ends", () => {
  const rows = ["#######", "#@ $. #", "#######"];
  expect(afterRecord(rows, "[]rrrl").boxes).toEqual([11]);
  expect(afterRecord(rows, "[]rrL")).toMatchObject({
    boxes: [10],
    outcome: "playing",
    counters: [{ value: 3 }, { label: "Pulls", value: 1 }],
  });
});

it("writes the step off a box as the jump, and pulls nothing while on one", () => {
  expect(afterRecord([" .+ $$ "], "[]Rr")).toMatchObject({ record: "[r]r", boxes: [1, 2] });
});

it("does not join ends whose players are on different sides", () => {
  const board = readBoard(["@ $ .  "]);
  expect([joinEnds(board, "", "[rrr]LL"), joinEnds(board, "", "[rrr]L")]).toEqual(["rRR", undefined]);
  expect(joinEnds(readBoard(["  $ . @"]), "", "[lll]LL")).toBeUndefined();
});

describeCorpus("the corpus's records", () => {
  const records = (name) => {
    const cartridge = cartridgeOf([corpusFile(`sokoban/${name}`)]);
    const machine = new Machine(cartridge);
    return cartridge.levels.flatMap((level, index) =>
      level.solutions.flatMap((stored) => {
        const [solution] = sokobanMoves.solutions({ ...level, solutions: [stored] }, "");
        const figures = /\d+(\/\d+)+/.exec(stored.title)?.[0].split("/").map(Number);
        if (!solution || !figures) return [];
        const { outcome, time } = verify(machine, index + 1, solution);
        const counts = sokobanMoves.counts(machine, index + 1, solution.replay);
        return {
          figures,
          outcome,
          counts: [time, ...Object.values(counts)],
          isReverse: solution.replay.options > 0,
        };
      }),
    );
  };

  it("have the counts that their titles give, also in reverse", () => {
    const all = ["saved-games.sok", "small-collection.sok"]
      .flatMap(records)
      .filter(({ outcome }) => outcome !== "illegal");
    expect(all.map(({ counts, figures }) => counts.slice(0, figures.length))).toEqual(
      all.map(({ figures }) => figures),
    );
    expect(all.filter(({ isReverse }) => isReverse).length).toBeGreaterThan(5);
    expect(all.filter(({ figures }) => figures.length === 6).length).toBeGreaterThan(1);
  });
});

it("counts box lines, box changes, pushing sessions and player lines", () => {
  expect(Object.values(secondaryCounts("RRurDDlLLU"))).toEqual([4, 3, 3, 6]);
  expect(Object.values(secondaryCounts("[ll]RRdlDD"))).toEqual([2, 1, 2, 4]);
});
