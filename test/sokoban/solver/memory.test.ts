import { afterEach, describe, expect, it, vi } from "vitest";
import { readBoard } from "../../../tools/games/sokoban/formats/board.ts";
import { optimise } from "../../../tools/games/sokoban/optimiser/optimise.ts";
import { solve } from "../../../tools/games/sokoban/solver/solve.ts";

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

afterEach(() => vi.unstubAllGlobals());

describe.each([
  ["the solver", (limits) => solve(hopeless, { seconds: Infinity, ...limits })],
  ["the optimiser", (limits) => optimise(hall, moves, { goal: "moves", seconds: Infinity, ...limits })],
])("%s", (_, search) => {
  it.each([2, 3])("counts the arrays that it has outgrown towards a limit of %d MB", (megabytes) => {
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
