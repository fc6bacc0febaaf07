/** Random programs in the rules language, which are JavaScript too. */
import fc from "fast-check";

const VARIABLES = ["a", "b", "first", "second", "hero.x", "hero.home.y", "bat.x"];
const CONSTANTS = ["SIZES.small", "SIZES.far.away", "STEPS[2].dy", "RAGGED[1].length", "row.length"];
const NUMBERS = [0, 1, 2, 3, 7, 8, 31, 32, 255, 256, 65535, 2147483647];

/** A `tame` program keeps within 32 bits and its arrays, and ends. Any other may fault. */
function grammar(tame, calls) {
  const index = (value) => (tame ? `(${value}) & 7` : `(${value}) % 9`);
  const divisor = (value) => (tame ? `(${value} | 1)` : value);
  const variable = fc.constantFrom(...VARIABLES);
  const parts = (spell, ...arbitraries) => fc.tuple(...arbitraries).map((values) => spell(...values));
  const either = (depthIdentifier, ...choices) =>
    fc.oneof({ depthIdentifier, maxDepth: 4, depthSize: "medium" }, ...choices);
  return fc.letrec((tie) => {
    const [value, test, block] = [tie("value"), tie("test"), tie("block")];
    // Each array has 8 elements. `bat` and `row` are parameters, and `bat` can move to another record.
    const at = (spell) => parts((x) => spell(index(x)), fc.oneof(variable, value));
    const record = fc.oneof(
      fc.constant("bat"),
      at((i) => `bats[${i}]`),
      at((i) => `(bat = bats[${i}])`),
      parts((condition, x) => `(${condition} ? bat : bats[${index(x)}])`, test, value),
    );
    const array = fc.oneof(
      fc.constantFrom("bytes", "signed", "words", "plain", "hero.bag", "row"),
      at((i) => `grid[${i}]`),
      parts((owner) => `${owner}.trail`, record),
    );
    const field = fc.oneof(
      parts((owner, name) => `${owner}.${name}`, record, fc.constantFrom("x", "goal.y")),
      parts((x, name) => `packed[${index(x)}].${name}`, value, fc.constantFrom("byte", "word")),
    );
    const call = (name) => parts((...given) => `${name}(${given})`, value, value, record, array);
    return {
      value: either(
        "value",
        fc.oneof(
          variable,
          fc.constantFrom(...NUMBERS, ...CONSTANTS).map(String),
          fc.integer({ min: -9, max: -1 }).map((n) => `(${n})`),
        ),
        parts(
          (x, op, y) => `((${x} ${op} ${y}) | 0)`,
          value,
          fc.constantFrom("+", "-", "&", "|", "^", "<<", ">>", ">>>"),
          value,
        ),
        parts(
          (name, x, y) => `Math.${name}(${x}, ${y})`,
          fc.constantFrom("min", "max", "imul"),
          value,
          value,
        ),
        parts(
          (name, x, y) => `(Math.${name}(${x} / ${divisor(y)}) | 0)`,
          fc.constantFrom("floor", "trunc"),
          value,
          value,
        ),
        parts((x, y) => `((${x} % ${divisor(y)}) | 0)`, value, value),
        parts((op, x) => `(${op}(${x}) | 0)`, fc.constantFrom("-", "~", "Math.abs"), value),
        parts((x, op, y) => `(${x} ${op} ${y})`, value, fc.constantFrom("&&", "||"), value),
        parts((condition, x, y) => `(${condition} ? ${x} : ${y})`, test, value, value),
        parts((name, x) => `${name}[${index(x)}]`, fc.oneof(array, fc.constant("TABLE")), value),
        parts(
          (name, op, x) => `(${name} ${op} ${x})`,
          variable,
          fc.constantFrom("=", "^=", "&=", ">>="),
          value,
        ),
        parts(
          (name, x, op, y) => `(${name}[${index(x)}] ${op} ${y})`,
          array,
          value,
          fc.constantFrom("=", "|=", "^="),
          value,
        ),
        parts((x, op) => `bytes[${index(x)}]${op}`, value, fc.constantFrom("++", "--")),
        parts((x) => `(--signed[${index(x)}])`, value),
        field,
        parts((place, op, x) => `(${place} ${op} ${x})`, field, fc.constantFrom("=", "^=", ">>="), value),
        parts((x, name) => `STEPS[(${x}) & 3].${name}`, value, fc.constantFrom("dx", "dy")),
        parts((x, y) => `RAGGED[(${x}) & 3][(${y}) & ${tame ? 1 : 3}]`, value, value),
        parts((x) => `RAGGED[(${x}) & 3].length`, value),
        parts((x, y) => `[[5, -6], [700, 8]][(${x}) & 1][(${y}) & 1]`, value, value),
        parts((name) => `sum(${name})`, fc.oneof(array, fc.constantFrom("TABLE", "RAGGED[a & 3]", "[1, 2]"))),
        ...calls.map(call),
      ),
      test: either(
        "value",
        parts((x, op, y) => `(${x} ${op} ${y})`, variable, fc.constantFrom("<", ">="), variable),
        parts(
          (x, op, y) => `(${x} ${op} ${y})`,
          value,
          fc.constantFrom("<", "<=", ">", ">=", "===", "!=="),
          value,
        ),
        parts((x, op, y) => `(${x} ${op} ${y})`, test, fc.constantFrom("&&", "||"), test),
        parts((x, op, y) => `(${x} ${op} ${y})`, record, fc.constantFrom("===", "!=="), record),
        parts((x) => `!${x}`, fc.oneof(test, value)),
      ),
      exit: parts(
        (condition, jump) => `if (${condition}) ${jump};`,
        test,
        fc.constantFrom("break", "continue", "break outer", "continue outer"),
      ),
      statement: either(
        "statement",
        parts((name, x) => `${name} = ${x};`, variable, value),
        parts((x) => `words[(count++) & 7] ^= ${x};`, value),
        tie("exit"),
        parts((condition, x) => `if (${condition}) return ${x};`, test, value),
        parts((name, x, from, to) => `${name}.fill(${x}, ${from}, ${to});`, array, value, value, value),
        parts(
          (condition, yes, no) => `if (${condition}) ${yes} else ${no}`,
          fc.oneof(test, value),
          block,
          block,
        ),
        parts((x, body) => `{ let shadow = ${x}; { let a = shadow; ${body} second ^= a; } }`, value, block),
        parts((body) => `for (let turn = 0; turn < 3; turn++) ${body}`, block),
        parts((body) => `for (const item of TABLE) { b ^= item; ${body} }`, block),
        parts((owner, body) => `{ const kept = ${owner}; ${body} kept.x ^= b; }`, record, block),
        parts((name, body) => `{ const kept = ${name}; ${body} kept[a & 7] = b; }`, array, block),
        parts(
          (owner, body) => `{ const { x, goal: { y }, trail: [, t] } = ${owner}; ${body} a ^= x ^ y ^ t; }`,
          record,
          block,
        ),
        parts((body) => `for (const { dx, dy } of STEPS) { a ^= dx & dy; ${body} }`, block),
        parts((x, body) => `for (const item of RAGGED[(${x}) & 3]) { b ^= item; ${body} }`, value, block),
        parts((x) => `for (const each of bats) each.goal.y ^= ${x};`, fc.oneof(variable, field)),
        parts((body) => `{ let left = 2; do ${body} while (left-- > 0); }`, block),
        parts(
          (x, far, one, two, three) =>
            `switch (${x} & 7) { case 1: ${one} case ${far}: case 2: ${two} break; default: ${three} case 0: a ^= 5; }`,
          value,
          fc.constantFrom(5, -1, 1000),
          block,
          block,
          block,
        ),
      ),
      block: fc.array(tie("statement"), { maxLength: 3 }).map((statements) => `{ ${statements.join(" ")} }`),
    };
  }).block;
}

