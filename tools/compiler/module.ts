/** One rules file's names, imports and exports. Names are defined on first use, so imports may be circular. */
import type * as Tree from "oxc-parser";
import { compileBody, defineBuiltIn, defineEnum, defineFunction, defineVariable } from "./declarations.ts";
import type { Routine } from "./ir.ts";
import type { VariableRanges } from "./ranges.ts";
import { type Assets, type Binding, type ModuleScope, Scope } from "./scope.ts";
import type { Source } from "./source.ts";

type Import = (from: Source, specifier: Tree.StringLiteral) => Module;

interface Name {
  node: Tree.Span;
  define: () => Binding | undefined;
  state: "waiting" | "defining" | "defined";
  binding?: Binding;
}

const nameOf = (node: Tree.ModuleExportName): string => (node.type === "Identifier" ? node.name : node.value);

export class Module implements ModuleScope {
  readonly source: Source;
  readonly assets: Assets;
  readonly ranges: VariableRanges;
  private readonly names = new Map<string, Name>();
  private readonly imported = new Set<string>();
  private readonly exports = new Map<string, () => Binding | undefined>();
  private readonly reexported: Module[] = [];
  private readonly functions = new Map<string, Tree.Function>();

  constructor(source: Source, assets: Assets, ranges: VariableRanges) {
    this.source = source;
    this.assets = assets;
    this.ranges = ranges;
  }

  find(name: string): Binding | undefined {
    const entry = this.names.get(name);
    if (entry?.state === "defining") this.source.fail(entry.node, `"${name}" is defined in terms of itself`);
    if (entry?.state === "waiting") {
      entry.state = "defining";
      entry.binding = entry.define();
      entry.state = "defined";
    }
    return entry?.binding;
  }

  isImported(name: string): boolean {
    return this.imported.has(name);
  }

  /** The game's own names come before the console's, so that a newer console cannot take one over. */
  findExport(name: string): Binding | undefined {
    return this.search(name, new Set(), false) ?? this.search(name, new Set(), true);
  }

  private search(name: string, visited: Set<Module>, inConsole: boolean): Binding | undefined {
    if (visited.has(this) || (this.source.isConsole && !inConsole)) return undefined;
    visited.add(this);
    const own = this.exports.get(name);
    if (own) return own();
    return this.reexported.map((module) => module.search(name, visited, inConsole)).find(Boolean);
  }

  /** Collects the names, and loads the modules that they come from. */
  read(load: Import): void {
    for (const node of this.source.tree.body) {
      if (node.type === "ImportDeclaration") {
        if (node.importKind !== "type") this.readImport(node, load(this.source, node.source));
      } else if (node.type === "ExportAllDeclaration" && !node.exported) {
        this.reexported.push(load(this.source, node.source));
      } else if (node.type === "ExportNamedDeclaration") {
        this.readExport(node, node.source && load(this.source, node.source));
      } else this.readDeclaration(node);
    }
  }

  /** Compiles everything, used or not, so that no error stays hidden. */
  compile(): void {
    const { source } = this;
    for (const [name, { node }] of this.names) source.bounded(node, () => this.find(name));
    for (const [name, node] of this.functions)
      source.bounded(node, () => compileBody(this, this.find(name) as Routine, node));
  }

  private add(name: string, node: Tree.Span, define: (scope: Scope) => Binding | undefined): string {
    this.names.set(name, { node, define: () => define(new Scope(this)), state: "waiting" });
    return name;
  }

  private readImport(node: Tree.ImportDeclaration, from: Module): void {
    for (const specifier of node.specifiers) {
      if (specifier.type !== "ImportSpecifier") this.source.unsupported(specifier);
      if (specifier.importKind === "type") continue;
      const name = nameOf(specifier.imported);
      this.imported.add(specifier.local.name);
      this.add(specifier.local.name, specifier, () => {
        return (
          from.findExport(name) ?? this.source.fail(specifier, `"${node.source.value}" exports no "${name}"`)
        );
      });
    }
  }

  private readExport(node: Tree.ExportNamedDeclaration, from: Module | null): void {
    for (const name of node.declaration ? this.readDeclaration(node.declaration) : []) {
      this.exports.set(name, () => this.find(name));
    }
    for (const { local, exported } of node.specifiers) {
      this.exports.set(nameOf(exported), () =>
        from ? from.findExport(nameOf(local)) : this.find(nameOf(local)),
      );
    }
  }

  /** Gives the names that it declares. */
  private readDeclaration(node: Tree.Node): string[] {
    switch (node.type) {
      case "EmptyStatement":
      case "TSTypeAliasDeclaration":
      case "TSInterfaceDeclaration":
        return [];
      case "TSEnumDeclaration":
        if (this.names.has(node.id.name)) this.source.fail(node.id, "an enum must be declared in one piece");
        return [this.add(node.id.name, node.id, (scope) => defineEnum(scope, node))];
      case "TSDeclareFunction":
        return [this.add(node.id!.name, node, (scope) => defineBuiltIn(scope, node.id!.name, node))];
      case "FunctionDeclaration":
        this.functions.set(node.id!.name, node);
        return [this.add(node.id!.name, node, (scope) => defineFunction(scope, node.id!.name, node))];
      case "VariableDeclaration":
        if (node.kind !== "let" && node.kind !== "const")
          this.source.fail(node, `write let or const, not ${node.kind}`);
        return node.declarations.map(({ id, init }) => {
          if (id.type !== "Identifier") return this.source.unsupported(id);
          return this.add(id.name, id, (scope) =>
            node.declare
              ? defineBuiltIn(scope, id.name, id)
              : defineVariable(scope, id, node.kind === "const", init),
          );
        });
      default:
        if (node.type.endsWith("Statement"))
          this.source.fail(node, "statements belong in a function, such as boot");
        return this.source.unsupported(node);
    }
  }
}
