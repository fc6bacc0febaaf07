/** One rules file's names, imports and exports. Names are defined on first use, so imports may be circular. */
import type * as Tree from "oxc-parser";
import { defineBuiltIn, defineEnum, defineVariable } from "./declarations.ts";
import { GameFunction } from "./functions.ts";
import { namesIn } from "./locals.ts";
import { type Binding, type ModuleScope, type Pass, Scope } from "./scope.ts";
import type { Source } from "./source.ts";

/** Gives undefined, and notes the error, if there is no such file. */
type Import = (from: Source, specifier: Tree.StringLiteral) => Module | undefined;

const UNKNOWN: Binding = { kind: "unknown" };

interface Name {
  node: Tree.Span;
  define: () => Binding;
  state: "waiting" | "defining" | "defined";
  binding?: Binding;
}

const nameOf = (node: Tree.ModuleExportName): string => (node.type === "Identifier" ? node.name : node.value);

export class Module implements ModuleScope {
  readonly source: Source;
  readonly pass: Pass;
  private readonly names = new Map<string, Name>();
  private readonly imported = new Set<string>();
  private readonly exports = new Map<string, () => Binding | undefined>();
  private readonly reexported: Module[] = [];
  /** An error may have hidden some of its exports. */
  private isIncomplete = false;

  constructor(source: Source, pass: Pass) {
    this.source = source;
    this.pass = pass;
  }

  find(name: string): Binding | undefined {
    const entry = this.names.get(name);
    if (entry?.state === "defining")
      this.source.fail(entry.node, `"${name}" is defined in terms of itself; write its value out`);
    if (entry?.state === "waiting") {
      entry.state = "defining";
      entry.binding = this.pass.errors.attempt(entry.define) ?? UNKNOWN;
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
    const found = this.reexported.map((module) => module.search(name, visited, inConsole)).find(Boolean);
    return found ?? (this.isIncomplete && inConsole ? UNKNOWN : undefined);
  }

  /** Collects the names, and loads the modules that they come from. */
  read(load: Import): void {
    const { errors } = this.pass;
    for (const error of this.source.syntaxErrors) errors.add(error);
    this.isIncomplete = this.source.syntaxErrors.length > 0;
    for (const node of this.source.statements) errors.attempt(() => this.readStatement(node, load));
  }

  /** Defines every name, used or not, so that no error stays hidden. Gives the functions. */
  defineAll(): GameFunction[] {
    const bindings = [...this.names].map(([name, { node }]) =>
      this.source.bounded(node, () => this.find(name)),
    );
    return bindings.filter((binding) => binding instanceof GameFunction);
  }

  private readStatement(node: Tree.Node, load: Import): void {
    if (node.type === "ImportDeclaration") {
      if (node.importKind !== "type") this.readImport(node, load(this.source, node.source));
    } else if (node.type === "ExportAllDeclaration" && !node.exported) {
      const module = load(this.source, node.source);
      if (module) this.reexported.push(module);
      else this.isIncomplete = true;
    } else if (node.type === "ExportNamedDeclaration") {
      this.readExport(node, node.source ? load(this.source, node.source) : this);
    } else this.readDeclaration(node);
  }

  private add(name: string, node: Tree.Span, define: (scope: Scope) => Binding): string {
    this.names.set(name, { node, define: () => define(new Scope(this)), state: "waiting" });
    return name;
  }

  private readImport(node: Tree.ImportDeclaration, from: Module | undefined): void {
    for (const specifier of node.specifiers) {
      if (specifier.type === "ImportSpecifier" && specifier.importKind === "type") continue;
      this.imported.add(specifier.local.name);
      this.add(specifier.local.name, specifier, () => {
        if (specifier.type !== "ImportSpecifier") return this.source.unsupported(specifier);
        const name = nameOf(specifier.imported);
        const advice = from?.source.isConsole
          ? "check its spelling"
          : "write export before it there, or import type for a type";
        const found = from ? from.findExport(name) : UNKNOWN;
        return found ?? this.source.fail(specifier, `"${node.source.value}" exports no "${name}"; ${advice}`);
      });
    }
  }

  private readExport(node: Tree.ExportNamedDeclaration, from: Module | undefined): void {
    for (const name of node.declaration ? this.readDeclaration(node.declaration) : []) {
      this.exports.set(name, () => this.find(name));
    }
    for (const { local, exported } of node.specifiers) {
      this.exports.set(nameOf(exported), () => {
        if (!node.source) return this.find(nameOf(local));
        return from ? from.findExport(nameOf(local)) : UNKNOWN;
      });
    }
  }

  /** Declares names that have one error between them, so that their uses are no further errors. */
  private refuse(names: { name: string }[], node: Tree.Node, fail: () => never): string[] {
    this.pass.errors.attempt(fail);
    return names.map(({ name }) => this.add(name, node, () => UNKNOWN));
  }

  /** Gives the names that it declares. */
  private readDeclaration(node: Tree.Node): string[] {
    switch (node.type) {
      case "EmptyStatement":
      case "TSTypeAliasDeclaration":
      case "TSInterfaceDeclaration":
        return [];
      case "TSEnumDeclaration":
        if (this.names.has(node.id.name))
          return this.refuse([node.id], node, () =>
            this.source.fail(
              node.id,
              "an enum must be declared in one piece; move these members to the first",
            ),
          );
        return [this.add(node.id.name, node.id, (scope) => defineEnum(scope, node))];
      case "TSDeclareFunction":
        return [this.add(node.id!.name, node, (scope) => defineBuiltIn(scope, node.id!.name, node))];
      case "FunctionDeclaration":
        return [this.add(node.id!.name, node, () => new GameFunction(this, node))];
      case "VariableDeclaration":
        if (node.kind !== "let" && node.kind !== "const") {
          const names = node.declarations.flatMap(({ id }) => namesIn(id));
          return this.refuse(names, node, () =>
            this.source.fail(node, `write let or const, not ${node.kind}`),
          );
        }
        return node.declarations.flatMap(({ id, init }) => {
          if (id.type !== "Identifier")
            return this.refuse(namesIn(id), id, () => this.source.unsupported(id));
          return this.add(id.name, id, (scope) =>
            node.declare
              ? defineBuiltIn(scope, id.name, id)
              : defineVariable(scope, id, node.kind === "const", init),
          );
        });
      default:
        if (node.type.endsWith("Statement"))
          this.source.fail(node, "statements belong in a function; move this one to boot");
        return this.refuse("id" in node ? namesIn(node.id as Tree.Node) : [], node, () =>
          this.source.unsupported(node),
        );
    }
  }
}
