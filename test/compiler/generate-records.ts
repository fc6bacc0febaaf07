/** What `generate.ts` adds for objects, nested tables, arrays of records, and arrays and records as parameters. */
import fc from "fast-check";

export const parts = (spell, ...arbitraries) => fc.tuple(...arbitraries).map((values) => spell(...values));

/** Each array that can change has 8 elements. `bat` and `row` are parameters, and `bat` can move to another record. */
function grammar({ value, test, block, variable, index }) {
  const at = (spell) => parts((x) => spell(index(x)), fc.oneof(variable, value));
  const record = fc.oneof(
    fc.constant("bat"),
    at((i) => `bats[${i}]`),
    at((i) => `(bat = bats[${i}])`),
    parts((condition, x) => `(${condition} ? bat : bats[${index(x)}])`, test, value),
  );
  const passed = fc.oneof(
    fc.constantFrom("row", "bytes"),
    at((i) => `grid[${i}]`),
  );
  const array = fc.oneof(
    passed,
    fc.constantFrom("signed", "plain", "hero.bag"),
    parts((owner) => `${owner}.trail`, record),
  );
  const field = fc.oneof(
    parts((owner, name) => `${owner}.${name}`, record, fc.constantFrom("x", "goal.y")),
    parts((x, name) => `packed[${index(x)}].${name}`, value, fc.constantFrom("byte", "word")),
  );
  return {
    array,
    arguments: [record, passed],
    values: [
      fc.constantFrom("SIZES.small", "SIZES.far.away", "STEPS[2].dy", "RAGGED[1].length", "row.length"),
      field,
      parts((place, op, x) => `(${place} ${op} ${x})`, field, fc.constantFrom("=", "^=", ">>="), value),
      parts((x, name) => `STEPS[(${x}) & 3].${name}`, value, fc.constantFrom("dx", "dy")),
      parts((x, y) => `RAGGED[(${x}) & 3][(${y}) & 1]`, value, value),
      parts((x) => `RAGGED[(${x}) & 3].length`, value),
      parts((x, y) => `[[5, -6], [700, 8]][(${x}) & 1][(${y}) & 1]`, value, value),
      parts((name) => `sum(${name})`, fc.oneof(array, fc.constantFrom("TABLE", "RAGGED[a & 3]", "[1, 2]"))),
    ],
    tests: [parts((x, op, y) => `(${x} ${op} ${y})`, record, fc.constantFrom("===", "!=="), record)],
    statements: [
      parts((owner, body) => `{ const kept = ${owner}; ${body} kept.x ^= b; }`, record, block),
      parts((name, body) => `{ const kept = ${name}; ${body} kept[a & 7] = b; }`, array, block),
      parts(
        (owner, body) => `{ const { x, goal: { y }, trail: [, t] } = ${owner}; ${body} a ^= x ^ y ^ t; }`,
        record,
        block,
      ),
      parts((x) => `for (const { dx, dy } of STEPS) a ^= dx & dy & ${x};`, variable),
      parts((x, body) => `for (const item of RAGGED[(${x}) & 2]) { b ^= item; ${body} }`, value, block),
      parts((x) => `for (const each of bats) each.goal.y ^= ${x};`, variable),
    ],
  };
}

export const RECORDS = {
  grammar,
  variables: ["hero.x", "hero.home.y", "bat.x"],
  parameters: ", bat, row",
  arguments: [", bats[1], grid[3]", ", bats[2], bytes", ", bats[7], plain"],
  declarations: `
    import { records } from "tilecart/console";
    const SIZES = { small: 3, far: { away: -70000 } };
    const UP = { dx: 0, dy: -1 };
    const STEPS = [UP, { ...UP, dx: 300 }, { dy: 5, dx: SIZES.small }, UP];
    const RAGGED = [[1, 2], [3, -4, 5, 6], [7, 8, 9], [...TABLE]];
    const hero = { x: 1, home: { y: SIZES.far.away }, bag: new Int8Array(8) };
    const plain = new Array(8).fill(2);
    const grid = Array.from({ length: 8 }, (_, y) => Array.from({ length: 8 }, (_, x) => x * y));
    const bats = Array.from({ length: 8 }, (_, at) => ({ x: at, goal: { y: 9 }, trail: new Uint8Array(8) }));
    const packed = records(8, { byte: Int8Array, word: Uint16Array });
    const results = new Int32Array(200);
    function sum(list) { let total = 0; for (const item of list) total = (total + item) | 0; return total; }
    function note(list) { for (const item of list) results[count++] = item; }`,
  /** Copies all that can change into `results`. */
  ending: `
    count = 0;
    for (const row of grid) note(row);
    for (const { x, goal, trail } of bats) { note(trail); results[count++] = x; results[count++] = goal.y; }
    for (const { byte, word } of packed) { results[count++] = byte; results[count++] = word; }
    note(plain); note(hero.bag); results[count++] = hero.x; results[count++] = hero.home.y;`,
};

export const NO_RECORDS = {
  grammar: () => ({ arguments: [], values: [], tests: [], statements: [] }),
  variables: [],
  parameters: "",
  arguments: ["", "", ""],
  declarations: "",
  ending: "",
};
