/** A fault, told in the terms of a game's source. */
import { type FaultKind, MachineFault } from "../../vm/fault.ts";
import { printable } from "../io/problem.ts";
import { placeIn } from "../io/source-place.ts";
import type { Site, SourceFile } from "./debug-info.ts";
import { elementName, isBounds, withoutBounds } from "./record-names.ts";

/** The element that an index fault asked for. */
export interface Access {
  array: string;
  index: number;
  length: number;
}

export interface FaultFacts extends Partial<Access> {
  kind: FaultKind;
  file: string;
  line: number;
  column: number;
  function: string;
  level: number;
  /** Frames completed since boot. */
  frame: number;
}

export interface Stop {
  kind: FaultKind;
  /** Where it happened, and then each call that led there. */
  sites: Site[];
  access?: Access;
  level: number;
  frame: number;
}

const MAX_CALLERS = 8;

function cause({ kind, access }: Stop): string {
  if (access) {
    const { array, index, length } = access;
    const limit = isBounds(array) && length === 0 ? "its row" : `its length of ${length}`;
    return `${elementName(array, index)} is outside ${limit}`;
  }
  if (kind === "budget") return "this ran too long without finishing";
  return kind === "stack" ? "calls are nested too deeply" : "this divided by zero";
}

export class SourceFault extends MachineFault {
  readonly facts: FaultFacts;

  constructor(stop: Stop, files: SourceFile[]) {
    const { kind, sites, access, level, frame } = stop;
    super(kind, sites[0].within);
    const fileOf = (site: Site): SourceFile => files.find(({ path }) => path === site.path)!;
    // A fault inside the console module is the fault of the game's line that called it.
    const ownAt = Math.max(
      0,
      sites.findIndex((site) => !fileOf(site).isConsole),
    );
    const [own, ...callers] = sites.slice(ownAt);
    const { line, column, quotation } = placeIn(fileOf(own).text, own.offset);
    this.facts = { kind, file: own.path, line, column, function: own.within, level, frame, ...access };
    if (access) this.facts.array = withoutBounds(access.array);

    const inside = ownAt > 0 ? `in ${sites[ownAt - 1].within}, ` : "";
    const heading = `${own.path}:${line}:${column}: ${kind} fault in ${own.within}, at frame ${frame} of level ${level}: ${inside}${cause(stop)}`;
    const calls = callers
      .slice(0, MAX_CALLERS)
      .map(
        (site) =>
          `  called from ${site.within}, ${site.path}:${placeIn(fileOf(site).text, site.offset).line}`,
      );
    if (callers.length > MAX_CALLERS) calls.push(`  and ${callers.length - MAX_CALLERS} more calls`);
    this.message = [printable(heading), quotation, ...calls.map(printable)].join("\n");
  }
}
