/** What to write in place of the TypeScript that the rules language lacks. */

const NAMED_FUNCTION = "declare a function at the top level, and call it by its name";
const NO_EXCEPTIONS = "return a number that says what went wrong";
const NO_CLASSES = "write a record, as in const hero = { x: 0 }, and functions that take it";
const NAMED_IMPORT = 'write import { name } from "./file.ts"';
const NAMED_EXPORT = "write export before each declaration";
const NO_STRINGS = 'write text("...") for words, and drawNumber or showCounter for a number';
const NO_UNDEFINED = "let a number such as -1 stand for nothing, and test for it";
const ONE_BY_ONE = "write each one out";

/** By the type of the syntax's node. */
const FOR_SYNTAX: Record<string, string | undefined> = {
  ArrowFunctionExpression: NAMED_FUNCTION,
  FunctionExpression: NAMED_FUNCTION,
  FunctionDeclaration: "move it to the top level, and pass it what it needs",
  TSEnumDeclaration: "move it to the top level",
  TryStatement: NO_EXCEPTIONS,
  ThrowStatement: `${NO_EXCEPTIONS}, or call refuseLevel`,
  ClassDeclaration: NO_CLASSES,
  ClassExpression: NO_CLASSES,
  ThisExpression: "pass the record as a parameter",
  ImportDefaultSpecifier: NAMED_IMPORT,
  ImportNamespaceSpecifier: NAMED_IMPORT,
  ImportExpression: NAMED_IMPORT,
  ExportDefaultDeclaration: NAMED_EXPORT,
  ExportAllDeclaration: 'write export * from "./file.ts"',
  TSModuleDeclaration: "put its contents in a file of their own",
  TemplateLiteral: NO_STRINGS,
  ChainExpression: `write . for ?. and ${NO_UNDEFINED}`,
  ForInStatement: "write for (const item of array), or count with for (let i = 0; ...)",
  SequenceExpression: "write each part as a statement",
  SpreadElement: ONE_BY_ONE,
  RestElement: ONE_BY_ONE,
  AssignmentPattern: "leave the default out, since every field and element has a value",
  ArrayPattern: "give each variable a statement of its own",
  ObjectPattern: "give each variable a statement of its own",
  AwaitExpression: "keep a counter, and go on in a later frame",
  DebuggerStatement: "call trace, or open the inspector",
  TSTypeAssertion: "write value as Type",
};

const FOR_OPERATOR: Record<string, string | undefined> = {
  "**": "multiply, or write 1 << n for a power of 2",
  "??": NO_UNDEFINED,
  "&&": "write if (a) a = b",
  "||": "write if (!a) a = b",
  in: "keep a table of booleans, and look in it",
  delete: "set a field that says it is gone",
  void: "write the call as a statement",
};

const FOR_NAME = new Map([
  ["undefined", NO_UNDEFINED],
  ["NaN", NO_UNDEFINED],
  ["Infinity", "write 0x7fffffff, the largest number"],
  ["console", 'call trace, from "tilecart/console"'],
  ["Date", "count frames with io[Register.Frame]"],
  ["Number", "write condition ? 1 : 0"],
  ["Boolean", "write value !== 0"],
  ["Object", "name each field, and write as const for Object.freeze"],
  ["Array", "write Array.from({ length: 8 }, () => 0)"],
]);

const FOR_MATH = new Map([
  ["random", 'call random(count), from "tilecart/console"'],
  ["ceil", "write Math.floor((a + b - 1) / b)"],
  ["round", "write Math.floor((2 * a + b) / (2 * b))"],
  ["sign", "write a > 0 ? 1 : a < 0 ? -1 : 0"],
  ["pow", FOR_OPERATOR["**"]!],
]);

/** Names the syntax after its node: "TryStatement" is "a try statement". */
export function lacksSyntax(type: string): string {
  const words = type
    .replace(/^TS/, "")
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  const advice = FOR_SYNTAX[type] ?? "write it with plain variables, functions and loops";
  return `${/^[aeiou]/.test(words) ? "an" : "a"} ${words} is not in the rules language; ${advice}`;
}

export function lacksOperator(operator: string): string {
  const advice = FOR_OPERATOR[operator] ?? "keep a number that says what kind of thing it is";
  return `the operator ${operator} is not in the rules language; ${advice}`;
}

export function lacksMath(name: string): string {
  const advice = FOR_MATH.get(name) ?? "look the values up in a table of whole numbers";
  return `of Math, only abs, min, max, floor, trunc and imul are in the rules language; ${advice}`;
}

export function lacksMethod(name: string): string {
  const resizes = ["push", "pop", "shift", "unshift", "splice"].includes(name);
  const advice = resizes
    ? "make the array as long as it can get, and count what is in use"
    : "write a for loop";
  return `fill is the only method in the rules language; ${advice}`;
}

export function lacksLiteral(value: unknown): string {
  if (typeof value === "string")
    return `a string can only be given to text, picture, sound, tune, char or trace; write text("..."), or char("#") for a character`;
  const advice = value === null ? NO_UNDEFINED : "scale it, as in Math.floor((x * 3) / 2) for x * 1.5";
  return `only whole numbers of 32 bits are in the rules language; ${Number.isInteger(value) ? "write a smaller one" : advice}`;
}

export function lacksName(name: string, isInConsole: boolean): string {
  const advice = isInConsole ? 'import it from "tilecart/console"' : FOR_NAME.get(name);
  return `"${name}" is not defined; ${advice ?? "declare it with let or const, or import it"}`;
}

/** The end of a message about a wrong name. */
export function choices(names: Iterable<string>): string {
  const all = [...names];
  return `there are: ${all.slice(0, 60).join(", ") || "none"}${all.length > 60 ? ", ..." : ""}`;
}
