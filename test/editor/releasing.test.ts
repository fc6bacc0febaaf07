/** The path pen, the player's view, and the overview before a release. */
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { reviewLevels } from "../../tools/editor/review.ts";
import { releaseType } from "../../tools/editor/saving.ts";
import { viewFrom } from "../../tools/game/editing/shapes.ts";
import { whyUnwinnable } from "../../tools/games/sokoban/checks.ts";
import { openPack } from "../../tools/packs/open.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { corridorsDat, corridorsTws } from "../cli/packs.ts";
import { at, board, chips, editing, saved } from "./documents.ts";

const FIELD = ["FOPL .. .. .. .. ..", ...Array(3).fill(".. .. .. .. .. .."), ".. .. .. .. .. TA"];
/** It turns each way from each heading. */
const WINDING = [
  [1, 0],
  [2, 0],
  [2, 1],
  [0, 1],
  [0, 3],
  [1, 3],
  [1, 2],
  [3, 2],
  [3, 0],
  [4, 0],
  [4, 3],
  [3, 3],
  [3, 4],
  [4, 4],
];

it.each([0, 1].flatMap((pen) => ["ms", "lynx"].map((rules) => [pen, rules])))(
  "lays a path with pen %i that carries the player to its end under %s",
  (pen, rules) => {
    const { doc, tools, use, rows } = chips(FIELD);
    const before = rows();
    tools.pathPen.value = pen;
    use("path", null, ...WINDING);
    const machine = doc.runner.machine(doc.level, rules);
    playReplay(machine, 1, stepsReplay(`r${".".repeat(16)}`));
    expect(machine.panel().outcome).toBe("won");
    doc.undo();
    expect(rows()).toEqual(before);
  },
);

it("takes back the steps that a drag retraces, and closes a loop", () => {
  const [retraced, direct, loop, other] = [1, 2, 3, 4].map(() => chips(FIELD));
  retraced.use("path", null, [1, 1], [4, 1], [2, 1], [2, 2]);
  direct.use("path", null, [1, 1], [2, 1], [2, 2]);
  expect(retraced.rows()).toEqual(direct.rows());
  loop.tools.pathPen.value = other.tools.pathPen.value = 1;
  loop.use("path", null, [1, 1], [3, 1], [3, 3], [1, 3], [1, 1]);
  other.use("path", null, [2, 3], [3, 3], [3, 1], [1, 1], [1, 3], [2, 3]);
  expect(loop.rows()).toEqual(other.rows());
});

it.each([at(0, 0), at(10, 6), at(19, 11)])("outlines what the machine shows from %o", ({ x, y }) => {
  const row = (top: number): string =>
    Array.from({ length: 20 }, (_, left) => (left === x && top === y ? "FOPL" : "..")).join(" ");
  const { doc } = chips(Array.from({ length: 12 }, (_, top) => row(top)));
  const machine = doc.runner.machine(doc.level);
  machine.boot(1);
  machine.draw();
  const { left, top, cellSize } = machine.view();
  const shown = { x: Math.abs(left / cellSize), y: Math.abs(top / cellSize), width: 9, height: 9 };
  expect(viewFrom(doc.level, { x, y })).toEqual(shown);
});

it("reviews each level under each ruleset, and releases the set", () => {
  const { pack } = openPack([
    { name: "set.dat", bytes: corridorsDat([1, 2, 1]) },
    { name: "ms.tws", bytes: corridorsTws({ 1: 0, 2: 0 }) },
    { name: "lynx.tws", bytes: corridorsTws({ 1: 0, 2: -1 }, "lynx") },
  ]);
  expect([...reviewLevels(editing(pack).doc, releaseType(pack))]).toMatchObject([
    { time: 100, password: "PASA", won: [true, true], problems: [] },
    { won: [true, false], problems: [] },
    { won: [false, false], problems: [{ message: "level 1 has the same password" }] },
  ]);
  const { file, warnings } = saved(pack, "zip");
  expect([file.name, Object.keys(unzipSync(file.bytes)).length, warnings.length]).toEqual(["set.zip", 6, 2]);
});

it("says when counting shows that a Sokoban level cannot be won", () => {
  const reason = (row: string): string | undefined => whyUnwinnable(board("######", row, "######").doc.level);
  expect(["#@$  #", "#@$..#", "#@$$.#"].map(reason)).toEqual([
    "the level has no goal, so it cannot be won",
    "the level has 1 box for 2 goals, so it cannot be won",
    undefined,
  ]);
});
