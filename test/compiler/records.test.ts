import { describe, expect, it } from "vitest";
import { programBytes } from "../../vm/program.ts";
import { booted, inJavaScript, programOf } from "../program.ts";

const BATS = "const bats = [{ x: 1, y: 2 }, { x: 3, y: 4 }];";

it.each([
  [
    "a field as a length, a case and a default",
    `const SIZE = { wide: 3 }; const row = new Uint8Array(SIZE.wide * 2);
    function f(n = SIZE.wide) { switch (n) { case SIZE.wide: return row.length; } }`,
    "result = f();",
  ],
  [
    "the first value of a field that is assigned later",
    "const hero = { x: 4 }; const START = hero.x;",
    "hero.x = 9; result = START * 10 + hero.x;",
  ],
  [
    "a field that is read before the line that assigns it",
    "const hero = { x: 4 }; function get() { return hero.x; } function set(o) { o.x++; }",
    "result = get(); set(hero); result = result * 10 + get();",
  ],
  [
    "a second name at the top level",
    `${BATS} const last = bats[1], all = bats;`,
    "last.x = 7; all[1].y++; result = bats[1].x * 10 + last.y;",
  ],
  [
    "a record that outlives its index",
    BATS,
    "let i = 0; const bat = bats[i]; i++; bat.x = 8; result = bats[0].x * 10 + bats[i].x;",
  ],
  [
    "a record that outlives a parameter",
    `${BATS} function f(i) { const bat = bats[i]; i = 1; return bat.x; }`,
    "result = f(0);",
  ],
  [
    "a let that follows the best",
    BATS,
    "let best = bats[0]; for (const bat of bats) if (bat.x > best.x) best = bat; result = best.y;",
  ],
  [
    "one record passed twice",
    `${BATS} function f(a, b) { a.x += 5; return b.x; }`,
    "result = f(bats[0], bats[0]) * 10 + f(bats[0], bats[1]);",
  ],
  [
    "a pattern as a parameter",
    `${BATS} function f({ x, y: down }) { x++; return x * 10 + down; }`,
    "result = f(bats[1]) * 10 + bats[1].x;",
  ],
  [
    "a recursion that swaps its arrays",
    "const a = [1, 2], b = new Int8Array([5, 6]); function f(p, q, n) { return n ? p[0]++ + 3 * f(q, p, n - 1) : 0; }",
    "result = f(a, b, 4);",
  ],
  [
    "a table that differs in each copy",
    "const a = [1], b = [1, 2, 3]; let one = 1; function f(list) { return [0, list.length][one]; }",
    "result = f(a) * 10 + f(b);",
  ],
  [
    "a recursion that passes a new table",
    "function f(list, n) { return n ? list[0] + f([7], n - 1) : 0; }",
    "result = f([1], 3);",
  ],
  [
    "a spread, which copies",
    "const START = { x: 1, y: 2 }; const hero = { ...START, y: 5 };",
    "hero.x = 3; result = START.x * 100 + hero.x * 10 + hero.y;",
  ],
  [
    "an unsigned field",
    "const state = { seed: 1 }, all = [0];",
    "state.seed = all[0] = -2 >>> 0; result = (state.seed % 7) * 10 + (all[0] % 9);",
  ],
  [
    "a plain array that outgrows its first values",
    "const list = [0, 1];",
    "list[1] = 70000; result = list[1];",
  ],
  [
    "an index whose work is needed only for a length",
    "const grid = [[1, 2], [3, 4]]; let i = 0;",
    "result = grid[i++].length * 10 + i;",
  ],
  [
    "a fill of one short row",
    "const rows = [[1], [2, 3], [4, 5, 6]]; let i = 1;",
    "rows[i].fill(9, -1, 3); for (const row of rows) for (const n of row) result = result * 10 + n;",
  ],
])("agrees with JavaScript on %s", (_, declarations, body) => {
  const source = `let result = 0; ${declarations} export function boot() { ${body} }`;
  expect(booted(source).symbol("result")[0]).toBe(inJavaScript(source, "result"));
});

it("compiles records to the code of separate arrays", () => {
  const code = (source) => {
    const program = programOf(`import { records } from "tilecart/console"; let n = 0; ${source}`);
    return programBytes({ ...program, arrays: program.arrays.map((array) => ({ ...array, name: "" })) });
  };
  expect(
    code(`const STEP = { by: 2 }, bats = records(9, { x: Uint8Array, y: Int16Array });
    function fly(i) { const bat = bats[i]; bat.x += bat.y * STEP.by; } export function frame() { fly(n); }`),
  ).toEqual(
    code(`const x = new Uint8Array(9), y = new Int16Array(9);
    function fly(i) { x[i] += y[i] * 2; } export function frame() { fly(n); }`),
  );
});

