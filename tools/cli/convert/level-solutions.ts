/** `convert` to a folder with a file for each level's best solution. A file there gives way only to a better one. */
import { Machine } from "../../../vm/machine.ts";
import { compareResults } from "../../game/ranking.ts";
import { tryOrReport } from "../../game/reading.ts";
import { levelNumbers } from "../../game/sources.ts";
import { gameOf } from "../../games/index.ts";
import { isSameBytes } from "../../io/bytes.ts";
import type { NamedFile } from "../../io/files.ts";
import { InputError, printable, type Problem } from "../../io/problem.ts";
import { counted } from "../../io/wording.ts";
import { playable } from "../../node/load.ts";
import { passedOver } from "../../packs/best-offered.ts";
import type { OpenedPack } from "../../packs/open.ts";
import { replaySolutions } from "../../packs/replay-solutions.ts";
import { levelFile, rankedGoals, recordBests, solutionFormat } from "../../packs/write-solutions.ts";
import { unlessFaulty, verify } from "../../replay/solutions.ts";
import { engineNamed } from "../engines.ts";
import { blaming, print, printProblems } from "../output.ts";
import { encodingOf, type ForceOption, saveFolder } from "../saving/save.ts";
import { foldCopies, type SolutionsRequest } from "./solutions.ts";
import { extensionOf } from "./targets.ts";

interface LevelOutput extends NamedFile {
  /** Above 0 if the earlier file of this name is better, and nothing if that is no win on this level. */
  compareWith(earlier: NamedFile): number | undefined;
}

function outputsUnder(rules: string, opened: OpenedPack, request: SolutionsRequest): LevelOutput[] {
  const { output: path, target, encoding } = request;
  const { moves, readSolutions } = gameOf(opened.pack);
  const [joined, cartridge] = foldCopies(opened, playable(opened, rules), request.packPath);
  const format = blaming(path, undefined, () => solutionFormat(cartridge, target));
  const machineOptions = { engine: engineNamed() };
  const machine = new Machine(cartridge, machineOptions);
  const { wins, failures } = replaySolutions(cartridge, {}, undefined, machineOptions);
  const numbers = levelNumbers(joined);
  const warnings: Problem[] = passedOver(
    failures.map(({ level }) => numbers[level - 1]),
    "did not win",
  );
  const goals = rankedGoals(cartridge, request.goal);
  const bests = recordBests(machine, wins, format, goals, warnings);
  printProblems(warnings.map((one) => ({ ...one, file: path, level: one.level && numbers[one.level - 1] })));
  return Array.from(bests, ([level, won]) => ({
    ...levelFile(joined, format, [level, won]),
    compareWith(earlier) {
      const held = tryOrReport([], () => readSolutions?.(earlier, joined, [], encodingOf(earlier, encoding)));
      const [solution] = held?.rules === rules ? held.solutionsFor(level) : [];
      const verdict = solution && unlessFaulty(() => verify(moves, machine, level, solution));
      return verdict?.outcome === "won" ? compareResults(goals[0], won[0], machine.panel()) : undefined;
    },
  }));
}

/** The names tell the rulesets apart, so all are written unless one is asked for. */
export async function saveLevelSolutions(
  opened: OpenedPack,
  request: SolutionsRequest & ForceOption,
): Promise<void> {
  const { output: path, target } = request;
  const all = gameOf(opened.pack).rulesets.map(({ id }) => id);
  const rulesets = request.rules && all.includes(request.rules) ? [request.rules] : all;
  const outputs = rulesets.flatMap((rules) => outputsUnder(rules, opened, request));
  if (outputs.length === 0)
    throw new InputError({ file: path, message: "there is no winning solution to write" });
  const byName = new Map(outputs.map((output) => [output.name, output]));
  if (byName.size < outputs.length)
    throw new InputError({
      file: path,
      message: "two levels have one number and title, and so one file's name",
    });
  let kept = 0;
  function filesOver(earlier: NamedFile[]): NamedFile[] {
    const stays = earlier.filter((file) => {
      const output = byName.get(file.name);
      return output && (isSameBytes(file.bytes, output.bytes) || (output.compareWith(file) ?? -1) >= 0);
    });
    const names = new Set(stays.map(({ name }) => name));
    kept = names.size;
    return outputs.filter(({ name }) => !names.has(name));
  }
  const lostFrom = (replaced: NamedFile[]): string[] =>
    replaced
      .filter((file) => file.bytes.length > 0 && byName.get(file.name)!.compareWith(file) === undefined)
      .map(({ name }) => `${name}, which does not win,`);
  const isOfKind = (name: string): boolean => extensionOf(name) === target;
  await saveFolder({ path, files: filesOver, isOfKind, isPart: true, lostFrom }, request);
  const note = kept > 0 ? `; ${counted(kept, "file there is", "files there are")} as good or better` : "";
  print(`${printable(path)}: ${counted(outputs.length - kept, "solution")} written${note}`);
}
