import { afterEach, describe, expect, it, vi } from "vitest";
import { readBoard } from "../../../tools/games/sokoban/formats/board.ts";
import { optimise } from "../../../tools/games/sokoban/optimiser/optimise.ts";
import { Budget } from "../../../tools/games/sokoban/solver/budget.ts";
import { Tree } from "../../../tools/games/sokoban/solver/search/tree.ts";
import { solve } from "../../../tools/games/sokoban/solver/solve.ts";
import { winsAtLastMove } from "./oracle.ts";

const MEGABYTE = 2 ** 20;
/** The tables for a small board, which the limit does not cover. */
const TABLES = MEGABYTE / 8;

const hall = readBoard(["@         ", " $ $ $ $  ", "          ", " $ $ $ $  ", "          ", "  ........"]);
// Each top goal has to be filled from the other. With spare boxes, only trying every position would show that.
const hopeless = readBoard(
  "#     ##|#. .# ##|## ## ##|@       | $ $ $  |        | $ $ $  |  ...   ".split("|"),
);
const { moves } = solve(hall, { seconds: 600 });

/** The bytes of all the typed arrays that a task makes, whether it keeps them or not. */
function bytesMadeBy(task) {
  let bytes = 0;
  function construct(Kind, parameters) {
    const array = new Kind(...parameters);
    if (!(parameters[0] instanceof ArrayBuffer)) bytes += array.byteLength;
    return array;
  }
  for (const Kind of [Uint8Array, Uint16Array, Int32Array, Float64Array]) {
    const get = (_, name) => (name === "from" ? Kind.from.bind(Kind) : Kind[name]);
    vi.stubGlobal(Kind.name, new Proxy(Kind, { construct, get }));
  }
  task();
  return bytes;
}

/** The clock stands still but for a second at each restart, so the search ends at the given one. */
function solveWithRestarts(board, limits, most) {
  const restart = vi.spyOn(Tree.prototype, "clear").mockClear();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => restart.mock.calls.length * 1000);
  const result = solve(board, { seconds: most, ...limits });
  clock.mockRestore();
  return { ...result, restarts: restart.mock.calls.length };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe.each([
  ["the solver", (limits) => solveWithRestarts(hopeless, limits, 1)],
  ["the optimiser", (limits) => optimise(hall, moves, { goal: "moves", seconds: Infinity, ...limits })],
])("%s", (_, search) => {
  it.each([1, 2])("counts the arrays that it has outgrown towards a limit of %d MB", (megabytes) => {
    const bytes = bytesMadeBy(() => search({ megabytes }));
    expect(bytes).toBeGreaterThan((megabytes * MEGABYTE) / 2);
    expect(bytes).toBeLessThan(megabytes * MEGABYTE + TABLES);
  });

  it("keeps to a workspace, whatever an earlier search left there", () => {
    const workspace = new Uint8Array(2 * MEGABYTE).fill(0xa5).buffer;
    const expected = search({ megabytes: 2 });
    expect(bytesMadeBy(() => expect(search({ workspace })).toEqual(expected))).toBeLessThan(TABLES);
  });
});

it("the solver finds the same solution in a workspace that has been used", () => {
  const workspace = new Uint8Array(16 * MEGABYTE).fill(0xa5).buffer;
  expect(solve(hall, { seconds: 600, workspace })).toEqual(solve(hall, { seconds: 600, megabytes: 16 }));
});

describe("when its memory is nearly full, the solver", () => {
  it("starts afresh in the same memory, and claims no proof", () => {
    expect(solveWithRestarts(hopeless, { megabytes: 1 }, 3)).toEqual({
      outcome: "timeout",
      moves: "",
      restarts: 3,
    });
  });

  it("still finds a solution", () => {
    vi.spyOn(Budget.prototype, "fullness", "get").mockReturnValueOnce(0.8);
    const result = solveWithRestarts(hall, {}, 2);
    expect([result.restarts, winsAtLastMove(hall, result.moves)]).toEqual([1, true]);
  });
});
