/** What the optimiser works on in the player, and where its results go. */
import { decodeSokobanLevel } from "../../../../tools/games/sokoban/level-data.ts";
import type { OptimiseResult } from "../../../../tools/games/sokoban/optimiser/optimise.ts";
import type { Goal } from "../../../../tools/games/sokoban/ranking.ts";
import type { LevelRecordings } from "../../../model/level-recordings.ts";
import type { Player } from "../../../model/player/player.ts";
import type { ShortenOptions } from "../shorten-dialog.tsx";
import type { ListedSolution } from "./solution-list.ts";

/** A `title` says what found the moves, if it was not the optimiser. */
export function keepResult(
  recordings: LevelRecordings,
  moves: string,
  provenFor?: Goal,
  title: string = "",
): void {
  recordings.saveOptimised({ title, notes: "", data: new TextEncoder().encode(moves) }, provenFor);
}

export function isProven({ recordings }: ListedSolution, goal: Goal): boolean {
  return recordings.some(({ provenFor }) => provenFor === goal);
}

export function shortenInPlayer(player: Player, solution: ListedSolution): ShortenOptions {
  const { cartridge, level, recordings } = player;
  return {
    level: decodeSokobanLevel(cartridge.levels[level - 1], `level ${level}`),
    rom: cartridge.rom,
    name: `${cartridge.title.slice(0, 24)} ${level}`,
    own: [solution],
    kept: (goal): OptimiseResult[] =>
      isProven(solution, goal) ? [{ moves: solution.moves, proven: true }] : [],
    onResult: (goal, { moves, proven }) => keepResult(recordings, moves, proven ? goal : undefined),
    onGain: () => "It is kept apart from your own best.",
    // Without `help`, taking it over is borrowed.
    watch: (replay) => player.watch({ title: "Shortened", replay }),
  };
}
