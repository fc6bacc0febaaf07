/** `convert` to a file of solutions: the best that wins for each level, of all that were given. */
import { sep } from "node:path";
import { Machine } from "../../vm/machine.ts";
import type { Cartridge } from "../../vm/types.ts";
import type { Pack } from "../game/pack.ts";
import { type JoinedPack, partsOf } from "../game/sources.ts";
import { gameOf, rulesOf } from "../games/index.ts";
import { toBase64 } from "../io/base64.ts";
import type { NamedFile } from "../io/files.ts";
import type { Problem } from "../io/problem.ts";
import { counted } from "../io/wording.ts";
import { playable } from "../node/load.ts";
import type { OpenedPack } from "../packs/open.ts";
import { replaySolutions } from "../packs/replay-solutions.ts";
import { writeSolutions, type WrittenSolutions } from "../packs/write-solutions.ts";
import { verify } from "../replay/solutions.ts";
import { refuse } from "./convert-input.ts";
import { blaming, clearProgress, printProblems, showProgress } from "./output.ts";

interface SolutionsRequest {
  output: string;
  target: string;
  /** The first path given. */
  packPath?: string;
  /** The output as it is now, if it is among the inputs. */
  earlier?: NamedFile;
  rules?: string;
  goal?: string;
  encoding?: string;
}

/** A later file that repeats levels of the first path, such as a solved copy, gives only its solutions. */
function foldCopies(opened: JoinedPack, linked: Cartridge, packPath = ""): [JoinedPack, Cartridge] {
  const { levelIdentity = (data: Uint8Array) => data } = gameOf(opened.pack);
  const keys = linked.levels.map(({ data }) => toBase64(levelIdentity(data)));
  const levels = linked.levels.map((level) => ({ ...level, solutions: [...level.solutions] }));
  const known = new Map<string, number>();
  const kept = new Set<number>();
  const first = packPath.replaceAll(sep, "/").replace(/^\.\/|\/$/g, "");
  let start = 0;
  const parts = partsOf(opened).filter(({ file, pack }) => {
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

export function bestSolutions(opened: OpenedPack, request: SolutionsRequest): WrittenSolutions {
  const { output, target, earlier, goal, encoding } = request;
  const game = gameOf(opened.pack);
  if (earlier && partsOf<Pack>(opened).some(({ file }) => file === earlier.name))
    refuse(output, "it holds the levels, which would be lost; name another file");
  const before =
    earlier && blaming(output, undefined, () => game.readSolutions?.(earlier, opened, [], encoding));
  const rules = request.rules ?? before?.rules ?? rulesOf(opened.pack);
  const [joined, cartridge] = foldCopies(opened, playable(opened, rules), request.packPath);
  const { wins, failures } = replaySolutions(cartridge, {}, (done, total) =>
    showProgress(() => `Solution ${done} of ${total}`),
  );
  clearProgress();
  if (before && (before.rules ?? rules) === rules) {
    const machine = new Machine(cartridge);
    for (const level of new Set(wins.map((win) => win.level))) {
      if (before.solutionsFor(level).some((old) => verify(game.moves, machine, level, old).outcome !== "won"))
        refuse(output, `its moves for level ${level} do not win, and would be lost; name another file`);
    }
  }
  const warnings: Problem[] = [];
  const warn = (message: string): number => warnings.push({ severity: "warning", file: output, message });
  if (failures.length > 0)
    warn(
      `passed over ${counted(failures.length, "solution")} that did not win, the first for level ${failures[0].level}`,
    );
  for (const { id, name } of game.rulesets.filter(({ id }) => id !== rules)) {
    const count = cartridge.levels.reduce((sum, level) => sum + game.moves.solutions(level, id).length, 0);
    if (count > 0)
      warn(`it is for one ruleset; --rules ${id} writes the ${counted(count, "solution")} for ${name}`);
  }
  printProblems(warnings);
  const options = { goal, joined, name: output, earlier: earlier?.bytes, encoding };
  const written = blaming(output, undefined, () => writeSolutions(cartridge, wins, target, options));
  printProblems(written.warnings.map((warning) => ({ ...warning, file: output })));
  return written;
}
