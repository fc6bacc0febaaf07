/** `verify`: replays solutions through the keypad of the real machine. */
import { Machine } from "../../vm/machine.ts";
import { gameOf, rulesOf } from "../games/index.ts";
import { hasError, InputError, printable, type Problem } from "../io/problem.ts";
import { counted } from "../io/wording.ts";
import { playable } from "../node/load.ts";
import type { OpenOptions } from "../packs/open.ts";
import { type MoveCodec, type Verdict, verify } from "../replay/solutions.ts";
import { DrawingMachine } from "./drawing-machine.ts";
import { type EngineName, engineNamed, isBuiltIn } from "./engines.ts";
import { chosenLevels, open, openSolutions, unreadNote } from "./open.ts";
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

function describe(
  { level, outcome, reason, time, recorded, score }: ScoredVerdict,
  { unit, isOpenEnded }: MoveCodec,
): string {
  const length =
    time === recorded || isOpenEnded ? counted(time, unit) : `${counted(time, unit)} (recorded: ${recorded})`;
  return printable(
    `level ${level}: ${outcome}${reason && ` (${reason})`} ${outcome === "won" ? "in" : "after"} ${length}${score ? `, score ${score}` : ""}`,
  );
}

export async function verifyPack(
  path: string,
  solutionsPath: string | undefined,
  options: VerifyOptions,
): Promise<void> {
  const opened = await open([path], { ...options, isKnownValid: isBuiltIn });
  const problems: Problem[] = [];
  const given =
    solutionsPath === undefined ? undefined : openSolutions(solutionsPath, opened, problems, options);
  problems.push(...opened.problems);
  const { moves, points } = gameOf(opened.pack);
  const rules = given?.rules ?? rulesOf(opened.pack);
  const cartridge = playable(opened, rules);
  const engine = engineNamed(options.engine);
  // Drawing every frame takes far longer than the replay, so the built-in programs are trusted.
  const drawing = isBuiltIn(cartridge.rom.program)
    ? undefined
    : blaming(path, undefined, () => new DrawingMachine(cartridge, { engine }));
  const machine = drawing ?? new Machine(cartridge, { engine });
  const verdicts: ScoredVerdict[] = [];
  const chosen = chosenLevels(path, opened, options.level);
  let skipped =
    given?.passedOver.filter((level) => options.level === undefined || level === chosen[0].level).length ?? 0;
  for (const { level, number } of chosen) {
    showProgress(() => `Level ${level} of ${cartridge.levels.length}`);
    blaming(path, number, () => {
      drawing?.boot(level);
      const stored = cartridge.levels[level - 1];
      const solutions = given?.solutionsFor(level) ?? moves.solutions(stored, rules);
      if (!given) skipped += stored.solutions.length - solutions.length;
      for (const solution of solutions) {
        const verdict = verify(moves, machine, level, solution);
        const counts = options.json ? moves.counts?.(machine, level, solution.replay) : undefined;
        const score = points && (verdict.outcome === "won" ? points(machine.panel(), stored) : 0);
        drawing?.playEnding();
        if (moves.isSavedGame?.(solution, verdict)) skipped++;
        else verdicts.push({ ...verdict, level: number, counts, score });
      }
    });
  }
  clearProgress();

  const total = verdicts.length;
  const won = verdicts.filter(({ outcome }) => outcome === "won").length;
  const unsolved = chosen.length - new Set(verdicts.map(({ level }) => level)).size;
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
    printJson({ total, won, unsolved, skipped, score, results });
  } else {
    print(
      [
        ...verdicts.map((verdict) => describe(verdict, moves)),
        ...(score ? [`total score ${score}`] : []),
        ...(unsolved > 0 ? [`${counted(unsolved, "level has", "levels have")} no solution`] : []),
        ...(skipped > 0 ? [`${counted(skipped, "record")} passed over`] : []),
        `${won} of ${total} won${unreadNote(problems)}`,
      ].join("\n"),
    );
  }
  if (won < total && given?.doubt) printProblems([given.doubt]);
  if (total === 0)
    throw new InputError({ file: solutionsPath ?? path, message: "there is no solution to replay" });
  if (won < total || hasError(problems)) process.exitCode = EXIT_FAILED;
}