it("names each field's variable after its path", () => {
  const machine = booted(`${BATS} const hero = { at: { x: 0 } }, grid = [[1, 2], [3, 4]];
    export function boot() { hero.at.x = bats[1].y = grid[1][0] = 9; }`);
  const values = ["hero.at.x", "bats[].y", "grid[][]"].map((name) => [...machine.symbol(name)]);
  expect(values).toEqual([[9], [2, 9], [1, 2, 9, 4]]);
});

it("lets another module assign a field, and tells apart arrays of one name", () => {
  const others = { "./a.ts": "export const hero = { x: 1 }; export const list = [2];" };
  const main = `import { hero, list as theirs } from "./a.ts"; const list = [3];
    function first(of) { return of[0]; } export function boot() { hero.x = first(theirs) * 10 + first(list); }`;
  expect(booted(main, { others }).symbol("hero.x")[0]).toBe(23);
});

describe("refuses", () => {
  it.each([
    [
      "const A = { x: 0 }, ALL = [A]; function f() { A.x++; }",
      '"A" and "ALL[]" would be one object with two names, and "A.x" can change',
    ],
    ["const A = { x: 0 }, ALL = [A]; function f() { ALL[0].x++; }", '"A" and "ALL[]" would be one object'],
    [
      "const A = { in: [0] }, B = { ...A }; function f() { B.in[0]++; }",
      '"A.in" and "B.in" would be one object',
    ],
    [
      "const A = { x: 0 }, ALL = Array.from({ length: 2 }, () => A); function f() { ALL[1].x++; }",
      "would be one object",
    ],
    ["const a = new Uint8Array(2), world = { a };", '"a" cannot be put inside another'],
    ["const rows = new Array(2).fill([0]);", "fill would make every element the same object"],
    [
      "const A = { x: 0 }, ALL = [A, A]; function f(i) { return ALL[0] === ALL[i]; }",
      "cannot tell which are one object",
    ],
    [
      "const A = { x: 0 }, ALL = [A]; function f() { return ALL[0] === A; }",
      '"ALL[]" and "A" are not elements of one array',
    ],
    ["const a = [1], b = [2]; function f(c) { return (c ? a : b)[0]; }", "are not elements of one array"],
    ["const a = [1], b = [2]; function f() { let list = a; list = b; }", '"list" always means "a"'],
    [
      `${BATS} const owls = [{ x: 0, y: 0 }]; function f() { let a = bats[0]; a = owls[0]; }`,
      '"bats[]" and "owls[]" are not',
    ],
    [`${BATS} function f() { bats[0] = bats[1]; }`, "cannot be replaced by another; assign its fields"],
    [
      `${BATS} let best = 0; function f() { best = bats[1]; best.x++; }`,
      "cannot be kept where a number is; keep its index",
    ],
    [`${BATS} let best = bats[0];`, "cannot be replaced; declare it with const"],
    [
      `${BATS} function first() { return bats[0]; } function f() { const bat = first(); bat.x++; }`,
      "return its index",
    ],
    [`${BATS} function f() { if (bats[2]) return; }`, "where a number is needed"],
    [`${BATS} function f() { return bats[0].z; }`, 'has no field "z"; there are: x, y'],
    [`${BATS} function f() { return bats.x; }`, "choose an element first"],
    [`${BATS} function f() { bats.push({ x: 0, y: 0 }); }`, "count what is in use"],
    [`${BATS} function f() { bats.length = 0; }`, "its length is fixed"],
    [`${BATS} function f() { return bats[0]["x"]; }`, "name a field"],
    ["function f() { const seen = [0, 0]; seen[0]++; }", "cannot be made inside a function"],
    ["function f() { const seen = new Uint8Array(2); }", "cannot be made inside a function"],
    [
      "function f(x: number) { const point = { x }; return point.x; }",
      "this must be a constant; declare the array or object at the top level",
    ],
    ["const list = [{ x: 1 }, { x: 1, y: 2 }];", 'this is { x, y }, but the first "list[]" is { x }'],
    ["const COST = { [1]: 5 };", "a field needs a plain name"],
    ["const SIZE = { n: 1 }; function f(n = SIZE.n) { SIZE.n++; }", "this must be a constant"],
    ["const deep = [[[[[[[[[1]]]]]]]]];", "nest at most 8 deep"],
    ["const big = Array.from({ length: 4000 }, () => new Uint8Array(4000));", "hold at most 4194304 numbers"],
    ["const big = Array.from({ length: 300000 }, (_, at) => at);", "at most 262144 elements by their index"],
    [
      `function f(list) {} function g() { ${Array.from({ length: 70 }, (_, at) => `f([${at}]);`).join("")} }`,
      '"f" is given more than 64 different sets',
    ],
  ])("%s", (source, message) => {
    let problems;
    try {
      programOf(source);
    } catch (error) {
      ({ problems } = error);
    }
    expect(problems).toMatchObject([{ message: expect.stringContaining(message) }]);
    expect(problems[0].message).toMatch(/; \w/);
  });
});
