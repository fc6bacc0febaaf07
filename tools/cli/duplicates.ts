/** `duplicates`: lists the Sokoban levels that are the same puzzle. */
import { levelNumbers, partsOf } from "../game/sources.ts";
import { tryOrReport } from "../game/reading.ts";
import { isSokobanPack } from "../games/sokoban/level.ts";
import { puzzleOf } from "../games/sokoban/play/puzzle.ts";
import { baseName } from "../io/files.ts";
import { append } from "../io/lists.ts";
import { hasError, InputError, printable, type Problem } from "../io/problem.ts";
import { counted } from "../io/wording.ts";
import { readPath } from "../node/files.ts";
import { splitPacks } from "../packs/split.ts";
import { unreadNote } from "./open.ts";
import { EXIT_FAILED, print, printJson, printProblems } from "./output.ts";

interface Copy {
  file: string;
  level: number;
  title: string;
}

export function listDuplicates(paths: string[], options: { encoding?: string; json?: boolean }): void {
  const unread: Problem[] = [];
  const read = paths.flatMap((path) => tryOrReport(unread, () => readPath(path, unread)) ?? []);
  // A file that is named twice, or also by its folder, is not its own duplicate.
  const files = new Map(read.map((file) => [file.id ?? file.name, file]));
  const { packs, problems: strays } = splitPacks([...files.values()], options);
  const errors = packs.flatMap(({ problems }) => problems.filter(({ severity }) => severity === "error"));
  const problems = [...unread, ...strays, ...errors];
  printProblems(problems);

  const byPuzzle = new Map<string, Copy[]>();
  let count = 0;
  for (const opened of packs) {
    for (const part of partsOf(opened)) {
      if (!isSokobanPack(part.pack)) continue;
      const numbers = levelNumbers({ pack: part.pack, parts: [part] });
      count += numbers.length;
      part.pack.levels.forEach((level, index) => {
        const key = level.otherGrid ? undefined : puzzleOf(level)?.key;
        const copy = { file: part.file || opened.source, level: numbers[index], title: level.title };
        if (key) append(byPuzzle, key, copy);
      });
    }
  }
  if (count === 0) throw new InputError({ message: "there are no Sokoban levels" });

  const groups = [...byPuzzle.values()].filter((copies) => copies.length > 1);
  if (options.json) {
    printJson({
      groups: groups.map((copies) => copies.map(({ file, level }) => ({ pack: baseName(file), level }))),
    });
  } else {
    const line = ({ file, level, title }: Copy): string =>
      printable(`${file}: level ${level}${/^\d*$/.test(title) ? "" : `, ${title}`}`);
    const summary = `${counted(groups.length, "puzzle comes", "puzzles come")} more than once in ${counted(count, "level")}`;
    print(
      [...groups.map((copies) => copies.map(line).join("\n")), summary + unreadNote(problems)].join("\n\n"),
    );
  }
  if (hasError(problems)) process.exitCode = EXIT_FAILED;
}
