import fc from "fast-check";
import { expect, it } from "vitest";
import { Tile } from "../../roms/chips/tiles.ts";
import { Square } from "../../roms/sokoban/layout.ts";
import { decodeDraft, decodeSetAside, encodeDraft, encodeSetAside } from "../../tools/editor/draft.ts";
import { newLevel } from "../../tools/editor/levels.ts";
import { PackDocument } from "../../tools/editor/pack-document.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { board, chips, ROMS } from "./documents.ts";

const HALL = ["#######", "#@ $ .#", "#     #", "#######"];
const moves = ({ level }) => level.records.map((record) => record.moves);
const setTime = (doc, time) => doc.setLevel({ ...doc.level, time }, "time");

function slowlyWon() {
  const session = chips(["FOPL .. .. TA"]);
  session.doc.storeWin(stepsReplay(`${".".repeat(25)}rrr.`));
  expect(session.doc.level.solutions).toHaveLength(1);
  return { ...session, solutions: session.doc.level.solutions };
}

it("keeps a solution through the typing of a time limit, without a word", () => {
  const { doc, solutions } = slowlyWon();
  const news = [];
  doc.onSolution = (what) => news.push(what);
  setTime(doc, 2);
  expect(doc.level.solutions).toEqual([]);
  setTime(doc, 20);
  setTime(doc, 200);
  expect([doc.level.solutions, doc.setAside, news]).toEqual([solutions, [], []]);
});

it("keeps it through a renumbering and a draft", () => {
  const { doc, solutions } = slowlyWon();
  setTime(doc, 2);
  doc.insertLevels([newLevel(doc.pack)]);
  doc.moveLevel(0);
  const setAside = decodeSetAside(encodeSetAside(doc.pack, doc.setAside), ROMS);
  const later = new PackDocument(decodeDraft(encodeDraft(doc.pack), ROMS), ROMS, 1, setAside);
  setTime(later, 200);
  expect(later.level.solutions).toEqual(solutions);
});

it("keeps it through a selection that passes over a chip and the exit", () => {
  const { doc, use } = chips(["FOPL CP CP TA", "WT .. .. CP"], { chips: 2 });
  doc.storeWin(stepsReplay("rrr."));
  const { level } = doc;
  use("select", null, [0, 1]);
  use("select", null, [0, 1], [1, 0]);
  expect(doc.level.solutions).toEqual([]);
  use("select", null, [1, 0], [3, 0]);
  use("select", null, [3, 0], [0, 1]);
  expect([doc.level, level.solutions.length]).toEqual([level, 1]);
});

it("gives back the whole of a solution that a nearer exit cut short", () => {
  const { doc, use, solutions } = slowlyWon();
  use("pencil", Tile.Exit, [1, 0]);
  use("pencil", Tile.Floor, [1, 0]);
  expect(doc.level.solutions).toEqual(solutions);
});

it("prefers the shorter of an old solution and a new one", () => {
  const { doc, use } = chips(["FOPL .. TA", ".. .. .."]);
  doc.storeWin(stepsReplay("rr."));
  const { solutions } = doc.level;
  use("pencil", Tile.Water, [1, 0]);
  expect(doc.storeWin(stepsReplay("drru."))).toBe("stored");
  use("pencil", Tile.Floor, [1, 0]);
  expect(doc.level.solutions).toEqual(solutions);
});

it("does not let a losing solution come back in the place of a win", () => {
  const { doc, use } = chips(["FOPL .. TA", ".. .. .."]);
  doc.storeWin(stepsReplay("rr."));
  const [win] = doc.level.solutions;
  doc.setLevel({ ...doc.level, solutions: [{ ...win, time: 1, moves: [] }] });
  use("pencil", Tile.Wall, [0, 1]);
  doc.storeWin(stepsReplay("rr."));
  use("pencil", Tile.Floor, [0, 1]);
  expect(doc.level.solutions).toEqual([win]);
});

it("gives back every record when any edits are reversed by hand", () => {
  const records = ["rRR", "durRR", "dr", "[]lL", "uuu"].map((text) => ({
    title: "Solution",
    notes: "",
    moves: text,
  }));
  const stroke = fc.tuple(
    fc.constantFrom(0, Square.Wall, Square.Box, Square.Goal, Square.Player),
    fc.nat(6),
    fc.nat(3),
  );
  const holds = (strokes) => {
    const { doc, use } = board(...HALL);
    doc.setLevel({ ...doc.level, records });
    const { cells } = doc.level;
    for (const [tile, x, y] of strokes) use("pencil", tile, [x, y]);
    doc.setLevel({ ...doc.level, cells });
    expect(moves(doc).sort()).toEqual(records.map((record) => record.moves).sort());
  };
  fc.assert(fc.property(fc.array(stroke), holds), { seed: 1, numRuns: 100 });
});
