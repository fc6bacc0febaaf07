/** `verify`: replays solutions through the keypad of the real machine. */
import { Machine } from "../../vm/machine.ts";
import type { SolutionFile } from "../game/game.ts";
import { startReading } from "../game/reading.ts";
import { gameOf, GAMES, rulesOf } from "../games/index.ts";
import { hasError, InputError, printable, type Problem } from "../io/problem.ts";
import { counted } from "../io/wording.ts";
import { readFile } from "../node/files.ts";
import { playable } from "../node/load.ts";
import type { OpenedPack, OpenOptions } from "../packs/open.ts";
import { type Verdict, verify } from "../replay/solutions.ts";
import { DrawingMachine } from "./drawing-machine.ts";
import { type EngineName, engineNamed } from "./engines.ts";
import { originOf } from "./known-programs.ts";
import { chosenLevels, open, unreadNote } from "./open.ts";
import {
  blaming,
  clearProgress,
  EXIT_FAILED,
  print,
  printJson,
  printProblems,
  showProgress,
} from "./output.ts";

interface VerifyOptions extends OpenOptions {
  level?: number;
  engine?: EngineName;
  json?: boolean;
}

interface ScoredVerdict extends Verdict {
  counts?: Record<string, number>;
  /** Given if the game counts points. It is 0 without a win. */
  score?: number;
}

/** A level with several solutions counts once, with its best. */
function totalScore(verdicts: ScoredVerdict[]): number {
  const bests = new Map<number, number>();
  for (const { level, score = 0 } of verdicts) bests.set(level, Math.max(score, bests.get(level) ?? 0));
  return [...bests.values()].reduce((sum, score) => sum + score, 0);
}

function readSolutionFile(
  path: string,
  opened: OpenedPack,
  problems: Problem[],
  encoding?: string,
): SolutionFile {
  const file = readFile(path);
  const game = gameOf(opened.pack);
  const isForeign = GAMES.some(
    (other) => other !== game && other.readers.binary?.(file, startReading(path, [])),
  );
  if (game.readSolutions && !isForeign) return game.readSolutions(file, opened, problems, encoding);
  throw new InputError({ file: path, message: "these solutions are for another game than the pack's" });
}

function describe({ level, outcome, reason, time, recorded, score }: ScoredVerdict, unit: string): string {
  const length = time === recorded ? counted(time, unit) : `${counted(time, unit)} (recorded: ${recorded})`;
  return printable(
    `level ${level}: ${outcome}${reason && ` (${reason})`} ${outcome === "won" ? "in" : "after"} ${length}${score ? `, score ${score}` : ""}`,
  );
}

export async function verifyPack(
  path: string,
  solutionsPath: string | undefined,
  options: VerifyOptions,
): Promise<void> {
  const opened = await open([path], { ...options, isKnownValid: (program) => originOf(program) === "today" });
  const problems: Problem[] = [];
  const given =
    solutionsPath === undefined
      ? undefined
      : readSolutionFile(solutionsPath, opened, problems, options.encoding);
  printProblems(problems);
  problems.push(...opened.problems);
  const { moves, points } = gameOf(opened.pack);
  const rules = given?.rules ?? rulesOf(opened.pack);
  const cartridge = playable(opened, rules);
  const engine = engineNamed(options.engine);
  // Drawing every frame takes far longer than the replay, so the built-in programs are trusted.
  const isOwn = originOf(cartridge.rom.program) === "own";
  const drawing = isOwn
    ? blaming(path, undefined, () => new DrawingMachine(cartridge, { engine }))
    : undefined;
  const machine = drawing ?? new Machine(cartridge, { engine });
  const verdicts: ScoredVerdict[] = [];
  for (const level of chosenLevels(path, cartridge, options.level)) {
    showProgress(() => `Level ${level} of ${cartridge.levels.length}`);
    blaming(path, level, () => {
      drawing?.boot(level);
      for (const solution of given?.solutionsFor(level) ??
        moves.solutions(cartridge.levels[level - 1], rules)) {
        const verdict = verify(moves, machine, level, solution);
        const counts = moves.counts?.(machine);
        const score =
          points && (verdict.outcome === "won" ? points(machine.panel(), cartridge.levels[level - 1]) : 0);
        drawing?.playEnding();
        if (!moves.isSavedGame?.(solution, verdict)) verdicts.push({ ...verdict, counts, score });
      }
    });
  }
  clearProgress();

  const total = verdicts.length;
  const won = verdicts.filter(({ outcome }) => outcome === "won").length;
  const score = points && totalScore(verdicts);
  if (options.json) {
    const results = verdicts.map(({ level, outcome, time, recorded, counts, score }) => ({
      level,
      outcome,
      time,
      recorded,
      ...counts,
      score,
    }));
    printJson({ total, won, score, results });
  } else {
    print(
      [
        ...verdicts.map((verdict) => describe(verdict, moves.unit)),
        ...(score ? [`total score ${score}`] : []),
        `${won} of ${total} won${unreadNote(problems)}`,
      ].join("\n"),
    );
  }
  if (total === 0)
    throw new InputError({ file: solutionsPath ?? path, message: "there is no solution to replay" });
  if (won < total || hasError(problems)) process.exitCode = EXIT_FAILED;
}
