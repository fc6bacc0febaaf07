/** Which of the player's wins go into a file of a pack's solutions. */
import type { Replay } from "../../tools/replay/replay.ts";
import { ImportedWin } from "./imported-wins.ts";
import type { Progress } from "./progress.ts";
import type { PackedReplay } from "./solution-set.ts";

export interface ExportedWin {
  level: number;
  replay: Replay | PackedReplay;
  assisted: boolean;
}

/** Each level's best for each goal. As an unassisted win beats any other, a level's are all assisted or none. */
export function bestsToExport(progress: Progress, levelCount: number): ExportedWin[] {
  return Array.from({ length: levelCount }, (_, index) => index + 1).flatMap((level) =>
    [...new Set(progress.bests(level))].map((win) => ({
      level,
      replay: win instanceof ImportedWin ? win.source.replay : win.replay,
      assisted: win.assisted || !!win.borrowed,
    })),
  );
}
