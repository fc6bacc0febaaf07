/** What names mean, from a block out to its module. */
import type { Span } from "oxc-parser";
import type { ArrayVariable, Expression, Global, Routine } from "./ir.ts";
import type { VariableRanges } from "./ranges.ts";
import type { Source } from "./source.ts";

export const INTRINSICS = ["levelByte", "text", "picture", "sound", "char"] as const;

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

/** The names that a game's art and sounds give to numbers, and the texts that its code has asked for. */
export interface Assets {
  pictures: Record<string, number>;
  sounds: string[];
  texts: string[];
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

  constructor(module: ModuleScope) {
    this.module = module;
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
