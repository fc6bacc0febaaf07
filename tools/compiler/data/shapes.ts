/**
 * Lays arrays and objects out in the machine, which has only globals and flat arrays. Each field gets a variable of
 * its own, and everything around it becomes an index:
 *
 *     const hero = { x: 0 };                  // the global "hero.x"
 *     const bats = [{ x: 1 }, { x: 2 }];      // bats[i].x is element i of the array "bats[].x"
 *     const grid = [[1, 2, 3], [4, 5, 6]];    // grid[y][x] is element 3y + x of the array "grid[][]"
 *
 * So a reference to any part is a shape, which the compiler knows, and one number, which the program works out.
 */
import type { Span } from "oxc-parser";
import { ARRAY_TYPES, type ArrayType, TYPE_NAMES } from "../../../vm/program.ts";
import { boundsName, variableName } from "../../debug/record-names.ts";
import { type ArrayVariable, constant, type Declared, type Expression, type Global } from "../ir.ts";
import { Range, rangeOf } from "../ranges.ts";
import type { Scope } from "../scope.ts";

/** In all of a game's objects and arrays, other than the typed arrays that stand alone. They would fill the RAM. */
const MAX_NUMBERS = 1 << 22;

/** A first value, as it is written. */
export type Datum = { node: Span; size: number; depth: number; sharedWith?: Shape } & (
  | { kind: "number"; value: Expression; type?: ArrayType }
  | { kind: "record"; fields: Map<string, Datum> }
  | { kind: "list"; items: Datum[] }
);

interface Part {
  /** Such as `bats[].x`. */
  path: string;
  /** Equal for the same part in every pass. */
  key: string;
  /** It lies inside an array, so a reference to it needs an index. */
  isIndexed: boolean;
  /** Two indexes may be one object in JavaScript, or one index two. */
  isCopy: boolean;
  /** The first value at each index. A short row leaves gaps. */
  instances: (Datum | undefined)[];
}

export interface Leaf extends Part {
  kind: "number";
  variable: Global | ArrayVariable;
  /** A `typed` number wraps as its array does, and a `constant` one is a `plain` one that no code assigns. */
  storage: "typed" | "plain" | "constant";
}

export interface List extends Part {
  kind: "list";
  /** Of the longest, if the rows differ. */
  length: number;
  element: Shape;
  /** Is read only to check an index, where a wrong one could land in another row. */
  bounds?: ArrayVariable;
  /** Of each row, if they differ. */
  lengths?: ArrayVariable;
}

export type Shape = Leaf | List | (Part & { kind: "record"; fields: Map<string, Shape> });

export interface Reference {
  kind: "reference";
  shape: Shape;
  /** 0 for a shape that is not indexed. */
  index: Expression;
}

export type Value = Expression | Reference;

export function isReference(value: Value): value is Reference {
  return "shape" in value;
}

export function referenceTo(shape: Shape, index: Expression = constant(0)): Reference {
  return { kind: "reference", shape, index };
}

export function requireRoom(scope: Scope, node: Span, numbers: number): void {
  if (scope.pass.numbers + numbers > MAX_NUMBERS)
    scope.source.abort(
      node,
      `a game's tables and records hold at most ${MAX_NUMBERS} numbers; make this one smaller`,
    );
}

/** A typed array that stands alone, or one of the console's. */
export function wholeArray(variable: ArrayVariable): Reference {
  const part = { path: variable.name, key: variable.key, isCopy: false, instances: [] };
  const element: Leaf = { ...part, kind: "number", isIndexed: true, variable, storage: "typed" };
  return referenceTo({ ...part, kind: "list", isIndexed: false, length: variable.length, element });
}

function leavesOf(shape: Shape): Leaf[] {
  if (shape.kind === "number") return [shape];
  return shape.kind === "list" ? leavesOf(shape.element) : [...shape.fields.values()].flatMap(leavesOf);
}

function hasList(shape: Shape): boolean {
  return shape.kind === "list" || (shape.kind === "record" && [...shape.fields.values()].some(hasList));
}

function changingLeaf(shape: Shape): Leaf | undefined {
  return leavesOf(shape).find(({ storage }) => storage !== "constant");
}

function describe(datum: Datum): string {
  if (datum.kind === "number") return datum.type ? `a number of a ${datum.type}` : "a number";
  return datum.kind === "list" ? "an array" : `{ ${[...datum.fields.keys()].sort().join(", ")} }`;
}

function narrowestType(values: number[]): ArrayType {
  return TYPE_NAMES.find((type) => new ARRAY_TYPES[type](values).every((value, at) => value === values[at]))!;
}

class Layout {
  private readonly scope: Scope;
  private readonly node: Span;
  private readonly key: string;

  constructor(scope: Scope, node: Span, key: string) {
    this.scope = scope;
    this.node = node;
    this.key = key;
  }

