/** What names mean, from a block out to its module. */
import type { Span } from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import type { Site } from "../debug/debug-info.ts";
import type { ArrayVariable, Expression, Global, Routine } from "./ir.ts";
import type { VariableRanges } from "./ranges.ts";
import type { Source } from "./source.ts";

export const INTRINSICS = ["levelByte", "text", "picture", "sound", "tune", "char", "trace"] as const;

export type Binding =
  | Global
  | ArrayVariable
  | Routine
  | { kind: "constant"; value: Expression }
  | { kind: "enum"; members: Map<string, Expression> }
  | { kind: "local"; slot: number; readOnly: boolean; node: Span }
  | { kind: "intrinsic"; name: (typeof INTRINSICS)[number] }
  /** Declared further down in its block. */
  | { kind: "undeclared" };

/** A game's art, as its code sees it. What is asked for may be added to the art. */
export interface Tiles {
  pictureNames(): string[];
  /** The first tile of one of those. */
  picture(name: string): number;
  /** The tile of a character in the built-in font. */
  glyph(character: string): number;
}

/** The names that a game's art, sounds and music give to numbers, and what its code has asked for. */
export interface Assets {
  art: Tiles;
  sounds: string[];
  tunes: string[];
  texts: string[];
  /** Traces are compiled, and not left out. */
  isTracing: boolean;
  hasLeftOutTraces: boolean;
  /** The call of each that has been compiled. */
  traces: Expression[];
}

export interface ModuleScope {
  readonly source: Source;
  readonly assets: Assets;
  readonly ranges: VariableRanges;
  find(name: string): Binding | undefined;
  isImported(name: string): boolean;
}

/** The locals of one function. A block's slots are used again once it ends. */
export class Scope {
  readonly module: ModuleScope;
  /** The most slots in use at once. */
  locals = 0;
  private used = 0;
  private readonly blocks = [new Map<string, Binding>()];
  private readonly functionName: string;

  constructor(module: ModuleScope, functionName: string = "") {
    this.module = module;
    this.functionName = functionName;
  }

  sitesOf(node: Span): Site[] {
    return [{ path: this.module.source.path, offset: node.start, within: this.functionName }];
  }

  /** Notes `node` as the source of each part of `value` that has none yet. Gives the value back. */
  located(node: Span, value: Expression): Expression {
    if (value.sites || value.op === Op.Const) return value;
    value.sites = this.sitesOf(node);
    for (const input of value.inputs) this.located(node, input);
    return value;
  }

  fail(node: Span, message: string): never {
    return this.module.source.fail(node, message);
  }

  unsupported(node: Span & { type: string }): never {
    return this.module.source.unsupported(node);
  }

  block<T>(compile: () => T): T {
    const { used } = this;
    this.blocks.push(new Map());
    const result = compile();
    this.blocks.pop();
    this.used = used;
    return result;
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

  resolve(node: Span & { name: string }): Binding {
    const binding = this.find(node.name) ?? this.fail(node, `"${node.name}" is not defined`);
    return binding.kind === "undeclared"
      ? this.fail(node, `"${node.name}" is used before its declaration`)
      : binding;
  }
}
