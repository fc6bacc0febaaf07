/** `solve`: runs the Sokoban solver on each level. */
import type { LevelResult } from "../games/sokoban/solver/verified-solve.ts";
import { InputError } from "../io/problem.ts";
import { playable } from "../node/load.ts";
import { chosenLevels, open } from "./open.ts";
import { searchLevels, type SearchOptions } from "./search-levels.ts";
import { isSokoban } from "./solutions-file.ts";

export async function solvePack(path: string, options: SearchOptions): Promise<void> {
  const opened = await open([path], { encoding: options.encoding });
  if (!isSokoban(opened)) throw new InputError({ file: path, message: "only Sokoban levels can be solved" });
  const cartridge = playable(opened);
  const chosen = chosenLevels(path, opened, options.level);
  return searchLevels<LevelResult>(
    {
      path,
      opened,
      rom: cartridge.rom,
      tasks: new Map(chosen.map(({ level, number }) => [number, { level: opened.pack.levels[level - 1] }])),
      line: (level, { outcome, moves, reason }) =>
        `level ${level}: ${outcome} ${reason ? `(${reason})` : moves}`.trimEnd(),
      jsonFields: ({ outcome, moves }) => ({ outcome, moves }),
      summary: (results) =>
        `${results.filter(([, { outcome }]) => outcome === "solved").length} of ${results.length} solved`,
    },
    options,
  );
}
