/** `seeds`: plays one level's solution under many seeds. */
import { availableParallelism } from "node:os";
import { Machine } from "../../../vm/machine.ts";
import type { Cartridge } from "../../../vm/types.ts";
import type { Point } from "../../game/pack.ts";
import { chosenValue, everyStart, startChoicesOf } from "../../game/start-choices.ts";
import { gameOf, rulesOf } from "../../games/index.ts";
import { hasError, InputError, type Problem } from "../../io/problem.ts";
import { playable } from "../../node/load.ts";
import type { OpenOptions } from "../../packs/open.ts";
import { MAX_SEED, type Replay } from "../../replay/replay.ts";
import { describeOdds, SeedJob } from "../../replay/seed-job.ts";
import { type MoveCodec, type Solution, verify } from "../../replay/solutions.ts";
import { engineNamed, isBuiltIn } from "../engines.ts";
import { chosenLevels, open, openSolutions } from "../open.ts";
import {
  blaming,
  clearProgress,
  EXIT_FAILED,
  print,
  printJson,
  showProgress,
  UsageError,
} from "../output.ts";
import { chosenStart } from "../run.ts";
import { searchOnThreads } from "./threads.ts";

interface SeedsOptions extends OpenOptions {
  level: number;
  from: number;
  count: number;
  cell?: Point;
  everyStart?: boolean;
  threads?: number;
  json?: boolean;
}

const LISTED_SEEDS = 20;

/** The quickest win of several, or else the first. A route need not win under its own seed. */
function bestOf(solutions: Solution[], moves: MoveCodec, cartridge: Cartridge, level: number): Replay {
  if (solutions.length === 1) return solutions[0].replay;
  const machine = new Machine(cartridge, { engine: engineNamed() });
  const times = solutions.map((solution) => {
    const { outcome, time } = verify(moves, machine, level, solution);
    return outcome === "won" ? time : Infinity;
  });
  return solutions[times.indexOf(Math.min(...times))].replay;
}

function listed(seeds: number[]): string {
  const more = seeds.length > LISTED_SEEDS ? " and more; --json lists all" : "";
  return seeds.length > 0 ? `: ${seeds.slice(0, LISTED_SEEDS).join(", ")}${more}` : "";
}

export async function searchSeeds(
  path: string,
  solutionsPath: string | undefined,
  options: SeedsOptions,
): Promise<void> {
  const { from, count, cell } = options;
  if (from + count - 1 > MAX_SEED)
    throw new UsageError(`--from and --count go past the last seed, ${MAX_SEED}`);
  const opened = await open([path], { ...options, isKnownValid: isBuiltIn });
  const [{ level, number }] = chosenLevels(path, opened, options.level);
  const problems: Problem[] = [];
  const given =
    solutionsPath === undefined ? undefined : openSolutions(solutionsPath, opened, problems, options);
  const game = gameOf(opened.pack);
  const rules = given?.rules ?? rulesOf(opened.pack);
  const cartridge = playable(opened, rules);
  const { width, height } = opened.pack.levels[level - 1];
  if (cell && (cell.x >= width || cell.y >= height))
    throw new UsageError(`--cell ${cell.x}/${cell.y} is off the map, which is ${width} × ${height}`);
  const solutions = given?.solutionsFor(level) ?? game.moves.solutions(cartridge.levels[level - 1], rules);
  if (solutions.length === 0)
    throw new InputError({
      file: solutionsPath ?? path,
      level: number,
      message: "there is no solution to play",
    });

  const replay = blaming(path, number, () => bestOf(solutions, game.moves, cartridge, level));
  const own = chosenStart(path, cartridge.rom, options, replay.options);
  const choices = startChoicesOf(game, rules);
  const free = options.everyStart ? choices.filter(({ name }) => !(name in options)) : [];
  const starts = everyStart(free, rules, own);
  const { generator, arrivalFrames } = game.moves;
  const goal = cell && { ...cell, frames: arrivalFrames?.(rules) ?? 0 };
  const job = new SeedJob(cartridge, { level, replay, generator, cell: goal }, starts, from, count);
  const onProgress = (): void => showProgress(() => `Seed ${job.tried} of ${job.total}`);
  await searchOnThreads(job, options.threads ?? availableParallelism(), onProgress).catch((error: unknown) =>
    blaming(path, number, () => {
      throw error;
    }),
  );
  clearProgress();

  const results = job.results().map(({ options: start, seeds }) => ({
    values: choices.map((choice) => ({ name: choice.name, id: chosenValue(choice, rules, start).id })),
    isOwn: start === own,
    seeds,
  }));
  if (options.json) {
    const each = results.map(({ values, seeds }) => ({
      ...Object.fromEntries(values.map(({ name, id }) => [name, id])),
      seeds,
    }));
    const { seeds } = results.find(({ isOwn }) => isOwn) ?? results[0];
    printJson({ level: number, tried: count, seeds, starts: options.everyStart && each });
  } else {
    const verb = cell ? `reach ${cell.x}/${cell.y}` : "win";
    for (const { values, seeds } of results) {
      const start = options.everyStart ? values.map(({ name, id }) => `, --${name} ${id}`).join("") : "";
      const odds = seeds.length > 0 ? ` (${describeOdds(seeds.length, count)})` : "";
      print(`level ${number}${start}: ${seeds.length} of ${count} seeds ${verb}${odds}${listed(seeds)}`);
    }
    if (!job.doesSeedMatter) print("the solution meets no random number, so the seed makes no difference");
  }
  if (hasError([...problems, ...opened.problems])) process.exitCode = EXIT_FAILED;
}
