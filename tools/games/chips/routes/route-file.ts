/** SuperCC's file: one route as JSON. Only its name tells the level. */
import type { LevelPassword } from "../../../game/sources.ts";
import { stem } from "../../../io/files.ts";
import { InputError } from "../../../io/problem.ts";
import { anyOf, quoted } from "../../../io/wording.ts";
import type { ChipsRules, ChipsSolution } from "../level.ts";
import { readMoves, type RouteMoves, unitOf, writeMoves } from "./notation.ts";

export type RouteStart = Pick<ChipsSolution, "rules" | "seed" | "stepping" | "slide">;

export interface Route extends RouteStart, RouteMoves {
  /** A file's moves are padded with waits to this length, so that SuperCC plays them to the end. */
  ticks?: number;
}

/** What a file's name says of its level. */
export interface RouteName {
  number: number;
  /** As `titleKey` gives it. */
  title: string;
}

const STEPS = ["EVEN", "EVEN1", "EVEN2", "EVEN3", "ODD", "ODD1", "ODD2", "ODD3"];
/** By a solution's `slide`, which the rules turn clockwise before its first use. */
const SLIDES = ["RIGHT", "UP", "LEFT", "DOWN"];
const RULES = ["MS", "LYNX"];
const MAX_TITLE = 200;

/** Other programs' JSON may have a key of this name too, but hardly one of SuperCC's others beside it. */
export function looksLikeRouteFile(text: string): boolean {
  return /^\s*\{/.test(text) && (text.match(/"(Moves|Seed|Step|Initial Slide)"\s*:/g)?.length ?? 0) >= 2;
}

function parse(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Only some engines tell the place, and only in their message.
    const offset = /position (\d+)/.exec((error as Error).message)?.[1];
    const lines = text.slice(0, offset === undefined ? undefined : Number(offset)).split("\n");
    const isKnown = offset !== undefined || !text.trimEnd().endsWith("}");
    const place = isKnown && { line: lines.length, column: lines.at(-1)!.length + 1 };
    throw new InputError({ ...place, message: "this route is not valid JSON" });
  }
}

/** The low 31 bits of a decimal number, which may be negative or have more digits than a double holds. */
function lowBits(decimal: string): number {
  const digits = [...decimal.replace("-", "")];
  const value = digits.reduce((sum, digit) => (Math.imul(sum, 10) + Number(digit)) | 0, 0);
  return (decimal.startsWith("-") ? -value : value) & 0x7fffffff;
}

/** Throws InputError, which names the key or the character that is wrong. */
export function readRouteFile(text: string): Route {
  const fields = parse(text);
  function field(key: string, usual?: string): string {
    const value = fields[key] ?? usual;
    if (typeof value === "string" || typeof value === "number") return String(value);
    const message = value === undefined ? `the route has no "${key}"` : `the route's "${key}" must be text`;
    throw new InputError({ message });
  }
  function choice(key: string, choices: string[], usual?: string): number {
    const value = field(key, usual);
    const index = choices.indexOf(value.trim().toUpperCase());
    if (index >= 0) return index;
    throw new InputError({ message: `the route's "${key}" is ${quoted(value)}, not ${anyOf(choices)}` });
  }
  const seed = field("Seed").trim();
  if (!/^-?\d{1,19}$/.test(seed))
    throw new InputError({ message: `the route's "Seed" is ${quoted(seed)}, not a whole number` });
  const start: RouteStart = {
    rules: choice("Rule", RULES, "MS") === 0 ? "ms" : "lynx",
    seed: lowBits(seed),
    stepping: choice("Step", STEPS),
    slide: choice("Initial Slide", SLIDES, "UP"),
  };
  const moves = field("Moves");
  try {
    return { ...start, ...readMoves(moves.normalize().replaceAll("\n", " "), start.rules, true) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [{ column, message }] = error.problems;
    throw new InputError({ message: `"Moves", character ${column}: ${message}` });
  }
}

/** The keys are in SuperCC's order. */
export function writeRouteFile({ rules, seed, stepping, slide, moves, ticks = 0 }: Route): string {
  return JSON.stringify({
    Moves: writeMoves(moves, rules).padEnd(Math.ceil(ticks / unitOf(rules)), "-"),
    Seed: String(seed),
    Step: STEPS[stepping],
    Rule: rules.toUpperCase(),
    Encode: "UTF-8",
    "Initial Slide": SLIDES[slide % SLIDES.length],
  });
}

export function routeFileName(number: number, title: string, rules: ChipsRules): string {
  return `${number}_${title.replace(/[^A-Za-z\d ]/g, "").slice(0, MAX_TITLE)}-${rules.toUpperCase()}.json`;
}

/** What is left of a title in a file's name, also once a download or a script has changed its spaces. */
export function titleKey(title: string): string {
  return title
    .replace(/[^A-Za-z\d]/g, "")
    .toLowerCase()
    .slice(0, MAX_TITLE / 2);
}

/** Among several packs, a route finds its own by this, as a TWS does by passwords. */
export function titlePassword({ number, title }: RouteName): LevelPassword {
  return { number, password: `title:${titleKey(title)}` };
}

/** The name may go on after the ruleset, as a copy's does. */
export function readRouteName(file: string): RouteName | undefined {
  const [, number, title] = /^(\d{1,6})_(.*)-(?:ms|lynx)(?![a-z])/i.exec(stem(file)) ?? [];
  return number === undefined ? undefined : { number: Number(number), title: titleKey(title) };
}
