import fc from "fast-check";
import { expect, it } from "vitest";
import { booted, programOf } from "../program.ts";

const EDGES = [0, 1, 2, 7, 9, -1, -2, -9, 2 ** 31 - 1, -(2 ** 31), 1 - 2 ** 31];

/** The machine's `result` and JavaScript's, after `boot`. */
function results(code) {
  const source = `const result = new Int32Array(4); ${code}`;
  const expected = new Function(`${source.replace("export ", "")}; boot(); return [...result];`)();
  return [[...booted(source).symbol("result")], expected];
}

it.each([
  "result[0] = (x >>> 0) < 9; result[1] = (x >>> 0) >= size; result[2] = (-1 >>> 0) < 9;",
  "result[0] = (x >>> 0) === 0xffffffff; result[1] = (x >>> 0) === -1; result[2] = (x >>> 0) > 0x80000000;",
  "result[0] = (x >>> 0) > 0xffffffff - 1; result[1] = ALL - 1 > 5; result[2] = TABLE[size & 1] > 5;",
  "const u = x >>> 32; let v = 0; for (let i = 0; i < 2; i++) { result[i] = v > 5; v = u; }",
  "result[0] = unsigned(x) % 10; result[1] = isBelow(x >>> 0, size); result[2] = isBelow(3, size);",
  "seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0; result[0] = seed % 6; result[1] = seed > 7;",
  "let u = 4; result[0] = (u = x >>> 0) > 0; u %= 1000; result[1] = u; result[2] = (result[3] = x >>> 0) > 0;",
  "switch (x >>> 0) { case -1: result[0] = 1; break; case 0xffffffff: result[0] = 2; }",
  "switch (x) { case ALL: result[0] = 1; break; case -1: result[0] = 2; }",
  "result.fill(3, 1, x >>> 0); result.fill(4, x >>> 0);",
  "for (const item of TABLE) result[0] += item > 5;",
  "result[0] = ((x >>> 0) + 5) & 255; result[1] = ((x >>> 0) | 0) < 0; result[2] = (x >>> 2) + 1 > 0;",
])("agrees with JavaScript on %s", (body) => {
  const [actual, expected] = results(`
    const ALL = -1 >>> 0, TABLE = [1, ALL];
    let x = -1, size = 9, seed = 0x811c9dc5;
    export function boot() { ${body} }
    function unsigned(n) { return n >>> 0; }
    function isBelow(a, b) { return a < b; }`);
  expect(actual).toEqual(expected);
});

it.each([
  "return (x >>> 0) + 1 < 9;",
  "return -(x >>> 0) % 3;",
  "let u = x; u = x >>> 0; return u < 9;",
  "if ((x >>> 0) + 1) return 1;",
  "switch (x ? x : x >>> 0) {}",
])("refuses %s, where 32 bits cannot tell the answer", (body) => {
  expect(() => programOf(`let x = -1; function f() {\n${body} }`)).toThrow(
    /^main.ts:2:\d+: this uses a value that comes from >>>/,
  );
});

it("gives JavaScript's result for any expression that it accepts", () => {
  const spelled = (spell, ...parts) => fc.tuple(...parts).map((values) => spell(...values));
  const variable = fc.constantFrom("a", "b", "c");
  const number = fc.constantFrom(...EDGES).map((n) => `(${n})`);
  const unsigned = spelled(
    (x, by) => `(${x} >>> ${by})`,
    fc.oneof(variable, number),
    fc.constantFrom(0, 0, "c"),
  );
  const operator = fc.constantFrom("<", "<=", ">", ">=", "===", "!==", "&", ">>>");
  const divisor = fc.oneof(
    fc.constantFrom("1", "7", "(-1)", "(-7)", "(-7 >>> 0)", "(b | 1)", "((b | 1) >>> 0)"),
  );
  const { value } = fc.letrec((tie) => {
    const [x, y] = [tie("value"), tie("value")];
    return {
      value: fc.oneof(
        { maxDepth: 3, depthSize: "large" },
        fc.oneof(unsigned, unsigned, variable, number),
        spelled((p, op, q) => `(+(${p} ${op} ${q}))`, x, operator, y),
        spelled((p, op, q) => `(${p} ${op} ${q})`, x, fc.constantFrom("&&", "||"), y),
        spelled((p, q) => `(${p} % ${q})`, x, divisor),
        spelled(
          (name, p, q) => `Math.${name}(${p} / ${q})`,
          fc.constantFrom("floor", "trunc"),
          unsigned,
          divisor,
        ),
        spelled((p) => `Math.floor(${p} / ((b | 1) >>> 0))`, x),
        spelled((name, p, q) => `Math.${name}(${p}, ${q})`, fc.constantFrom("min", "max"), x, y),
        spelled((p, op, q) => `((${p} ${op} ${q}) >>> 0)`, x, fc.constantFrom("+", "-"), y),
        spelled((p) => `Math.abs(${p})`, unsigned),
      ),
    };
  });
  const input = fc.oneof(fc.constantFrom(...EDGES), fc.integer());
  const cases = fc.sample(fc.tuple(value, input, input, input), { seed: 1, numRuns: 400 });
  const accepted = cases.filter(([expression, a, b, c]) => {
    const source = `let a = ${a}, b = ${b}, c = ${c};
      export function boot() { result[0] = ${expression}; result[1] = ${expression} < 0; }`;
    try {
      const [actual, expected] = results(source);
      expect(actual, source).toEqual(expected);
      return true;
    } catch (error) {
      if (!error.message.includes("comes from >>>")) throw error;
      return false;
    }
  });
  expect(accepted.length).toBeGreaterThan(cases.length * 0.7);
});
