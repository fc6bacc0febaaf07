/** What `solve` and `optimize` share: threads, progress, results in order, and keeping them on any ending. */
import type { Rom } from "../../vm/types.ts";
import { hasError, InputError, printable } from "../io/problem.ts";
import { counted } from "../io/wording.ts";
import { unreadNote } from "./open.ts";
import {
  clearProgress,
  EXIT_FAILED,
  isOutputClosed,
  print,
  printJson,
  reportFailure,
  showProgress,
} from "./output.ts";
import { type ForceOption, requireSavable, save } from "./saving/save.ts";
import { onInterruption } from "./signals.ts";
import { type OpenedSokoban, solutionsOutput } from "./solutions-file.ts";
import type { SearchNews, SearchTask } from "./solver-thread.ts";
import { runOnThreads, shareOut, TaskFailure } from "./thread-pool.ts";

export interface SearchOptions extends ForceOption {
  level?: number;
  seconds: number;
  megabytes?: number;
  threads?: number;
  output?: string;
  json?: boolean;
  encoding?: string;
}

export interface Search<Result> {
  path: string;
  opened: OpenedSokoban;
  rom: Rom;
  /** By the level's number in the input, in rising order. */
  tasks: Map<number, SearchTask>;
  line(level: number, result: Result): string;
  jsonFields(result: Result): object;
  summary(results: [level: number, result: Result][]): string;
}

export async function searchLevels<Result extends { moves: string }>(
  search: Search<Result>,
  options: SearchOptions,
): Promise<void> {
  const { path, opened, rom } = search;
  const { output, json, seconds, encoding, force } = options;
  const levels = [...search.tasks.keys()];
  const tasks = [...search.tasks.values()];
  const { threads, megabytes } = shareOut(tasks.length, options);
  const destination =
    output === undefined ? undefined : { output, opened, rom, encoding, force, goal: tasks[0].shorten?.goal };
  if (destination)
    requireSavable(solutionsOutput(destination, new Map(levels.map((level) => [level, ""]))), options);
  if (hasError(opened.problems)) process.exitCode = EXIT_FAILED;

  const latest: ((Result & { isFinal: boolean }) | undefined)[] = levels.map(() => undefined);
  /** The positions of each level that is being searched. */
  const running = new Map<number, number>();
  let finished = 0;
  let printed = 0;
  let ending: Promise<void> | undefined;

  function printNext(): void {
    const result = latest[printed];
    clearProgress();
    if (result && !json) print(printable(search.line(levels[printed], result)));
    printed++;
  }
  function progress(): string {
    const positions = [...running.values()].reduce((sum, count) => sum + count, 0);
    return `Level ${levels[printed]}: ${finished} of ${levels.length} done, ${counted(positions, "position")}`;
  }
  function take(index: number, news: SearchNews<Result>): "stop" | void {
    if (ending) return;
    if (typeof news === "number") {
      running.set(index, news);
      return showProgress(progress);
    }
    latest[index] = news;
    if (!news.isFinal) return;
    running.delete(index);
    finished++;
    while (latest[printed]?.isFinal) printNext();
    if (isOutputClosed() && !destination) return "stop";
  }
  async function report(): Promise<void> {
    const stoppedAt = levels.at(printed);
    const results = latest.flatMap((result, index): [number, Result][] =>
      result ? [[levels[index], result]] : [],
    );
    clearProgress();
    try {
      // The file comes first, since a terminal that has hung up cannot be written to.
      const found = new Map(results.map(([level, { moves }]) => [level, moves]));
      if (destination) await save(solutionsOutput(destination, found), options);
    } catch (error) {
      reportFailure(error);
    }
    while (printed < levels.length) printNext();
    if (json) {
      const fields = results.map(([level, result]) => ({ level, ...search.jsonFields(result) }));
      return printJson({ results: fields, ...(stoppedAt && { interrupted: true }) });
    }
    const end = stoppedAt ? `; stopped at level ${stoppedAt}` : "";
    print(`${search.summary(results)}${unreadNote(opened.problems)}${end}`);
  }

  const finish = (): Promise<void> => (ending ??= report());
  await onInterruption(finish, async () => {
    try {
      await runOnThreads(tasks, threads, { rom, seconds, megabytes }, take);
    } catch (error) {
      if (!(error instanceof TaskFailure)) throw error;
      throw new InputError({ file: path, level: levels[error.index], message: error.message });
    } finally {
      await finish();
    }
  });
}