export function programs({ tame }) {
  const body = (calls) =>
    grammar(tame, calls).map((block) => `outer: for (let lap = 0; lap < 2; lap++) ${block} return a ^ b;`);
  return fc.tuple(body([]), body(tame ? ["leaf"] : ["leaf", "middle"]), body(["leaf", "middle", "tiny"])).map(
    ([leaf, middle, top]) => `
      import { records } from "tilecart/console";
      let first = 3, second = -70000, count = 0;
      const TABLE = [4, -300, 0, 1, 9, 2, 77, 5];
      const bytes = new Uint8Array(8), signed = new Int16Array([1, -2, 3, 0, 0, 0, 0, 32767]), words = new Int32Array(8);
      const SIZES = { small: 3, far: { away: -70000 } };
      const UP = { dx: 0, dy: -1 };
      const STEPS = [UP, { ...UP, dx: 300 }, { dy: 5, dx: SIZES.small }, UP];
      const RAGGED = [[1, 2], [3, -4, 5, 6], [7, 8, 9], [...TABLE]];
      const hero = { x: 1, home: { y: SIZES.far.away }, bag: new Int8Array(8) };
      const plain = new Array(8).fill(2);
      const grid = Array.from({ length: 8 }, (_, y) => Array.from({ length: 8 }, (_, x) => x * y));
      const bats = Array.from({ length: 8 }, (_, at) => ({ x: at, goal: { y: 9 }, trail: new Uint8Array(8) }));
      const packed = records(8, { byte: Int8Array, word: Uint16Array });
      function sum(list) { let total = 0; for (const item of list) total = (total + item) | 0; return total; }
      function tiny(a, b, bat, row) { return (b ^ (first = first >> 1)) & a ^ bat.x ^ row[1]; }
      function leaf(a, b, bat, row) { ${leaf} }
      function middle(a, b, bat, row) { ${middle} }
      function top(a, b, bat, row) { ${top} }
      const results = new Int32Array(200);
      function note(list) { for (const item of list) results[count++] = item; }
      export function boot() {
        words[0] ^= top(5, -2, bats[1], grid[3]) ^ middle(bytes[1], signed[1], bats[2], bytes) ^ leaf(first, second, bats[7], plain);
        count = 0;
        for (const row of grid) note(row);
        for (const { x, goal, trail } of bats) { note(trail); results[count++] = x; results[count++] = goal.y; }
        for (const { byte, word } of packed) { results[count++] = byte; results[count++] = word; }
        note(plain); note(hero.bag); results[count++] = hero.x; results[count++] = hero.home.y;
      }`,
  );
}