  shape(path: string, instances: Part["instances"], isInCopy: boolean): Shape {
    const written = new Set(instances);
    written.delete(undefined);
    const data = [...written] as Datum[];
    const [first] = data;
    const kind = first && describe(first);
    const odd = data.find((datum) => describe(datum) !== kind);
    if (odd)
      this.scope.fail(
        odd.node,
        `this is ${describe(odd)}, but the first "${path}" is ${kind}; write them all alike, with 0 for what one lacks`,
      );
    const isCopy = isInCopy || data.some(({ sharedWith }) => sharedWith);
    const part = { path, key: `${this.key}:${path}`, isIndexed: path.includes("["), isCopy, instances };
    const shape =
      first?.kind === "record"
        ? this.record(part, first.fields)
        : first?.kind === "list"
          ? this.list(part)
          : this.leaf(part, data);
    this.requireSafeSharing(shape, data);
    return shape;
  }

  /** A copy behaves as the same object would, as long as neither changes. */
  private requireSafeSharing(shape: Shape, data: Datum[]): void {
    for (const [original, node] of new Map(data.map(({ sharedWith, node }) => [sharedWith, node]))) {
      const changing = original && (changingLeaf(original) ?? changingLeaf(shape));
      if (!changing) continue;
      const message = `"${original.path}" and "${shape.path}" would be one object with two names, and "${changing.path}" can change`;
      this.scope.fail(node, `${message}; write its contents here, or copy them with ...`);
    }
  }

  private declared(name: string): Declared {
    return { name, key: `${this.key}:${name}`, source: this.scope.source, node: this.node };
  }

  private array(name: string, type: ArrayType, length: number, initial: number[] = []): ArrayVariable {
    return { kind: "array", ...this.declared(name), type, length, initial };
  }

  private record(part: Part, first: Map<string, Datum>): Shape {
    const fields = [...first.keys()].map((name): [string, Shape] => {
      const values = part.instances.map((datum) =>
        datum?.kind === "record" ? datum.fields.get(name) : undefined,
      );
      return [name, this.shape(`${part.path}.${name}`, values, part.isCopy)];
    });
    return { ...part, kind: "record", fields: new Map(fields) };
  }

  private list(part: Part): List {
    const { path, instances, isIndexed, isCopy } = part;
    const rows = instances.map((datum) => (datum?.kind === "list" ? datum.items : undefined));
    const length = rows.reduce((most, row) => Math.max(most, row?.length ?? 0), 0);
    requireRoom(this.scope, this.node, rows.length * length);
    const items = Array<Datum | undefined>(rows.length * length).fill(undefined);
    rows.forEach((row, at) => row?.forEach((item, column) => (items[at * length + column] = item)));
    const list: List = { ...part, kind: "list", length, element: this.shape(`${path}[]`, items, isCopy) };
    if (rows.some((row) => row && row.length !== length)) {
      const lengths = rows.map((row) => row?.length ?? 0);
      list.lengths = this.array(`${path}.length`, narrowestType(lengths), lengths.length, lengths);
    }
    if (isIndexed || hasList(list.element))
      list.bounds = this.array(boundsName(path), "Uint8Array", list.lengths ? 0 : length);
    return list;
  }

  private leaf(part: Part, data: Datum[]): Leaf {
    const { pass } = this.scope;
    const { path, key, instances, isIndexed } = part;
    requireRoom(this.scope, this.node, instances.length);
    pass.numbers += instances.length;
    const numbers = data.filter((datum) => datum.kind === "number");
    const given = numbers[0]?.type;
    const storage = given ? "typed" : pass.assigned.has(key) ? "plain" : "constant";
    if (!given)
      pass.ranges.widen(
        key,
        numbers.reduce((range, { value }) => range | rangeOf(value), Range.Small),
      );
    const isBlank = numbers.every(({ value }) => value.operand === 0);
    const initial = isBlank
      ? []
      : instances.map((datum) => (datum?.kind === "number" ? datum.value.operand : 0));
    const type = given ?? (storage === "plain" ? "Int32Array" : narrowestType(initial));
    const variable: Leaf["variable"] = isIndexed
      ? this.array(variableName(path), type, instances.length, initial)
      : { kind: "global", ...this.declared(path), initial: initial[0] ?? 0 };
    return { ...part, kind: "number", variable, storage };
  }
}

function spell(datum: Datum): string {
  if (datum.kind === "number") return `${datum.value.operand}/${rangeOf(datum.value)}`;
  if (datum.kind === "list") return `[${datum.items.map(spell)}]`;
  return `{${[...datum.fields].map(([name, field]) => `${name}:${spell(field)}`)}}`;
}

/** Gives `datum` its place in the machine. One that is written inside a function must be constant. */
export function layOut(scope: Scope, name: string, datum: Datum): Reference {
  const { node } = datum;
  // Each copy of a function may have other values in it.
  const key = scope.source.keyOf(node) + (scope.isTopLevel ? "" : spell(datum));
  const shape = new Layout(scope, node, key).shape(name, [datum], !scope.isTopLevel);
  if (!scope.isTopLevel && changingLeaf(shape))
    scope.fail(
      node,
      "an array or object that can change cannot be made inside a function; declare it at the top level, or use plain variables",
    );
  return referenceTo(shape);
}
