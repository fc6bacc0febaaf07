/** Finds the entry points, and checks the machine's rule for them here, where each breach has its line. */
import { Op } from "../../vm/opcodes.ts";
import { ENTRY_POINTS } from "../../vm/program.ts";
import { CompileError, type Errors } from "./errors.ts";
import { type Expression, reachedFrom, type Routine } from "./ir.ts";
import type { Module } from "./module.ts";

/** By name, in the machine's order. */
export type Entries = Map<string, Routine>;

function findEntry(root: Module, name: string): Routine | undefined {
  const entry = root.findExport(name);
  if (entry?.kind === "unknown") return undefined;
  if (entry?.kind !== "function") {
    const message = `a game must export a function "${name}"; add export function ${name}(): void {}`;
    return root.source.fail({ start: 0, end: 0 }, message, name);
  }
  if (entry.parameters.length > 0)
    entry.source.fail(entry.node, `${name} must take no parameters; read io and levelByte instead`);
  return entry.copyFor([]);
}

/** Leaves out those that have an error. */
export function findEntries(root: Module): Entries {
  const entries: Entries = new Map();
  for (const name of ENTRY_POINTS) {
    const entry = root.pass.errors.attempt(() => findEntry(root, name));
    if (entry) entries.set(name, entry);
  }
  return entries;
}

function breaches({ op, target }: Expression, isDrawing: boolean): boolean {
  if (!target || target.kind === "function") return false;
  const isVideo = target.kind === "array" && (target.device ?? 0) > 0;
  return isDrawing ? !isVideo && op !== Op.Load && op !== Op.GetGlobal : isVideo;
}

function checkEntry(name: string, entry: Routine, errors: Errors): void {
  const isDrawing = name === "draw";
  const [deed, advice] = isDrawing
    ? ["changes the game's state", "do this in frame, or keep the value in a local variable"]
    : ["uses the video device", "do this in draw"];
  const isBreach = (expression: Expression): boolean => breaches(expression, isDrawing);
  for (const [routine, expressions] of reachedFrom(entry, ({ source }) => !source.isConsole)) {
    for (const expression of expressions) {
      const { target, sites } = expression;
      // What the console does is the fault of the game's line that calls it.
      const called = target?.kind === "function" && target.source.isConsole ? target : undefined;
      const deeds = called ? [...reachedFrom(called, () => true).values()].flat() : [expression];
      if (!deeds.some(isBreach)) continue;
      const message = `${(called ?? routine).name} ${deed}, which nothing reached from ${name} may do; ${advice}`;
      // Once for each function, as one wrong call can lead to a great many such lines.
      errors.add(
        new CompileError(
          routine.source,
          sites?.[0].offset ?? routine.node.start,
          message,
          `${deed} ${routine.node.start}`,
        ),
      );
    }
  }
}

/** `draw` cannot change the game, and the game cannot see the picture. */
export function checkEntries(entries: Entries, errors: Errors): void {
  for (const [name, entry] of entries)
    entry.source.bounded(entry.node, () => checkEntry(name, entry, errors));
}
