/** `verify`: replays solutions through the keypad of the real machine. */
import { Machine } from "../../vm/machine.ts";
import type { Cartridge } from "../../vm/types.ts";
import { linkPack } from "../core/built-in-roms.ts";
import type { OpenedPack, OpenOptions } from "../core/open.ts";
import type { ChipsPack, NamedFile } from "../core/pack.ts";
import { InputError, printable, type Problem } from "../core/problem.ts";
import { counted } from "../core/text.ts";
import { attachSolutions, isTws, readTws } from "../games/chips/formats/tws.ts";
import { readLurd } from "../games/sokoban/formats/lurd.ts";
import { readFile } from "../node/files.ts";
import {
  chipsSolution,
  isSavedGame,
  lurdSolution,
  type Solution,
  solutionsOf,
  type Verdict,
  verify,
} from "../replay/solutions.ts";
import { type EngineName, engineNamed } from "./engines.ts";
import { chosenLevels, open } from "./open.ts";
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

interface Subject {
  cartridge: Cartridge;
  solutionsFor: (level: number) => Solution[];
}

function withTws(pack: ChipsPack, own: Cartridge | undefined, file: NamedFile, problems: Problem[]): Subject {
  const tws = readTws(file, problems);
  for (const level of pack.levels) level.solutions = [];
  const cartridge = own?.rom.rules === tws.rules ? own : linkPack({ ...pack, rules: tws.rules });
  attachSolutions(pack, tws, problems, file.name);
  return { cartridge, solutionsFor: (level) => pack.levels[level - 1].solutions.map(chipsSolution) };
}

function subjectOf(
  { pack, cartridge, places }: OpenedPack,
  solutionsPath: string | undefined,
  problems: Problem[],
): Subject {
  if (solutionsPath === undefined) {
    const linked = cartridge ?? linkPack(pack);
    return { cartridge: linked, solutionsFor: (level) => solutionsOf(linked, level) };
  }
  const file = readFile(solutionsPath);
  if (pack.game === "chips") return withTws(pack, cartridge, file, problems);
  if (pack.game === "custom" || isTws(file.bytes)) {
    throw new InputError({
      file: solutionsPath,
      message: "these solutions are for another game than the pack's",
    });
  }
  const lines = readLurd(file, problems, places?.length ?? pack.levels.length);
  // A broken level was left out of the pack, but it still has its line.
  const kept = lines.filter((_, index) => places?.[index] !== null);
  return {
    cartridge: cartridge ?? linkPack(pack),
    solutionsFor: (level) => (kept[level - 1] ? lurdSolution("Solution", kept[level - 1]) : []),
  };
}

function describe({ level, outcome, reason, time, recorded }: Verdict, unit: string): string {
  const length = time === recorded ? counted(time, unit) : `${counted(time, unit)} (recorded: ${recorded})`;
  return printable(
    `level ${level}: ${outcome}${reason && ` (${reason})`} ${outcome === "won" ? "in" : "after"} ${length}`,
  );
}

export function verifyPack(path: string, solutionsPath: string | undefined, options: VerifyOptions): void {
  const opened = open([path], options);
  const problems: Problem[] = [];
  const { cartridge, solutionsFor } = subjectOf(opened, solutionsPath, problems);
  printProblems(problems);
  const machine = new Machine(cartridge, { engine: engineNamed(options.engine) });
  const verdicts: Verdict[] = [];
  for (const level of chosenLevels(path, cartridge, options.level)) {
    showProgress(() => `Level ${level} of ${cartridge.levels.length}`);
    blaming(path, level, () => {
      for (const solution of solutionsFor(level)) {
        const verdict = verify(machine, level, solution);
        if (opened.pack.game !== "sokoban" || !isSavedGame(solution, verdict)) verdicts.push(verdict);
      }
    });
  }
  clearProgress();

  const total = verdicts.length;
  const won = verdicts.filter(({ outcome }) => outcome === "won").length;
  if (options.json) {
    const results = verdicts.map(({ level, outcome, time, recorded }) => ({
      level,
      outcome,
      time,
      recorded,
    }));
    printJson({ total, won, results });
  } else {
    const unit = opened.pack.game === "chips" ? "tick" : "move";
    print([...verdicts.map((verdict) => describe(verdict, unit)), `${won} of ${total} won`].join("\n"));
  }
  if (total === 0)
    throw new InputError({ file: solutionsPath ?? path, message: "there is no solution to replay" });
  if (won < total || problems.some(({ severity }) => severity === "error")) process.exitCode = EXIT_FAILED;
}
