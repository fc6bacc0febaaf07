/** `convert` to a file of solutions: the best that wins for each level, of all that were given. */
import { sep } from "node:path";
import { Machine } from "../../../vm/machine.ts";
import type { Cartridge } from "../../../vm/types.ts";
import type { Pack } from "../../game/pack.ts";
import { tryOrReport } from "../../game/reading.ts";
import { type JoinedPack, levelNumbers, partsOf } from "../../game/sources.ts";
import { gameOf, rulesOf } from "../../games/index.ts";
import { InputError, type Problem } from "../../io/problem.ts";
import { counted, firstOf } from "../../io/wording.ts";
import { isFolder, readFile } from "../../node/files.ts";
import { playable } from "../../node/load.ts";
import { isStream } from "../../node/writing.ts";
import { passedOver } from "../../packs/best-offered.ts";
import type { OpenedPack } from "../../packs/open.ts";
import { levelKeys } from "../../packs/replacing/counterparts.ts";
import { type MergedSolutions, mergeSolutions } from "../../packs/replacing/merge-solutions.ts";
import { replaySolutions } from "../../packs/replay-solutions.ts";
import { rankedGoals, recordBests, solutionFormat } from "../../packs/write-solutions.ts";
import { engineNamed } from "../engines.ts";
import { blaming, clearProgress, printProblems, showProgress } from "../output.ts";
import { encodingOf, type FileOutput } from "../saving/save.ts";

export interface SolutionsRequest {
  output: string;
  target: string;
  /** The first path given. */
  packPath?: string;
  rules?: string;
  goal?: string;
  encoding?: string;
}

/** A later file that repeats levels of the first path, such as a solved copy, gives only its solutions. */
export function foldCopies(opened: JoinedPack, linked: Cartridge, packPath = ""): [JoinedPack, Cartridge] {
  const keys = levelKeys(linked);
  const levels = linked.levels.map((level) => ({ ...level, solutions: [...level.solutions] }));
  const known = new Map<string, number>();
  const kept = new Set<number>();
  const first = packPath.replaceAll(sep, "/").replace(/^\.\/|\/$/g, "");
  let start = 0;
  const parts = partsOf(opened).filter((part) => {
    const { file, pack } = part;
    const places = pack.levels.map(() => start++);
    const isFirst = !packPath || `${file.replace(/^\.\//, "")}/`.startsWith(`${first}/`);
    const isCopy = !isFirst && places.some((place) => known.has(keys[place]));
    for (const place of places) {
      const original = known.get(keys[place]);
      if (!isCopy) kept.add(place);
      if (!isCopy && original === undefined) known.set(keys[place], place);
      if (isCopy && original !== undefined)
        for (const solution of levels[place].solutions) levels[original].solutions.push(solution);
    }
    const unplaced = levelNumbers({ pack, parts: [part] }).filter(
      (_, index) => isCopy && !known.has(keys[places[index]]) && levels[places[index]].solutions.length > 0,
    );
    if (unplaced.length > 0) {
      const which = `${unplaced.length === 1 ? "level" : "levels"} ${firstOf(unplaced.map(String), 10)}`;
      const message = `the solutions of its ${which} are left out, as the first pack has no such level`;
      printProblems([{ severity: "warning", file, message }]);
    }
    return !isCopy;
  });
  const isKept = (_: unknown, place: number): boolean => kept.has(place);
  // Joining numbers the levels afresh, which a pack that stands alone again must not keep.
  const own = parts.length === 1 ? parts[0].pack.levels : opened.pack.levels.filter(isKept);
  const pack: Pack = { ...opened.pack, levels: own };
  return [
    { pack, parts },
    { ...linked, levels: levels.filter(isKept) },
  ];
}

/** The ruleset that the output is for now, if the input has solutions for it. */
function earlierRules(opened: OpenedPack, { output, encoding }: SolutionsRequest): string | undefined {
  const { readSolutions, moves, encode, rulesets } = gameOf(opened.pack);
  if (rulesets.length < 2 || isStream(output) || isFolder(output)) return undefined;
  const rules = tryOrReport([], () => readSolutions?.(readFile(output), opened, [], encoding).rules);
  const { levels }: Pack = opened.pack;
  return rules && levels.some((level) => moves.solutions(encode(level), rules).length > 0)
    ? rules
    : undefined;
}

export function solutionsOutput(opened: OpenedPack, request: SolutionsRequest): FileOutput<MergedSolutions> {
  const { output: path, target, encoding } = request;
  const game = gameOf(opened.pack);
  const asked = game.rulesets.find(({ id }) => id === request.rules)?.id;
  const rules = asked ?? earlierRules(opened, request) ?? rulesOf(opened.pack);
  const [joined, cartridge] = foldCopies(opened, playable(opened, rules), request.packPath);
  const format = blaming(path, undefined, () => solutionFormat(cartridge, target));
  const machineOptions = { engine: engineNamed() };
  const onProgress = (done: number, total: number): void =>
    showProgress(() => `Solution ${done} of ${total}`);
  const { wins, failures } = replaySolutions(cartridge, {}, onProgress, machineOptions);
  clearProgress();
  const numbers = levelNumbers(joined);
  const warnings: Problem[] = passedOver(
    failures.map(({ level }) => numbers[level - 1]),
    "did not win",
  );
  for (const { id, name } of game.rulesets.filter(({ id }) => id !== rules)) {
    const count = cartridge.levels.reduce((sum, level) => sum + game.moves.solutions(level, id).length, 0);
    const message = `it is for one ruleset; --rules ${id} writes the ${counted(count, "solution")} for ${name}`;
    if (count > 0) warnings.push({ severity: "warning", message });
  }
  const machine = new Machine(cartridge, machineOptions);
  const goals = rankedGoals(cartridge, request.goal);
  const bests = recordBests(machine, wins, format, goals, warnings);
  printProblems(warnings.map((warning) => ({ ...warning, file: path })));
  if (bests.size === 0)
    throw new InputError({ file: path, message: "there is no winning solution to write" });
  const merge = { joined, machine, format, name: path, bests, goal: goals[0].id };
  return {
    path,
    contentOver: (earlier) =>
      blaming(path, undefined, () =>
        mergeSolutions(merge, earlier, earlier && encodingOf(earlier, encoding)),
      ),
  };
}
