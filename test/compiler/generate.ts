/** Random programs in the rules language, which are JavaScript too. */
import fc from "fast-check";
import { NO_RECORDS, parts, RECORDS } from "./generate-records.ts";

const VARIABLES = ["a", "b", "first", "second"];
const NUMBERS = [0, 1, 2, 3, 7, 8, 31, 32, 255, 256, 65535, 2147483647];

/** A `tame` program keeps within 32 bits and its arrays, and ends. Any other may fault. */
function grammar(tame, calls, extension) {
  const index = (value) => (tame ? `(${value}) & 7` : `(${value}) % 9`);
  const divisor = (value) => (tame ? `(${value} | 1)` : value);
  const variable = fc.constantFrom(...VARIABLES, ...extension.variables);
  const either = (depthIdentifier, ...choices) =>
    fc.oneof({ depthIdentifier, maxDepth: 4, depthSize: "medium" }, ...choices);
  return fc.letrec((tie) => {
    const [value, test, block] = [tie("value"), tie("test"), tie("block")];
    const extra = extension.grammar({ value, test, block, variable, index });
    const array = extra.array ?? fc.constantFrom("bytes", "signed", "words");
    return {
      value: either(
        "value",
        fc.oneof(
          variable,
          fc.constantFrom(...NUMBERS).map(String),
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
        ...calls.map((name) =>
          parts((...given) => `${name}(${given.join(", ")})`, value, value, ...extra.arguments),
        ),
        ...extra.values,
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
        parts((x) => `!${x}`, fc.oneof(test, value)),
        ...extra.tests,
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
        ...extra.statements,
      ),
      block: fc.array(tie("statement"), { maxLength: 3 }).map((statements) => `{ ${statements.join(" ")} }`),
    };
  }).block;
}

export function programs({ tame, records = false }) {
  const extension = records ? RECORDS : NO_RECORDS;
  const { parameters, arguments: given, declarations, ending } = extension;
  const body = (calls) =>
    grammar(tame, calls, extension).map(
      (block) => `outer: for (let lap = 0; lap < 2; lap++) ${block} return a ^ b;`,
    );
  return fc.tuple(body([]), body(tame ? ["leaf"] : ["leaf", "middle"]), body(["leaf", "middle", "tiny"])).map(
    ([leaf, middle, top]) => `
      let first = 3, second = -70000, count = 0;
      const TABLE = [4, -300, 0, 1, 9, 2, 77, 5];
      const bytes = new Uint8Array(8), signed = new Int16Array([1, -2, 3, 0, 0, 0, 0, 32767]), words = new Int32Array(8);
      ${declarations}
      function tiny(a, b${parameters}) { return (b ^ (first = first >> 1)) & a ^ b; }
      function leaf(a, b${parameters}) { ${leaf} }
      function middle(a, b${parameters}) { ${middle} }
      function top(a, b${parameters}) { ${top} }
      export function boot() { words[0] ^= top(5, -2${given[0]}) ^ middle(bytes[1], signed[1]${given[1]}) ^ leaf(first, second${given[2]}); ${ending} }`,
  );
}
