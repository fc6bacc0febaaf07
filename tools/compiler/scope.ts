/** What names mean, from a block out to its module. */
import type { Span } from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import type { Site } from "../debug/debug-info.ts";
import { lacksName } from "./advice.ts";
import type { Reference, Shape, Value } from "./data/shapes.ts";
import { Abandoned, type Errors } from "./errors.ts";
import type { GameFunction } from "./functions.ts";
import type { Expression, Global } from "./ir.ts";
import type { VariableRanges } from "./ranges.ts";
import type { Source } from "./source.ts";

export const INTRINSICS = [
  "levelByte",
  "text",
  "picture",
  "sound",
  "tune",
  "char",
  "trace",
  "records",
] as const;

export type Binding =
  | Global
  | Reference
  | GameFunction
  | { kind: "constant"; value: Expression }
  | { kind: "enum"; members: Map<string, Expression> }
  /** With a `shape`, the slot holds the index of a reference. */
  | { kind: "local"; slot: number; readOnly: boolean; key: string; shape?: Shape }
  | { kind: "intrinsic"; name: (typeof INTRINSICS)[number] }
  /** Any use is an error, whose message is the name and then the reason. */
  | { kind: "unusable"; reason: string }
  /** No use is an error: see `unknown` in ir.ts. */
  | { kind: "unknown" };

/** A game's art, as its code sees it. What is asked for may be added to the art. */
export interface Tiles {
  pictureNames(): string[];
  /** The first tile of one of those. */
  picture(name: string): number;
  /** The tile of a character in the built-in font. */
  glyph(character: string): number;
  /** So far, with the empty tile. */
  readonly tileCount: number;
}

/** One call of `text`. */
export interface TextUse {
  number: number;
  source: Source;
  /** It is written inside a call that shows it in the panel, so it goes nowhere else. */
  isForPanel: boolean;
}

/** The names that a game's art, sounds and music give to numbers, and what its code has asked for. */
export interface Assets {
  art: Tiles;
  /** Of the tile map. */
  layers: number;
  sounds: string[];
  tunes: string[];
  texts: string[];
  textUses: Map<Span, TextUse>;
  /** The numbers of those that need the font's tiles. */
  drawnTexts: Set<number>;
  /** Traces are compiled, and not left out. */
  isTracing: boolean;
  hasLeftOutTraces: boolean;
  /** The call of each that has been compiled. */
  traces: Expression[];
}

/** One pass over a game's modules. What it learns may call for another, and only the last one counts. */
export interface Pass {
  readonly assets: Assets;
  readonly errors: Errors;
  // Learnt in this pass and the ones before.
  readonly ranges: VariableRanges;
  /** The keys of the fields and tables that some code assigns. The others are constants. */
  readonly assigned: Set<string>;
  /** The keys of the functions whose result had an error. */
  readonly unknownResults: Set<string>;
  /** Compiles a function that has been called. */
  readonly pending: (() => void)[];
  // Counted against the limits in data/.
  numbers: number;
  callbacks: number;
  isInConsole(name: string): boolean;
}

export interface ModuleScope {
  readonly source: Source;
  readonly pass: Pass;
  find(name: string): Binding | undefined;
  isImported(name: string): boolean;
}

/** The locals of one function. A block's slots are used again once it ends. */
export class Scope {
  readonly module: ModuleScope;
  readonly source: Source;
  readonly pass: Pass;
  /** What is compiled here is worked out once, before any function runs. */
  readonly isTopLevel: boolean;
  /** The most slots in use at once. */
  locals = 0;
  private used = 0;
  private readonly blocks = [new Map<string, Binding>()];
  private readonly functionName: string;

  constructor(module: ModuleScope, functionName: string = "") {
    this.module = module;
    this.source = module.source;
    this.pass = module.pass;
    this.isTopLevel = functionName === "";
    this.functionName = functionName;
  }

  sitesOf(node: Span): Site[] {
    return [{ path: this.source.path, offset: node.start, within: this.functionName }];
  }

  /** Notes `node` as the source of each part of `value` that has none yet. Gives the value back. */
  located(node: Span, value: Expression): Expression {
    if (value.sites || value.op === Op.Const) return value;
    value.sites = this.sitesOf(node);
    for (const input of value.inputs) this.located(node, input);
    return value;
  }

  locatedValue(node: Span, value: Value): Value {
    this.located(node, "shape" in value ? value.index : value);
    return value;
  }

  fail(node: Span, message: string, topic?: string): never {
    return this.source.fail(node, message, topic);
  }

  /** Notes the error if the work fails, and gives `undefined`. */
  attempt<T>(work: () => T): T | undefined {
    return this.pass.errors.attempt(work);
  }

  /** Like `map`, but every item has its errors noted before the whole is given up. */
  every<Item, Result>(items: Item[], work: (item: Item) => Result): Result[] {
    const results = items.map((item) => this.attempt(() => work(item)));
    if (results.includes(undefined)) throw new Abandoned();
    return results as Result[];
  }

  unsupported(node: Span & { type: string }): never {
    return this.source.unsupported(node);
  }

  block<T>(compile: () => T): T {
    const { used } = this;
    this.blocks.push(new Map());
    try {
      return compile();
    } finally {
      this.blocks.pop();
      this.used = used;
    }
  }

  newSlot(): number {
    this.locals = Math.max(this.locals, this.used + 1);
    return this.used++;
  }

  declare(name: string, binding: Binding): void {
    this.blocks[this.blocks.length - 1].set(name, binding);
  }

  find(name: string): Binding | undefined {
    return this.blocks.findLast((block) => block.has(name))?.get(name) ?? this.module.find(name);
  }

  /** A name that is missing is one error in a file, however often it is used. */
  resolve(node: Span & { name: string }): Binding {
    const { name } = node;
    const binding = this.attempt(() => {
      const found =
        this.find(name) ?? this.fail(node, lacksName(name, this.pass.isInConsole(name)), `name ${name}`);
      return found.kind === "unusable" ? this.fail(node, `"${name}" ${found.reason}`) : found;
    });
    return binding ?? { kind: "unknown" };
  }
}
