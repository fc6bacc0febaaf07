/** Which level a route's file is for, and the solution that it is there. */
import { quickestEngine } from "../../../../vm/engines/quickest.ts";
import { Machine } from "../../../../vm/machine.ts";
import { Outcome, Register } from "../../../../vm/registers.ts";
import { cartridgeOfLevel } from "../../../game/pack.ts";
import { romFor } from "../../../game/rom-source.ts";
import type { LevelFile } from "../../../game/sources.ts";
import { append } from "../../../io/lists.ts";
import type { Problem } from "../../../io/problem.ts";
import { counted } from "../../../io/wording.ts";
import { unlessFaulty } from "../../../replay/solutions.ts";
import type { ChipsLevel, ChipsPack, ChipsRules, ChipsSolution } from "../level.ts";
import { encodeChipsLevel } from "../level-data.ts";
import { playRoute } from "./playing.ts";
import { readRouteName, type Route, titleKey } from "./route-file.ts";

/** A route whose name tells no level is tried on each. All such routes together get this many tries. */
const MAX_TRIES = 10_000;
const UNMATCHED = "this route matches no level of the pack";
const UNNAMED =
  'this route wins no level that it was tried on, and its name tells none as "1_Title-MS.json" would';

export interface MatchedRoute {
  /** Counts from 1, through all the parts. */
  level: number;
  solution: ChipsSolution;
}

export class RouteMatcher {
  readonly levels: ChipsLevel[];
  private readonly byTitle = new Map<string, number[]>();
  private readonly machines: Partial<Record<ChipsRules, Machine>> = {};
  private readonly strays = new Map<string, { first: Problem; others: number }>();
  private triesLeft = MAX_TRIES;

  constructor(private readonly parts: LevelFile<ChipsPack>[]) {
    this.levels = parts.flatMap(({ pack }) => pack.levels);
    this.levels.forEach(({ title }, index) => {
      const key = titleKey(title);
      append(this.byTitle, key, index + 1);
    });
  }

  /** `chosen` is the level for a route whose name tells none. `problems` is told if the route has no level. */
  match(route: Route, file: string, problems: Problem[], chosen?: number): MatchedRoute | undefined {
    const name = readRouteName(file);
    const all = this.levels.map((_, index) => index + 1);
    const isNumbered = (level: number): boolean => this.levels[level - 1].number === name?.number;
    const titled = (name && this.byTitle.get(name.title)) ?? [];
    const alone = (levels: number[]): number | undefined => (levels.length === 1 ? levels[0] : undefined);
    const sure = name
      ? (alone(titled.filter(isNumbered)) ?? titled.find((level) => level === name.number) ?? alone(titled))
      : (chosen ?? alone(all));
    // The pack may have renamed or moved the level, so a win is proof enough.
    const likely = name
      ? new Set([...titled, ...all.filter((level) => isNumbered(level) || level === name.number)])
      : all;
    for (const level of sure ? [sure] : likely) {
      if (!sure && this.triesLeft-- <= 0) break;
      const machine = this.machineFor(route.rules);
      const solution = unlessFaulty(() => playRoute(machine, level, route));
      if (solution && (sure || machine.read(Register.Outcome) === Outcome.Won)) return { level, solution };
    }
    this.noteStray(file, problems, name ? UNMATCHED : UNNAMED);
    return undefined;
  }

  /** A folder for another pack gets one warning, and not one for each of its files. */
  private noteStray(file: string, problems: Problem[], message: string): void {
    const stray = this.strays.get(message);
    if (stray && problems.includes(stray.first))
      stray.first.message = `${message}; the same goes for ${counted(++stray.others, "more file")}`;
    else {
      const first: Problem = { severity: "warning", file, message };
      this.strays.set(message, { first, others: 0 });
      problems.push(first);
    }
  }

  /** A cartridge's own rules play its routes. */
  private machineFor(rules: ChipsRules): Machine {
    if (this.machines[rules]) return this.machines[rules];
    const own = this.parts.length === 1 ? this.parts[0].cartridge?.rom : undefined;
    const levels = this.levels.map((level) => encodeChipsLevel({ ...level, solutions: [] }));
    const cartridge = { ...cartridgeOfLevel(own?.rules === rules ? own : romFor(rules), levels[0]), levels };
    return (this.machines[rules] = new Machine(cartridge, { engine: quickestEngine }));
  }
}
